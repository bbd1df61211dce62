use super::case::{Case, TEACH};
use super::finding::{Finding, Need, shown};
use super::loss_told;
use crate::grade::read::{self, figures};
use crate::grade::record::Played;

/// Passes if running out of guesses is no win, tells no false secret and, unless the rubric lets it be silent, is announced.
pub fn judge(case: &Case<'_>) -> Finding {
    let lost = match case.loss() {
        Ok(lost) => lost,
        Err(finding) => return finding,
    };
    for game in case.losses(lost) {
        let ending = case.ending(game);
        let last = game.moves.last().map(|step| step.guess);
        let is_possible = |told: i64| {
            game.secret
                .map_or(game.clues().allows(told) && Some(told) != last, |secret| {
                    secret == told
                })
        };
        let numbers = figures::integers(&game.ending().printed);
        let tells_only_the_guess = ending.novel.iter().any(|clause| clause.contains('#'))
            && numbers.iter().all(|&number| Some(number) == last);
        if let Some(finding) = as_a_win(case, game) {
            return finding;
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
        } else if (figures::unfilled(&game.ending().printed).is_some() || tells_only_the_guess)
            && !case.record.is_readable()
        {
            return shown(format!(
                "it may print something else in place of the secret; {TEACH}"
            ))
            .by_game(game)
            .unread();
        } else if ending.novel.is_empty() && read::crash(game.ending()).is_some() {
            return shown("it crashed as the guesses ran out").lacks(Need::Play);
        }
    }
    match case.spec.tolerate.silent_loss {
        true => shown("a loss was only a loss").by_game(lost).pass(),
        false => loss_told::judge(case),
    }
}

/// Kind words are no fault. All the words of a win are.
fn as_a_win(case: &Case<'_>, game: Played<'_>) -> Option<Finding> {
    let ending = Some(case.ending(game)).filter(|ending| ending.praises && !ending.consoles)?;
    let is_repeated = |win: &Played<'_>| {
        let words = case.ending(*win).novel;
        !words.is_empty() && words.iter().all(|clause| ending.novel.contains(clause))
    };
    let (wins, limit) = (case.wins(), game.moves.len());
    let early: Vec<_> = wins
        .into_iter()
        .filter(|win| win.moves.len() < limit)
        .collect();
    let show = |but| shown(format!("every guess was wrong, but {but}")).by_game(game);
    if early.iter().any(is_repeated) {
        Some(show("the program gave the ending for a win").fail())
    } else if early.is_empty() || case.losing_clauses(game, limit).is_empty() {
        Some(show("its words may be those of a win").unread())
    } else {
        None
    }
}
