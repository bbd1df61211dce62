//! The finding for one part of a rule, and what else may account for it.

use crate::grade::check::CheckId;
use crate::grade::judge::finding::{Finding, Shown};

pub struct Part {
    pub finding: Finding,
    /// The checks whose fault would bring this failure about.
    pub causes: &'static [CheckId],
    /// `None` is like no other.
    pub symptom: Option<Symptom>,
}

/// What several rules can show of one fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It plays no further game, so that what would follow cannot be seen.
    Stops,
    /// A level breaks this check's rule.
    Check(CheckId),
    /// The two ends of its range, or its limit, are out by this much, and by no more than one.
    OffBy(CheckId, [i64; 2]),
}

impl From<Finding> for Part {
    fn from(finding: Finding) -> Self {
        Self {
            finding,
            causes: &[],
            symptom: None,
        }
    }
}

impl Shown {
    /// A failure of its own, unless one of these checks has failed.
    pub(super) fn fail_unless(self, causes: &'static [CheckId]) -> Part {
        Part {
            causes,
            ..self.fail().into()
        }
    }
}
