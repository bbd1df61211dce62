//! One fault costs once: which failure explains which other finding.

use super::case::Case;
use super::finding::{Finding, Need, Shown, Why};
use crate::grade::check::CheckId::{self, *};
use crate::grade::record::Purpose;

/// The checks whose fault can keep play from reaching something.
fn causes_of(need: Need) -> &'static [CheckId] {
    match need {
        Need::Play => &[Runs],
        Need::Hints => &[HintsConsistent, HintThreshold, SecretInRange, Runs],
        Need::Win => &[HintsConsistent, Winning, SecretInRange, Runs],
        Need::Loss => &[GuessLimit, Chances, HintsConsistent, Winning, Runs],
        Need::ChosenSecret => &[SecretInRange, SecretVaries, HintsConsistent, Winning],
        Need::OtherBounds => &[Bounds, HintsConsistent, Winning, Runs],
        Need::SecondGame => &[
            PlayAgain,
            GiveUp,
            FreshStart,
            MaxGames,
            HintsConsistent,
            Winning,
            Runs,
        ],
    }
}

/// The finding for `check`, or for a transcript, once the other checks' failures are known.
/// Doubt about words or about this machine is never put down to a fault.
pub fn settle(case: &Case<'_>, check: Option<CheckId>, finding: Finding) -> Finding {
    let is_optional = check.is_some_and(|check| case.spec.optional.contains(&check));
    let finding = match finding {
        Finding::NotOffered(shown) if !is_optional => Finding::Fail(shown),
        finding => finding,
    };
    // Only hints show that answers which it did not invite led to the game that was meant.
    let is_unsure = !case.protocol().opening.is_sure
        && !case.protocol().hints.exist()
        && case.record.played.contains(&Purpose::Hints);
    let finding = match finding {
        Finding::Fail(shown) if is_unsure && !shown.evidence.is_empty() => {
            let reason = format!(
                "{}; but our answers to its opening may be wrong, and a rubric can give them under `opening`",
                shown.reason
            );
            Shown { reason, ..shown }.unread()
        }
        finding => finding,
    };
    let causes = match finding {
        Finding::Fail(_) => check.map_or(&[][..], CheckId::causes),
        Finding::Unknown(Why::Lacks(need), _) => causes_of(need),
        _ => &[],
    };
    // False hints can make anything look wrong. Absent ones cannot, nor can any change what is drawn.
    let is_apart = matches!(finding, Finding::Fail(_))
        && match check {
            Some(Wording) => false,
            Some(SecretInRange) if case.record.drawn_range().is_some() => true,
            _ => !case.protocol().hints.exist() && !case.protocol().redraws(),
        };
    let explains = |cause| {
        Some(cause) != check && case.has_failed(cause) && !(cause == HintsConsistent && is_apart)
    };
    let cause = causes.iter().find(|&&cause| explains(cause));
    cause.map_or(finding, |&cause| Finding::Blocked(cause))
}
