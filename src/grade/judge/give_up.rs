use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{self, Screen};
use crate::grade::record::{Act, AnotherGame};

/// Passes if the exit value ends the game, and only the game, early and late.
pub fn judge(case: &Case<'_>) -> Finding {
    let value = case.spec.terms.game.giving_up();
    let mut finding = shown("we could not type the exit value").lacks(Need::Play);
    for (id, run) in case.runs(CheckId::GiveUp) {
        let Some(at) = run.find(Act::GiveUp).next() else {
            continue;
        };
        let reply = case.read(run, at);
        let starts_anew =
            case.protocol().another_game.yes() == Some(&AnotherGame::Unasked) && reply.closes;
        let outcome = match (read::crash(run.last()), case.screen_after(run, at)) {
            (Some(how), _) => format!("the program {how}"),
            _ if reply.praises => "it was taken for a win".into(),
            (_, Screen::Guess) if !starts_anew => "the game went on".into(),
            (_, Screen::Ended) if case.protocol().offer().is_some() => {
                "it ended the program, with no offer of another game".into()
            }
            _ if read::direction(&reply.novel, &case.spec.words).is_some()
                && reply.revealed.is_none() =>
            {
                "it was also treated as a guess".into()
            }
            _ => {
                finding = shown(format!("{value} gave up the game")).by(id).pass();
                continue;
            }
        };
        return shown(format!("{value} should give up the game, but {outcome}"))
            .by(id)
            .fail();
    }
    finding
}
