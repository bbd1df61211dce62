use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read;
use crate::grade::record::End;

/// Passes if running out of guesses is announced, not as a win, and with no false secret.
pub fn judge(case: &Case<'_>) -> Finding {
    let lost = match case.loss() {
        Ok(lost) => lost,
        Err(finding) => return finding,
    };
    let others = case
        .games(CheckId::Chances)
        .filter(|game| game.end == Some(End::Lost));
    for game in [lost].into_iter().chain(others) {
        let ending = case.ending(game);
        let last = game.moves.last().map(|step| step.guess);
        let is_possible = |told: i64| {
            game.secret
                .map_or(game.clues().allows(told) && Some(told) != last, |secret| {
                    secret == told
                })
        };
        let is_silent = ending.novel.is_empty();
        if ending.praises && !ending.consoles {
            return shown("every guess was wrong, but the program gave the ending for a win")
                .by_game(game)
                .fail();
        } else if let Some(told) = ending.revealed.filter(|&told| !is_possible(told)) {
            let truth = game
                .secret
                .map_or("which its hints had ruled out".into(), |secret| {
                    format!("but it was {secret}")
                });
            return shown(format!("it says that the secret was {told}, {truth}"))
                .by_game(game)
                .fail();
        } else if is_silent && read::crash(game.ending()).is_some() {
            return shown("it crashed as the guesses ran out").lacks(Need::Play);
        } else if is_silent {
            return shown("the guesses ran out, but it does not say so")
                .by_game(game)
                .not_offered();
        }
    }
    shown("a loss was announced").by_game(lost).pass()
}
