use super::case::Case;
use super::finding::{Finding, Need, Why, shown};
use crate::grade::check::CheckId;
use crate::grade::record::RangeSource;

/// Fails if the same guesses get the same replies under every seed.
pub fn judge(case: &Case<'_>) -> Finding {
    let games: Vec<_> = case.games(CheckId::SecretVaries).collect();
    let (Some(&first), Some(&last), runs) = (games.first(), games.last(), games.len()) else {
        return shown("we played no game").lacks(Need::Play);
    };
    if !first.went_like(&last) {
        return shown("two runs had different secrets")
            .by_game(first)
            .by_game(last)
            .pass();
    }
    if case
        .plain_games()
        .iter()
        .all(|game| game.winner().is_some() && game.moves.len() == 1)
    {
        return shown("every guess won").by_game(first).lacks(Need::Win);
    }
    let reason = match (first.winner(), &case.record.shim_trouble) {
        // With its own clock, runs in quick succession may fairly share a seed.
        (_, Some(trouble)) => {
            return Finding::Unknown(
                Why::Machine,
                shown(format!("the secret did not change, but {trouble}")),
            );
        }
        (Some(secret), _) => format!("the secret was {secret} in {runs} runs out of {runs}"),
        (None, _)
            if first.likelihood() <= 0.5
                && case.protocol().opening.range == RangeSource::Agreed =>
        {
            format!("the hints were the same in {runs} runs out of {runs}")
        }
        (None, _) => {
            return shown("a game tells too little about its secret")
                .by_game(first)
                .lacks(Need::Win);
        }
    };
    shown(reason).by_game(first).by_game(last).fail()
}
