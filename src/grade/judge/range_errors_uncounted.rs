use super::case::Case;
use super::counting::counted;
use super::finding::{Finding, Need, shown};
use super::refusals::refusal;
use crate::grade::check::CheckId;
use crate::grade::record::Act;

/// Fails if numbers outside the range add to a win's count, or bring the first hint forward.
pub fn judge(case: &Case<'_>) -> Finding {
    let Some(game) = case.games(CheckId::RangeErrorsUncounted).next_back() else {
        return shown("we played no game").lacks(Need::Play);
    };
    let taken = game
        .run
        .find(Act::OutsideRange)
        .find_map(|at| refusal(case, game.id, at, "outside the range").err());
    match taken.or_else(|| counted(case, game, "numbers outside the range")) {
        Some(fault) => fault.fail(),
        None if game.winner().is_none() => shown("we won no game after the errors")
            .by_game(game)
            .lacks(Need::Win),
        None => shown("they were not counted").by_game(game).pass(),
    }
}
