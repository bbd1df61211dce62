use super::case::{Case, TEACH};
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{self, figures};
use crate::grade::record::{End, Played};

/// Passes if running out of guesses is announced, not as a win, and with no false secret.
pub fn judge(case: &Case<'_>) -> Finding {
    let lost = match case.loss() {
        Ok(lost) => lost,
        Err(finding) => return finding,
    };
    let seconds = case
        .record
        .nth_games(1)
        .filter(|game| Some(game.moves.len()) == case.protocol().limit());
    let others = case
        .games(CheckId::Chances)
        .chain(seconds)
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
        let line = read::last_line(&game.ending().printed);
        let is_usual_prompt = case.protocol().end_prompts.contains(&read::shape(line));
        let is_silent = ending
            .novel
            .iter()
            .all(|clause| is_usual_prompt && read::clauses(line).contains(clause));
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
        } else if let Some((name, _)) =
            figures::unfilled(&game.ending().printed).filter(|(_, filled)| {
                ending.revealed.is_none() && read::revealed(filled, &case.spec.words).is_some()
            })
        {
            return shown(format!(
                "it tells the secret as {name}, and not as a number"
            ))
            .by_game(game)
            .fail();
        } else if figures::unfilled(&game.ending().printed).is_some() && !case.record.is_readable()
        {
            return shown(format!(
                "it may print a name in place of the secret; {TEACH}"
            ))
            .by_game(game)
            .unread();
        } else if game.id != lost.id
            && !says_it_lost(case, lost, game)
            && read::crash(game.ending()).is_none()
        {
            return shown("it announces one loss, but not this one")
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

/// Whether `game` ends with words of its own, or with any that set `lost` apart from a win.
fn says_it_lost(case: &Case<'_>, lost: Played<'_>, game: Played<'_>) -> bool {
    let speaks = |game| !case.losing_clauses(game, lost.moves.len()).is_empty();
    speaks(game) || !speaks(lost)
}
