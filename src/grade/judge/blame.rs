//! Which failure leaves which other check nothing to judge.

use super::case::Case;
use super::finding::{Finding, Judged, Need, Shown, Why};
use crate::grade::check::CheckId::{self, *};
use crate::grade::read::{self, prompts};
use crate::grade::record::{Hint, Observed, Purpose};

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
    let is_unsure = || case.record.played.contains(&Purpose::Hints) && may_be_out_of_step(case);
    let finding = match finding {
        Finding::Fail(shown) if is_unsure() && !shown.evidence.is_empty() => {
            let reason = format!(
                "{}; but we may have taken some question for the guess prompt, and a rubric can answer one under `opening`",
                shown.reason
            );
            Shown { reason, ..shown }.unread()
        }
        finding => finding,
    };
    // With a new secret for each guess there is no one secret to win, or to draw afresh.
    let needs_one_secret = matches!(check, Some(Winning | FreshStart)) && case.protocol().redraws();
    let causes = match finding {
        Finding::Pass { .. } if needs_one_secret => &[HintsConsistent][..],
        Finding::Fail(_) => {
            (check.filter(|&check| !is_absent(case, check))).map_or(&[][..], CheckId::causes)
        }
        Finding::Unknown(Why::Lacks(need), _) => causes_of(need),
        _ => &[],
    };
    // False hints can make anything look wrong. Absent ones cannot, nor can any change what is drawn.
    let is_apart = matches!(finding, Finding::Fail(_))
        && match check {
            Some(Wording) => false,
            Some(SecretInRange)
                if case.record.drawn_range().is_some()
                    || case.protocol().redraws()
                    || case.own_range().is_some() =>
            {
                true
            }
            _ => !case.protocol().hints.exist() && !case.protocol().redraws(),
        };
    let explains = |cause| {
        Some(cause) != check && case.has_failed(cause) && !(cause == HintsConsistent && is_apart)
    };
    match (causes.iter().find(|&&cause| explains(cause)), finding) {
        (Some(&cause), finding) if is_absent(case, cause) && is_part_of(cause, check, &finding) => {
            let shown = case.earlier[&cause].shown().cloned();
            shown.map_or(finding, Shown::fail)
        }
        (Some(&cause), _) => Finding::blocked(cause),
        (None, finding) => finding,
    }
}

/// Whether the check failed because play showed that its feature is not there at all.
fn is_absent(case: &Case<'_>, check: CheckId) -> bool {
    let protocol = case.protocol();
    case.has_failed(check)
        && match check {
            HintsConsistent | HintThreshold => !protocol.hints.exist(),
            GuessLimit | Chances => matches!(protocol.limit, Observed::No(_)),
            PlayAgain => matches!(protocol.another_game, Observed::No(_)),
            _ => false,
        }
}

/// Whether the finding is about the feature itself, and does not only need it to get somewhere.
fn is_part_of(feature: CheckId, check: Option<CheckId>, finding: &Finding) -> bool {
    match feature {
        HintsConsistent | HintThreshold => check == Some(HintDirection),
        _ => matches!(
            finding,
            Finding::Fail(_) | Finding::Unknown(Why::Lacks(Need::Loss | Need::SecondGame), _)
        ),
    }
}

/// Makes each blocked check name the fault to mend first, and not a check that is blocked itself.
pub fn trace_to_first_faults(findings: &mut [Judged]) {
    for at in 0..findings.len() {
        let mut cause = findings[at].blocker();
        while let Some(earlier) = (findings.iter())
            .find(|judged| Some(&*judged.id) == cause)
            .and_then(Judged::blocker)
        {
            cause = Some(earlier);
        }
        if let Some(cause) = cause {
            findings[at].finding = Finding::Blocked(cause.into());
        }
    }
}

/// Whether our numbers may not have been the guesses that we meant them as.
fn may_be_out_of_step(case: &Case<'_>) -> bool {
    let hints = &case.protocol().hints;
    let is_refusal = |reply: &[String]| {
        prompts::is_refusal(&reply.join("\n")) && read::direction(reply, &case.spec.words).is_none()
    };
    // Where there are hints, a number that gets only a prompt answered something else.
    let is_skipped = |reply: &[String]| {
        hints.exist()
            && hints.warm_up == 0
            && hints.constant.is_empty()
            && hints.prompts.contains(&reply.join(" "))
    };
    let is_odd = |(reply, hint): &(Vec<String>, Option<Hint>)| {
        is_refusal(reply) || hint.is_none() && is_skipped(reply)
    };
    // Only hints show that answers which it did not invite led to the game that was meant.
    hints.known.iter().any(is_odd) || !hints.exist() && !case.protocol().opening.is_sure
}
