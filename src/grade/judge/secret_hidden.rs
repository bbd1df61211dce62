use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{self, figures};
use crate::grade::record::Played;

/// Fails if what is printed up to the first miss holds a number that follows the secret.
pub fn judge(case: &Case<'_>) -> Finding {
    let known = |game: &Played<'_>| game.secret.or(game.winner());
    let games: Vec<_> = case
        .games(CheckId::SecretHidden)
        .filter_map(|game| Some((game, known(&game)?)))
        .collect();
    let Some(&(first, secret)) = games.first() else {
        return shown("we found no secret").lacks(Need::Win);
    };
    let times = |game: Played<'_>, number: i64| {
        figures::integers(&early_text(case, game))
            .iter()
            .filter(|&&shown| shown == number)
            .count()
    };
    let is_told = match games.iter().find(|(_, other)| *other != secret) {
        Some(&(second, other)) => {
            times(first, secret) > times(second, secret)
                && times(second, other) > times(first, other)
        }
        None => {
            read::revealed(&early_text(case, first), &case.spec.words) == Some(secret)
                && ![first.bounds.min(), first.bounds.max()].contains(&secret)
        }
    };
    match is_told {
        true => shown(format!(
            "it printed its secret, {secret}, before that was guessed"
        ))
        .by_game(first)
        .fail(),
        false => shown("no number that it printed was the secret")
            .by_game(first)
            .pass(),
    }
}

fn early_text(case: &Case<'_>, game: Played<'_>) -> String {
    // A secret that is drawn anew may be told once it is spent.
    let miss = game
        .moves
        .first()
        .filter(|_| game.moves.len() > 1 && !case.protocol().redraws());
    game.run.text(0..=miss.map_or(game.start, |step| step.at))
}
