//! The classic game: one secret, no limit, and every number counts.

use super::round::{Next, Round};
use super::{Answer, EndReason, Host};

#[cfg_attr(target_arch = "avr", inline(never))]
pub(super) fn guess(answer: Answer<'_>, round: &mut Round, host: &mut impl Host) -> Next {
    let number = round.number(answer, host);
    match number.and_then(|guess| round.guess(guess, true, host)) {
        Some(_) => Next::End(EndReason::Finished),
        None => round.ask(),
    }
}
