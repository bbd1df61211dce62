//! Judges the game that another answer to an opening question leads to, by the usual checks.

use super::answer;
use super::part::{Fault, Part};
use crate::grade::judge::case::Case;
use crate::grade::judge::checks;
use crate::grade::judge::finding::{Excerpt, Finding, Need, Shown, shown};
use crate::grade::record::Purpose;
use crate::grade::rubric::{Guesses, Outcome, Place, Range};

pub fn judge(
    case: &Case<'_>,
    question: &str,
    typed: &str,
    range: Range,
    guesses: Guesses,
) -> Vec<Part> {
    let is_sure = match answer::step_for(case, question) {
        Ok((_, is_sure)) => is_sure,
        Err(part) => return vec![part],
    };
    let place = Place::Question(question.into());
    let purpose = Purpose::of_answer(&place, typed, Outcome::Game { range, guesses });
    let Some((first_run, record)) = case.record.level(purpose) else {
        return vec![shown("we played no such game").lacks(Need::Play).into()];
    };
    let spec = case.spec.of_level(question, typed, range, guesses);
    let within = |Shown { reason, evidence }| Shown {
        reason: format!("with the answer {typed:?}, {reason}"),
        evidence: Vec::from_iter(evidence.into_iter().map(|Excerpt { run, focus }| Excerpt {
            run: first_run + run,
            focus,
        })),
    };
    let doubted = |fault: Shown, kind| match is_sure {
        true => within(fault).fault(kind),
        false => answer::doubt(within(fault)),
    };
    // The search for a way in tries that answer first, and then any other.
    if record
        .protocol
        .opening
        .step_for(&spec.terms.asks, question)
        .is_none()
    {
        let tried = record
            .runs
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(id, run)| {
                let at = run
                    .exchanges
                    .iter()
                    .position(|exchange| exchange.typed.as_deref() == Some(typed))?;
                Some((id, at))
            });
        let fault = tried
            .take(1)
            .fold(shown("no game began"), |fault, (id, at)| fault.at(id, [at]));
        return vec![doubted(fault, Fault::Untaken(question.into()))];
    }
    let mut level = Case::new(record, &spec);
    for &check in &spec.checks {
        checks::judge(&mut level, check);
    }
    let part = |(check, finding)| match finding {
        Finding::Fail(fault) => Some(doubted(fault, Fault::Check(check))),
        Finding::Unknown(why, seen) => Some(Finding::Unknown(why, within(seen)).into()),
        Finding::Pass { seen, .. } => Some(within(seen).pass().into()),
        Finding::Blocked(_) | Finding::NotOffered(_) | Finding::NotApplicable => None,
    };
    checks::settled(&level)
        .into_iter()
        .filter_map(part)
        .collect()
}
