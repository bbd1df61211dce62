use super::case::Case;
use super::finding::{Finding, shown};
use crate::grade::read;
use crate::grade::record::Played;

/// Passes if running out of guesses gets words that a miss does not.
pub fn judge(case: &Case<'_>) -> Finding {
    let lost = match case.loss() {
        Ok(lost) => lost,
        Err(finding) => return finding,
    };
    let speaks = |game: Played<'_>| !case.losing_clauses(game, lost.moves.len()).is_empty();
    for game in case.losses(lost) {
        let line = read::last_line(&game.ending().printed);
        let is_usual_prompt = case.protocol().end_prompts.contains(&read::shape(line));
        let is_silent = (case.ending(game).novel.iter())
            .all(|clause| is_usual_prompt && read::clauses(line).contains(clause));
        let show = |reason| shown(reason).by_game(game);
        if speaks(lost) && !speaks(game) && read::crash(game.ending()).is_none() {
            return show("it announces one loss, but not this one").fail();
        } else if is_silent {
            return show("the guesses ran out, but it does not say so").not_offered();
        }
    }
    shown("a loss was announced").by_game(lost).pass()
}
