//! Findings to marks. Only here do weights come in.

use super::check::CheckId;
use super::judge::{Finding, Judged};
use super::marks::{CheckMark, Marks, Review, ReviewCause, UnknownHints, Verdict};
use super::record::{Obstacle, Record};
use super::report::evidence;
use super::rubric::Weights;
use crate::printable;

const NOT_REPEATABLE: &str = "it is not repeatable: two runs with the same random numbers, \
    clock and input printed different things, so its evidence may differ when replayed";

pub fn score(name: &str, record: &Record, findings: &[Judged], weights: &Weights) -> Marks {
    let points = |judged: &Judged| weights.get(&judged.id).copied().unwrap_or_default();
    let applies = |judged: &&Judged| {
        !matches!(
            judged.finding,
            Finding::NotOffered(_) | Finding::NotApplicable
        )
    };
    let is_blocked = |judged: &&Judged| matches!(judged.finding, Finding::Blocked(_));
    let max_score = findings.iter().filter(applies).map(points).sum();
    // Past a third, too much of the mark would be taken on trust.
    let is_trusted = findings.iter().filter(is_blocked).map(points).sum::<u32>() * 3 <= max_score
        && !matches!(record.obstacle, Some(Obstacle::DoesNotCompile(_)));

    let (mut checks, mut remarks) = (Vec::new(), record.remarks.clone());
    for judged in findings.iter().filter(applies) {
        let check = mark(record, judged, points(judged), is_trusted);
        if let Finding::Pass {
            remark: Some(remark),
            ..
        } = &judged.finding
        {
            remarks.push(remark.clone());
        }
        match (check.points, check.verdict) {
            (1.., _) => checks.push(check),
            (0, Verdict::Fail) => remarks.push(format!(
                "{}: {}",
                check.id,
                check.reason.lines().next().unwrap_or_default()
            )),
            (0, _) => {}
        }
    }
    let blocked = findings
        .iter()
        .filter(|judged| is_trusted && is_blocked(judged) && points(judged) != 0);
    let blocked: Vec<_> = blocked.map(|judged| &*judged.id).collect();
    if !blocked.is_empty() {
        remarks.push(format!(
            "a fault above left nothing to judge for {}, so those points are given",
            blocked.join(", ")
        ));
    }
    let repeatable = record.is_repeatable();
    remarks.extend((!repeatable).then(|| NOT_REPEATABLE.into()));
    remarks.extend(record.shim_trouble.iter().chain(&record.rivals).cloned());
    let review = review(record, findings, &checks);
    let passed = checks.iter().filter(|check| check.verdict == Verdict::Pass);
    Marks {
        name: name.into(),
        language: record.language.clone(),
        score: passed.map(|check| check.points).sum(),
        max_score,
        needs_review: review.is_some(),
        review,
        steered: record.protocol.steering.is_some(),
        repeatable,
        checks,
        unknown_hints: UnknownHints::default(),
        remarks: remarks.iter().map(printable::lines).collect(),
    }
}

/// The check as `marks` has it or, if it counts for nothing there, as it would stand.
pub fn mark_of(record: &Record, judged: &Judged, marks: &Marks) -> CheckMark {
    let counted = marks
        .checks
        .iter()
        .find(|check| check.id == printable::line(&judged.id));
    counted
        .cloned()
        .unwrap_or_else(|| mark(record, judged, 0, true))
}

/// `is_trusted` says whether a blocked check earns its points.
fn mark(record: &Record, judged: &Judged, points: u32, is_trusted: bool) -> CheckMark {
    let shown = judged.finding.shown();
    let own = || shown.map(|shown| shown.reason.clone()).unwrap_or_default();
    let (verdict, reason) = match &judged.finding {
        Finding::Blocked(cause) if is_trusted => (
            Verdict::Pass,
            format!(
                "the fault under `{cause}` leaves it nothing to judge, and one fault costs once"
            ),
        ),
        Finding::Blocked(cause) => (
            Verdict::Unjudged,
            format!("it cannot be judged until `{cause}` is put right"),
        ),
        Finding::Pass { .. } | Finding::NotOffered(_) => (Verdict::Pass, own()),
        Finding::Fail(_) => (Verdict::Fail, own()),
        _ => (Verdict::Unjudged, own()),
    };
    let excerpts = shown
        .filter(|_| verdict != Verdict::Pass)
        .map_or(&[][..], |shown| &shown.evidence);
    CheckMark {
        id: printable::line(&judged.id),
        rule: printable::line(&judged.rule),
        verdict,
        points,
        reason: printable::lines(reason),
        evidence: evidence::pieces(record, excerpts),
    }
}

fn review(record: &Record, findings: &[Judged], checks: &[CheckMark]) -> Option<Review> {
    let finding = |id: &str| {
        findings
            .iter()
            .find(|judged| printable::line(&judged.id) == id)
            .map(|judged| &judged.finding)
    };
    let unjudged = || {
        checks
            .iter()
            .filter(|check| check.verdict == Verdict::Unjudged)
    };
    let blocker = unjudged().find_map(|check| match finding(&check.id)? {
        Finding::Blocked(cause) => Some(&**cause),
        _ => None,
    });
    let (cause, reason) = match (&record.obstacle, unjudged().next(), blocker) {
        (Some(Obstacle::DoesNotCompile(reason)), ..) => {
            (ReviewCause::DoesNotCompile, reason.clone())
        }
        (_, None, _) => (ReviewCause::Rivals, record.rivals.clone()?),
        (Some(Obstacle::NoProgram(reason)), ..) => (ReviewCause::NoProgram, reason.clone()),
        (Some(Obstacle::Trouble(reason)), ..) => (ReviewCause::Trouble, reason.clone()),
        (
            Some(Obstacle::Lacks {
                what,
                install,
                message,
            }),
            ..,
        ) => (
            ReviewCause::Lacks {
                what: what.clone(),
                install: install.clone(),
            },
            message.clone(),
        ),
        (_, _, Some(check)) => {
            let fault = finding(check)
                .and_then(Finding::shown)
                .map_or("it fails", |shown| &shown.reason);
            (
                ReviewCause::Blocked {
                    check: check.into(),
                },
                about(check, fault),
            )
        }
        (_, Some(check), None) => (
            ReviewCause::Unjudged {
                check: check.id.clone(),
            },
            about(&check.id, &check.reason),
        ),
    };
    Some(Review::new(cause, &reason))
}

/// What keeps `runs` from passing holds for the whole program.
fn about(check: &str, reason: &str) -> String {
    if check == CheckId::Runs.name() {
        reason.into()
    } else {
        format!("{check}: {reason}")
    }
}
