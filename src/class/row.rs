//! Where a student stands, once the teacher has had their say.

use itertools::Itertools;

use super::decided::Decided;
use super::outcome::Outcome;
use super::results::Results;
use super::student::Student;
use crate::grade::{CheckMark, ManualRow, ReviewCause, Verdict};

pub const UNBLOCKED: &str =
    "You passed a check that kept others from being judged; mark those too.";

/// A student as the reports show them.
#[derive(Debug)]
pub struct Row<'a> {
    pub student: &'a Student,
    pub manual: &'a [ManualRow],
    pub decided: Decided,
}

impl<'a> Row<'a> {
    /// Before any decision.
    pub fn new(student: &'a Student, results: &'a Results) -> Self {
        Self {
            student,
            manual: &results.manual,
            decided: Decided::default(),
        }
    }

    pub fn all(results: &'a Results) -> Vec<Self> {
        let students = results.submissions.iter();
        students
            .map(|student| Self::new(student, results))
            .collect()
    }

    /// The id and worth of each check and manual row that counts.
    pub fn parts(&self) -> impl Iterator<Item = (&'a str, u32)> + use<'a> {
        let checks = self.student.marks.checks.iter();
        let manual = self.manual.iter().filter(|row| row.points > 0);
        (checks.map(|check| (&*check.id, check.points)))
            .chain(manual.map(|row| (&*row.id, row.points.into())))
    }

    pub fn out_of(&self) -> u32 {
        let manual = self.manual.iter().map(|row| u32::from(row.points));
        self.student.marks.max_score + manual.sum::<u32>()
    }

    /// What makes up the mark, which every report shows. A whole mark leaves nothing.
    pub fn outcomes(&self) -> Vec<Outcome<'a>> {
        if self.decided.mark.is_some() {
            return Vec::new();
        }
        let share = |id: &str| self.decided.checks.get(id).map(|given| given.share);
        let by_hand = |id: &'a str, rule: &'a str, worth: u32| Outcome {
            id,
            rule,
            worth,
            points: share(id).map(|share| share * f64::from(worth)),
            finding: None,
        };
        let checks = self.student.marks.checks.iter().map(|check| {
            let outcome = by_hand(&check.id, &check.rule, check.points);
            // Once its cause is overturned, nothing speaks for a blocked check or against it.
            let cause = check.blocked_by.as_deref();
            if outcome.points.is_some() || cause.and_then(share) == Some(1.0) {
                return outcome;
            }
            Outcome {
                points: match check.verdict {
                    Verdict::Pass => Some(check.points.into()),
                    Verdict::Fail => Some(0.0),
                    Verdict::Unjudged => None,
                },
                finding: Some(check),
                ..outcome
            }
        });
        let manual = self.manual.iter().filter(|row| row.points > 0);
        let manual = manual.map(|row| by_hand(&row.id, &row.rule, row.points.into()));
        checks.chain(manual).collect()
    }

    pub fn outcome(&self, id: &str) -> Option<Outcome<'a>> {
        self.outcomes().into_iter().find(|outcome| outcome.id == id)
    }

    /// The faults that the grader saw, if a whole mark has taken the place of their checks.
    pub fn overruled_faults(&self) -> Vec<&'a CheckMark> {
        let is_fault = |check: &&CheckMark| {
            let is_passed = (self.decided.checks.get(&check.id)).is_some_and(|it| it.share == 1.0);
            check.verdict == Verdict::Fail && check.blocked_by.is_none() && !is_passed
        };
        let checks = self.student.marks.checks.iter();
        let checks = checks.filter(|_| self.decided.mark.is_some());
        checks.filter(is_fault).collect()
    }

    /// The points so far. Adjustments may take them below 0 or over the maximum.
    pub fn points(&self) -> f64 {
        let out_of = f64::from(self.out_of());
        let whole = self.decided.mark.map(|mark| mark.share * out_of);
        let parts = self.outcomes().into_iter().filter_map(|it| it.points);
        let adjustments = self.decided.adjustments.iter().map(|by| by.points(out_of));
        let all = parts.chain(whole).chain(adjustments);
        all.fold(0.0, |sum, points| sum + points)
    }

    /// The mark out of `full`, unless it waits for review.
    pub fn mark(&self, full: impl Into<f64>) -> Option<f64> {
        let share = (self.points() / f64::from(self.out_of().max(1))).clamp(0.0, 1.0);
        self.doubt().is_none().then(|| share * full.into())
    }

    /// Why there is no mark yet.
    pub fn doubt(&self) -> Option<String> {
        let unmarked: Vec<_> = self.unmarked().map(|row| &*row.id).collect();
        let by_hand = || format!("to be marked by hand: {}", unmarked.join(", "));
        (self.question().map(String::from)).or_else(|| (!unmarked.is_empty()).then(by_hand))
    }

    /// What is in doubt about the program, that the teacher has not settled.
    pub fn question(&self) -> Option<&str> {
        let (marks, decided) = (&self.student.marks, &self.decided);
        let is_for_blocking = marks.review.as_ref().is_some_and(|review| {
            matches!(
                review.cause,
                ReviewCause::Blocked { .. } | ReviewCause::DoesNotCompile
            )
        });
        let is_asked = |check: &&CheckMark| {
            check.verdict == Verdict::Unjudged || is_for_blocking && check.blocked_by.is_some()
        };
        let mut asked = marks.checks.iter().filter(is_asked).peekable();
        let is_answered =
            asked.peek().is_some() && asked.all(|check| decided.checks.contains_key(&check.id));
        let review = marks.review.as_ref().filter(|_| !is_answered);
        let ours = review
            .map(|review| &review.reason)
            .or(self.student.rivals.as_ref());
        let is_open = |check: &CheckMark| {
            check.blocked_by.is_some()
                && (self.outcome(&check.id)).is_some_and(|it| it.points.is_none())
        };
        let doubt = decided.doubt.as_ref().or(ours).map(String::as_str);
        let doubt = doubt.or_else(|| marks.checks.iter().any(is_open).then_some(UNBLOCKED));
        doubt.filter(|_| decided.mark.is_none())
    }

    /// The manual rows that still need their points.
    pub fn unmarked(&self) -> impl Iterator<Item = &'a ManualRow> {
        let Decided { mark, checks, .. } = &self.decided;
        (self.manual.iter())
            .filter(|row| row.points > 0 && mark.is_none() && !checks.contains_key(&row.id))
    }

    pub fn status(&self) -> &'static str {
        let Decided {
            mark,
            checks,
            adjustments,
            ..
        } = &self.decided;
        match self.doubt() {
            Some(_) => "review",
            None if mark.is_none() && checks.is_empty() && adjustments.is_empty() => "graded",
            None => "settled",
        }
    }

    /// Such as `7.5/10`, unless it waits for review.
    pub fn fraction(&self) -> Option<String> {
        let full = self.out_of();
        Some(format!("{}/{full}", rounded(self.mark(full)?)))
    }

    /// The teacher's words to the student.
    pub fn comment(&self) -> String {
        self.decided.comments.join("\n")
    }
}

/// One of each check that applied to anyone, in the order in which they first come.
pub fn checks<'a>(rows: &[Row<'a>]) -> Vec<&'a CheckMark> {
    let all = rows.iter().flat_map(|row| &row.student.marks.checks);
    all.unique_by(|check| &check.id).collect()
}

/// To the two decimals that gradebooks keep.
pub fn rounded(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0
}
