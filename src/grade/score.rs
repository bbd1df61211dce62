//! Findings to marks. Only here do weights come in.

use super::check::CheckId;
use super::judge::{Finding, Judged, Shown};
use super::marks::{CheckMark, Marks, Review, ReviewCause, UnknownHints, Verdict};
use super::origin;
use super::record::{Obstacle, Record};
use super::report::evidence;
use super::rubric::Weights;
use crate::printable;

const NOT_REPEATABLE: &str = "it is not repeatable: two runs with the same random numbers, \
    clock and input printed different things, so its evidence may differ when replayed";

pub fn score(name: &str, record: &Record, findings: &[Judged], weights: &Weights) -> Marks {
    let applies = |judged: &&Judged| {
        !matches!(
            judged.finding,
            Finding::NotOffered(_) | Finding::NotApplicable
        )
    };
    let (mut checks, mut remarks) = (Vec::new(), record.remarks.clone());
    for judged in findings.iter().filter(applies) {
        let check = mark(record, judged, weights);
        if let Finding::Pass {
            remark: Some(remark),
            ..
        } = &judged.finding
        {
            remarks.push(remark.clone());
        }
        match (check.points, check.verdict) {
            (1.., _) => checks.push(check),
            (0, Verdict::Fail) if check.blocked_by.is_none() => remarks.push(format!(
                "{}: {}",
                check.id,
                judged
                    .finding
                    .shown()
                    .and_then(|shown| shown.reason.lines().next())
                    .unwrap_or_default()
            )),
            (0, _) => {}
        }
    }
    let repeatable = record.repeats(str::to_owned);
    remarks.extend((!repeatable).then(|| NOT_REPEATABLE.into()));
    remarks.extend(record.shim_trouble.iter().chain(&record.rivals).cloned());
    let review = review(record, findings, &checks);
    let passed = checks.iter().filter(|check| check.verdict == Verdict::Pass);
    Marks {
        name: name.into(),
        language: record.language.clone(),
        score: points(passed),
        max_score: points(checks.iter()),
        needs_review: review.is_some(),
        review,
        steered: false,
        repeatable,
        checks,
        unknown_hints: UnknownHints::default(),
        unknown_messages: Default::default(),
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
        .unwrap_or_else(|| mark(record, judged, &Weights::new()))
}

fn points<'a>(checks: impl Iterator<Item = &'a CheckMark>) -> u32 {
    checks.map(|check| check.points).sum()
}

fn mark(record: &Record, judged: &Judged, weights: &Weights) -> CheckMark {
    let points = |id: &str| weights.get(id).copied().unwrap_or_default();
    let shown = judged.finding.shown();
    let own = || shown.map(|shown| shown.reason.clone()).unwrap_or_default();
    let fault = shown.filter(|_| judged.finding.is_fail());
    let (verdict, reason) = match &judged.finding {
        // What the rubric gives nothing for must not cost the points of something else.
        Finding::Blocked(cause) if points(cause) == 0 && points(&judged.id) != 0 => (
            Verdict::Unjudged,
            format!("it cannot be judged because of `{cause}`, which is only a remark"),
        ),
        Finding::Blocked(cause) => (
            Verdict::Fail,
            format!("it cannot be judged until `{cause}` is put right"),
        ),
        Finding::Pass { .. } | Finding::NotOffered(_) => (Verdict::Pass, own()),
        Finding::Fail(_) => (
            Verdict::Fail,
            fault.map(Shown::sentence).unwrap_or_default(),
        ),
        _ => (Verdict::Unjudged, own()),
    };
    let excerpts = shown
        .filter(|_| verdict != Verdict::Pass)
        .map_or(&[][..], |shown| &shown.evidence);
    let wrong = shown.and_then(|shown| shown.wrong.as_deref());
    let (evidence, wrong) = evidence::pieces(record, excerpts, wrong);
    CheckMark {
        id: printable::line(&judged.id),
        rule: printable::line(&judged.rule),
        verdict,
        blocked_by: (judged.blocker())
            .filter(|_| verdict == Verdict::Fail)
            .map(printable::line),
        points: points(&judged.id),
        reason: printable::lines(reason),
        evidence,
        wrong,
        secret: fault.and_then(|fault| fault.secret),
        source: fault.and_then(|fault| origin::find(record, fault)),
        cause: fault.and_then(|fault| fault.cause.clone()),
    }
}

fn review(record: &Record, findings: &[Judged], checks: &[CheckMark]) -> Option<Review> {
    let unjudged = checks
        .iter()
        .find(|check| check.verdict == Verdict::Unjudged);
    let blocked = || checks.iter().filter(|check| check.blocked_by.is_some());
    // Past a third, the mark says little of what was written.
    let blocker = blocked()
        .find_map(|check| check.blocked_by.as_deref())
        .filter(|_| points(blocked()) * 3 > points(checks.iter()));
    let (cause, reason) = match (&record.obstacle, unjudged, blocker) {
        (Some(Obstacle::DoesNotCompile(reason)), ..) => {
            (ReviewCause::DoesNotCompile, reason.clone())
        }
        (_, None, None) => (ReviewCause::Rivals, record.rivals.clone()?),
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
            let fault = (findings.iter())
                .find(|judged| printable::line(&judged.id) == check)
                .and_then(|judged| judged.finding.shown())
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
