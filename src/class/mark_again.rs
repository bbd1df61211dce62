//! Marks a class again by another rubric, with nothing run.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::records::Records;
use super::results::{Results, implied_review};
use super::student::Student;
use crate::grade::{self, CheckMark, ReviewCause, Rubric, Verdict};
use crate::printable::{self, counted};

impl Results {
    /// The whole class by another rubric.
    pub fn marked_again(&self, records: &Records, rubric: Rubric) -> Result<Self> {
        let rubric = &self.amended(rubric)?;
        let mut students = self.submissions.clone();
        mark_again(&mut students, self, records, rubric)?;
        Ok(self.followed_by(rubric, self.protections, students))
    }
}

/// Marks these of the `class` again. A rubric that needs more play is refused.
pub fn mark_again(
    students: &mut [Student],
    class: &Results,
    records: &Records,
    rubric: &Rubric,
) -> Result<()> {
    let (mut unrecorded, mut reweighted) = (BTreeSet::new(), 0);
    let only_weighs = LazyCell::new(|| {
        rubric.taught == class.taught
            && (class.rubric.is_none()
                || class
                    .stored_rubric()
                    .is_ok_and(|stored| rubric.spec.is_within(&stored.spec)))
    });
    for student in students {
        if student.record.is_none() {
            reweight(student, rubric);
            reweighted += 1;
            continue;
        }
        let (record, _) = records.load(student)?;
        let judged = record
            .can_be_judged()
            .then(|| grade::mark(&student.marks.name, &record, rubric));
        let is_whole =
            |findings: &[_]| grade::unrecorded(&record, &rubric.spec, findings).is_empty();
        // Another build's experiments may differ from ours, and its findings then serve for new points.
        if let Some(judged) = judged.filter(|(_, findings)| is_whole(findings) || !*only_weighs) {
            (student.marks, student.findings) = judged;
        } else {
            ensure!(
                *only_weighs && never_judged([&*student], rubric).is_empty(),
                "these marks are from an earlier guess, whose records lack today's experiments, so only their \
points can change; nothing was changed, so grade the class again for the rest"
            );
            student.marks = grade::weigh_again(&student.marks, &record, &student.findings, rubric);
        }
        unrecorded.extend(grade::unrecorded(&record, &rubric.spec, &student.findings));
    }
    ensure!(
        unrecorded.is_empty(),
        "this rubric needs play that was not recorded, for {}; nothing was changed, \
         so grade the whole class with it",
        Vec::from_iter(unrecorded).join(", ")
    );
    if reweighted > 0 {
        let unjudged = never_judged(
            class.submissions.iter().filter(|it| it.record.is_none()),
            rubric,
        );
        ensure!(
            unjudged.is_empty(),
            "these marks are from a guess that kept no records, and have no verdict on {}; \
             nothing was changed, so grade the whole class with this rubric",
            unjudged.join(", ")
        );
        let warning = format_args!(
            "the marks of {} are from a guess that kept no records, so only the rubric's points \
             apply to them; grade them again for the rest",
            counted(reweighted, "student")
        );
        printable::complain("warning", warning);
    }
    Ok(())
}

/// The checks with points on which none of these students has a verdict. One that is optional
/// may have been asked and left out for all.
pub(super) fn never_judged<'a, 'b>(
    students: impl IntoIterator<Item = &'b Student>,
    rubric: &'a Rubric,
) -> Vec<&'a str> {
    let judged = students.into_iter().flat_map(|student| {
        let checks = student.marks.checks.iter().chain(&student.unweighted);
        let findings = student.findings.iter().map(|judged| &*judged.id);
        checks.map(|check| &*check.id).chain(findings)
    });
    let optional = rubric.spec.optional.iter().map(|check| check.name());
    let known: BTreeSet<_> = judged.chain(optional).collect();
    let weighted = rubric.weights.iter().filter(|&(_, &points)| points > 0);
    weighted
        .map(|(id, _)| &**id)
        .filter(|id| !known.contains(id))
        .collect()
}

/// Gives new points to the verdicts of a student with no record.
fn reweight(student: &mut Student, rubric: &Rubric) {
    let marks = &mut student.marks;
    let weighted = |check: CheckMark| CheckMark {
        points: rubric.weights.get(&check.id).copied().unwrap_or_default(),
        ..check
    };
    let all = marks
        .checks
        .drain(..)
        .chain(student.unweighted.drain(..))
        .map(weighted);
    (marks.checks, student.unweighted) = all.partition(|check| check.points > 0);
    marks.score = marks.points(Verdict::Pass);
    marks.max_score = marks.checks.iter().map(|check| check.points).sum();
    let is_unjudged = |cause: &ReviewCause| matches!(cause, ReviewCause::Unjudged { .. });
    if marks
        .review
        .as_ref()
        .is_none_or(|review| is_unjudged(&review.cause))
    {
        marks.needs_review = marks.points(Verdict::Unjudged) > 0 || student.rivals.is_some();
        marks.review = marks.needs_review.then(|| implied_review(marks));
    }
}
