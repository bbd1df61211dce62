use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read;
use crate::grade::record::{Played, Purpose};

/// Fails if it does not ask for both bounds, or its secret does not follow them.
pub fn judge(case: &Case<'_>) -> Finding {
    let opening = &case.protocol().opening;
    if !(opening.asks_bottom() && opening.asks_top()) {
        let first = case.record.games_for(Purpose::Secret).take(1);
        let reason = shown("it asks for a guess without asking for both bounds");
        return first
            .fold(reason, |reason, game| reason.at(game.id, [game.start]))
            .fail();
    }
    let games: Vec<_> = case.games(CheckId::Bounds).collect();
    if let Some((game, how)) = games.iter().find_map(|game| {
        Some((
            game,
            read::crash(game.run.last()).filter(|_| game.winner().is_none())?,
        ))
    }) {
        let (min, max) = (game.bounds.min(), game.bounds.max());
        return shown(format!(
            "with the bounds {min} and {max}, the program {how}"
        ))
        .by(game.id)
        .fail();
    }
    let strays: Vec<_> = games
        .iter()
        .filter(|game| game.clues().stray().is_some())
        .collect();
    let inside = |stray: &Played<'_>| {
        games
            .iter()
            .any(|game| game.bounds == stray.bounds && game.secret.is_some())
    };
    // A draw that is off by one strays in the usual range too, and is another check's fault.
    let is_off_by_one = case.asks(CheckId::SecretInRange)
        && case
            .plain_games()
            .iter()
            .any(|game| game.clues().stray().is_some());
    if let Some(fault) = strays
        .iter()
        .filter(|game| !(is_off_by_one && inside(game)))
        .find_map(|&&game| game.stray())
    {
        return fault.fail();
    }
    match games.iter().rfind(|game| game.secret.is_some()) {
        Some(&game) => shown("the secret followed other pairs of bounds")
            .by_game(game)
            .pass(),
        None => shown("we found no secret within other bounds").lacks(Need::OtherBounds),
    }
}
