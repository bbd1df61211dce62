use super::case::Case;
use super::finding::{Finding, shown};
use crate::grade::check::CheckId;
use crate::grade::read::figures;
use crate::grade::record::Move;

/// Passes if each wrong guess is told the number of guesses that are left. A count of those
/// that are used says the same in other words, and "your last guess" needs no number.
pub fn judge(case: &Case<'_>) -> Finding {
    let game = match case.loss() {
        Ok(game) => game,
        Err(finding) => return finding,
    };
    let limit = game.moves.len() as i64;
    let misses = || (1..limit - 1).zip(&game.moves);
    let tells = |step: &Move, figure: i64| {
        figures::integers(&game.run.exchanges[step.at].printed).contains(&figure)
    };
    let runs_from =
        |start: i64, by: i64| misses().all(|(made, step)| tells(step, start + by * made));
    let is_off = [limit + 1, limit - 1]
        .into_iter()
        .any(|start| runs_from(start, -1));
    let announced = case.protocol().opening.announced_limits();
    match misses().find(|&(made, step)| !tells(step, limit - made)) {
        _ if limit < 3 => Finding::NotApplicable,
        None => shown("it counted down").by_game(game).pass(),
        // The fault is in the limit, and the count keeps to what was announced.
        Some(_)
            if case.has_failed(CheckId::GuessLimit)
                && announced.iter().any(|&told| runs_from(told as i64, -1)) =>
        {
            shown("it counted down").by_game(game).pass()
        }
        Some(_) if !is_off && (runs_from(0, 1) || runs_from(1, 1)) => {
            let remark = "it counts the guesses that are used, and not those that are left";
            shown("it counts up")
                .by_game(game)
                .pass_with(Some(remark.into()))
        }
        Some((made, &step)) => {
            let left = limit - made;
            let reason =
                format!("after {made} of {limit} guesses, it should say that {left} are left");
            let fault = shown(reason).by_moves(game, [step]);
            if is_off {
                fault.fail()
            } else {
                fault.not_offered()
            }
        }
    }
}
