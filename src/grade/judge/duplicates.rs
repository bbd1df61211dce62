use super::case::Case;
use super::counting::counted;
use super::finding::{Finding, Need, shown};
use super::refusals::refusal;
use crate::grade::check::CheckId;
use crate::grade::record::Act;

/// Passes if every repeated wrong guess gets a message of its own, and does not count.
pub fn judge(case: &Case<'_>) -> Finding {
    let Some(game) = case
        .games(CheckId::Duplicates)
        .rfind(|game| game.run.find(Act::Duplicate).next().is_some())
    else {
        return shown("we could not repeat a wrong guess").lacks(Need::Play);
    };
    let taken = game
        .run
        .find(Act::Duplicate)
        .find_map(|at| refusal(case, game.id, at, "a duplicate guess").err());
    match taken.or_else(|| counted(case, game, "duplicate guesses")) {
        Some(fault) => fault.fail(),
        None if game.winner().is_none() => shown("we won no game after the duplicates")
            .by_game(game)
            .lacks(Need::Win),
        None => shown("duplicates were refused, and not counted")
            .by_game(game)
            .pass(),
    }
}
