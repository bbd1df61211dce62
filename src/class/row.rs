//! Where a student stands, once the teacher has had their say.

use super::decided::Decided;
use super::results::Results;
use super::student::Student;
use crate::grade::{ManualRow, Verdict};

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

    /// The points that the teacher gave for a check or a manual row.
    pub fn given(&self, id: &str) -> Option<f64> {
        let share = self.decided.checks.get(id)?.share;
        let (_, worth) = self.parts().find(|&(part, _)| part == id)?;
        Some(share * f64::from(worth))
    }

    /// The points so far. Adjustments may take them below 0 or over the maximum.
    pub fn points(&self) -> f64 {
        let (marks, out_of) = (&self.student.marks, f64::from(self.out_of()));
        let is_overruled = |id: &str| self.decided.checks.contains_key(id);
        let passed = marks
            .checks
            .iter()
            .filter(|check| check.verdict == Verdict::Pass);
        let overruled = passed.filter(|check| is_overruled(&check.id));
        let ours =
            f64::from(marks.score) - overruled.map(|check| f64::from(check.points)).sum::<f64>();
        let theirs: f64 = self.parts().filter_map(|(id, _)| self.given(id)).sum();
        let base = (self.decided.mark).map_or(ours + theirs, |mark| mark.share * out_of);
        let adjustments = self.decided.adjustments.iter();
        base + adjustments.map(|by| by.points(out_of)).sum::<f64>()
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
        let checks = marks.checks.iter();
        let mut unjudged = checks
            .filter(|check| check.verdict == Verdict::Unjudged)
            .peekable();
        let is_answered = unjudged.peek().is_some()
            && unjudged.all(|check| decided.checks.contains_key(&check.id));
        let review = marks.review.as_ref().filter(|_| !is_answered);
        let ours = review
            .map(|review| &review.reason)
            .or(self.student.rivals.as_ref());
        let doubt = decided.doubt.as_ref().or(ours);
        doubt.filter(|_| decided.mark.is_none()).map(String::as_str)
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

/// To the two decimals that gradebooks keep.
pub fn rounded(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0
}
