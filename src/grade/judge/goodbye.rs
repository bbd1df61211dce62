use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{self, prompts};
use crate::grade::record::{Act, AnotherGame};

/// Passes for any words that follow the no to another game or, where none is offered, the news of the game.
pub fn judge(case: &Case<'_>) -> Finding {
    let Some(game) = case
        .games(CheckId::Goodbye)
        .rfind(|game| game.end.is_some())
    else {
        return shown("we could not finish a game").lacks(Need::Win);
    };
    let (run, show) = (game.run, |reason| shown(reason).by(game.id));
    let words = |from: usize| {
        let mut clauses = read::clauses(&run.text(from..=run.latest()));
        clauses.retain(|clause| clause.contains(char::is_alphabetic) && !prompts::is_pause(clause));
        case.protocol().hints.novel(&clauses)
    };
    let says_goodbye = match run.find(Act::Decline).next() {
        _ if read::crash(run.last()).is_some() => return show("it crashed").lacks(Need::Play),
        Some(declined) => !words(declined).is_empty(),
        None if case.protocol().another_game.yes() == Some(&AnotherGame::Unasked) => {
            return match case.protocol().limit() {
                Some(_) => show("a win does not end it, but a loss may").unread(),
                None => show("it never ends, and so says no goodbye").not_offered(),
            };
        }
        None if run.last().is_waiting() => {
            return show("we could not bring it to its end").lacks(Need::SecondGame);
        }
        None => {
            let lost = case.loss().map(|lost| case.ending(lost).novel);
            words(game.last_at()).iter().skip(1).any(|clause| {
                let is_news = clause.contains('#')
                    || read::congratulates(std::slice::from_ref(clause), &case.spec.words);
                !is_news || lost.as_ref().is_ok_and(|lost| lost.contains(clause))
            })
        }
    };
    match says_goodbye {
        true => show("it said goodbye").pass(),
        false => show("it ends with no goodbye").not_offered(),
    }
}
