//! Judges the game that another answer to an opening question leads to, by the usual checks.

use super::answer;
use super::part::{Part, Symptom};
use crate::grade::check::CheckId::{self, *};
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
    let doubted = |fault: Shown, symptom| match is_sure {
        true => Part {
            symptom,
            ..within(fault).fail().into()
        },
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
        return vec![doubted(fault, None)];
    }
    let mut level = Case::new(record, &spec);
    for &check in &spec.checks {
        checks::judge(&mut level, check);
    }
    // The rule is about the terms that set this level apart, and earns its points only if play shows those.
    let usual = &case.spec.terms.game;
    let is_own = |check| match check {
        SecretInRange => range != usual.range,
        GuessLimit => guesses != usual.guesses,
        _ => false,
    };
    let findings = checks::settled(&level);
    let is_shown = (findings.iter())
        .all(|(check, finding)| !is_own(*check) || !matches!(finding, Finding::Blocked(_)));
    let part = |(check, finding)| match finding {
        Finding::Fail(_) if !is_shown && case.has_failed(check) => {
            Some(Finding::blocked(check).into())
        }
        Finding::Fail(fault) if !is_shown => Some(doubted(fault, None)),
        Finding::Fail(fault) if is_own(check) => Some(doubted(fault, off_by_one(&level, check))),
        Finding::Fail(fault) => Some(doubted(fault, Some(Symptom::Check(check)))),
        Finding::Unknown(why, seen) => Some(Finding::Unknown(why, within(seen)).into()),
        Finding::Pass { seen, .. } => Some(within(seen).pass().into()),
        Finding::Blocked(_) | Finding::NotOffered(_) | Finding::NotApplicable => None,
    };
    findings.into_iter().filter_map(part).collect()
}

/// The check that has failed for this symptom in the usual game.
pub fn charged_by(case: &Case<'_>, symptom: Symptom) -> Option<CheckId> {
    let checks = match symptom {
        // An end of the range that is refused cannot win.
        Symptom::Check(Winning) => vec![Winning, RangeErrors],
        Symptom::Check(check) => vec![check],
        Symptom::OffBy(check, _) if off_by_one(case, check) == Some(symptom) => vec![check],
        Symptom::OffBy(..) | Symptom::Stops => Vec::new(),
    };
    checks.into_iter().find(|&check| case.has_failed(check))
}

/// Such a slip is in the code that all levels share.
fn off_by_one(case: &Case<'_>, check: CheckId) -> Option<Symptom> {
    let bounds = case.protocol().bounds();
    let by = if check == GuessLimit {
        let required = case.spec.terms.game.guesses.limit(bounds)?;
        [0, case.protocol().limit()? as i64 - required as i64]
    } else {
        let drawn = case.record.drawn_range()?;
        [drawn.min() - bounds.min(), drawn.max() - bounds.max()]
    };
    by.iter()
        .all(|by| by.abs() <= 1)
        .then_some(Symptom::OffBy(check, by))
}
