use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{self, Screen};
use crate::grade::record::Act;

/// Passes if text in place of a guess is not taken as one and leaves the game going.
pub fn judge(case: &Case<'_>) -> Finding {
    let Some((id, run)) = case
        .runs(CheckId::TextInput)
        .find(|(_, run)| run.find(Act::Text).next().is_some())
    else {
        return shown("it ended before we could type text").lacks(Need::Play);
    };
    let fault = |at: usize| {
        let exchange = &run.exchanges[at];
        let typed = exchange.typed.as_deref().unwrap_or_default();
        let reason = match (read::crash(exchange), case.protocol().screen(exchange)) {
            (Some(how), _) => format!("after the input {typed:?}, the program {how}"),
            (_, Screen::Ended) => format!("after the input {typed:?}, the program ended"),
            (_, Screen::Opening) if case.read(run, at).has_moved_on => {
                format!("the input {typed:?} threw the game away")
            }
            _ if case.read(run, at).is_ordinary
                || case.protocol().is_taken_as_a_guess(exchange) =>
            {
                format!("the input {typed:?} was taken as a guess")
            }
            _ => return None,
        };
        Some(shown(reason).at(id, [at]).fail())
    };
    run.find(Act::Text)
        .find_map(fault)
        .unwrap_or_else(|| shown("it asked again").by(id).pass())
}
