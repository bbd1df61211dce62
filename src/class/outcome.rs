//! How a student did on one check or manual row, once the teacher has had their say.

use crate::grade::{CheckMark, Verdict};

#[derive(Clone, Copy, Debug)]
pub struct Outcome<'a> {
    pub id: &'a str,
    pub rule: &'a str,
    pub worth: u32,
    /// `None` while it waits for the teacher.
    pub points: Option<f64>,
    /// The grader's finding, unless the teacher's stands in its place or is awaited.
    pub finding: Option<&'a CheckMark>,
}

impl Outcome<'_> {
    /// Less than full points is a fail.
    pub fn verdict(&self) -> Verdict {
        match self.points {
            Some(points) if points < self.worth.into() => Verdict::Fail,
            Some(_) => Verdict::Pass,
            None => Verdict::Unjudged,
        }
    }

    /// The points, if they are the teacher's.
    pub fn given(&self) -> Option<f64> {
        self.points.filter(|_| self.finding.is_none())
    }

    pub fn is_blocked(&self) -> bool {
        self.finding.is_some_and(|check| check.blocked_by.is_some())
    }
}
