use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::check::CheckId;
use crate::grade::read;
use crate::grade::record::Act;

/// Passes if the end of input ends the program, with no crash.
pub fn judge(case: &Case<'_>) -> Finding {
    let Some((id, run)) = case
        .runs(CheckId::EndOfInput)
        .find(|(_, run)| run.last().act == Act::EndOfInput)
    else {
        return shown("it ended before the input did").lacks(Need::Play);
    };
    match read::crash(run.last()).or(run
        .last()
        .is_waiting()
        .then(|| "was still waiting for more".into()))
    {
        Some(how) => shown(format!("at the end of input, the program {how}"))
            .by(id)
            .fail(),
        None => shown("it ended").by(id).pass(),
    }
}
