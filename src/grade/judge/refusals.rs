//! Numbers that a game should refuse: those outside the range, and duplicates.

use super::case::Case;
use super::finding::{Shown, shown};
use crate::grade::check::CheckId;
use crate::grade::read;
use crate::grade::record::{Act, RunId};

/// The clauses with which the exchange `at` refused a number that was `what`.
pub fn refusal(case: &Case<'_>, id: RunId, at: usize, what: &str) -> Result<Vec<String>, Shown> {
    let run = &case.record.runs[id];
    let reply = case.read(run, at);
    let outcome = match read::crash(&run.exchanges[at]) {
        Some(how) => format!("the program {how}"),
        None if reply.has_moved_on => "it ended the game".into(),
        None if reply.is_ordinary => "it was taken as an ordinary guess".into(),
        None if reply.novel.is_empty() => "it got none".into(),
        None => return Ok(reply.novel),
    };
    let number = run.exchanges[at].typed.as_deref().unwrap_or_default();
    Err(shown(format!(
        "{number} is {what} and should get an error message, but {outcome}"
    ))
    .at(id, [at]))
}

/// What the program says to a duplicate guess, if anything.
pub fn duplicate_message(case: &Case<'_>) -> Option<Vec<String>> {
    let (id, run) = case.runs(CheckId::Duplicates).next_back()?;
    refusal(case, id, run.find(Act::Duplicate).next()?, "").ok()
}
