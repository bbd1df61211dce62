//! What the teacher has decided about one student's present hand-in.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Decided {
    /// It stands in place of all the checks and manual rows.
    pub mark: Option<Given>,
    /// For checks and manual rows, by id.
    pub checks: BTreeMap<String, Given>,
    /// They come on top of the rest.
    pub adjustments: Vec<Adjustment>,
    pub comments: Vec<String>,
    /// Why the student waits, unless they have a `mark`: a decision that could not be applied.
    pub doubt: Option<String>,
}

/// Points that were given. As a share of those possible, they hold under any weights.
#[derive(Clone, Copy, Debug)]
pub struct Given {
    pub share: f64,
    /// The index of its row in `decisions.csv`.
    pub line: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Adjustment {
    pub amount: f64,
    /// Whether that is a percentage of the maximum, and not points.
    pub is_percent: bool,
    pub line: usize,
}

impl Adjustment {
    pub fn points(self, out_of: f64) -> f64 {
        match self.is_percent {
            true => self.amount * out_of / 100.0,
            false => self.amount,
        }
    }
}
