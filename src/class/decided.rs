//! What the teacher has decided about one student's present hand-in.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result};

use super::cell;

/// The largest adjustment that anyone is taken to mean.
const LARGEST: f64 = 1000.0;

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
    /// What was decided about work that this has replaced, and not yet about this. It does not count.
    pub earlier_adjustments: Vec<Adjustment>,
    pub earlier_comments: Vec<String>,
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

impl fmt::Display for Adjustment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = if self.is_percent { "%" } else { "" };
        // Three decimals could be read as thousands.
        let number = format!("{:+}", self.amount);
        let zero = if cell::number(&number[1..]).is_none() {
            "0"
        } else {
            ""
        };
        write!(f, "{number}{zero}{unit}")
    }
}

impl Adjustment {
    /// Reads such as `-2`, `1` or `-10%`.
    pub fn read(text: &str, line: usize) -> Option<Self> {
        // A spreadsheet may put an apostrophe before a sign, and a space before `%`.
        let signed = text.trim_start_matches('\'');
        let lowered = signed.strip_prefix(['-', '−', '–']);
        let size = lowered.or(signed.strip_prefix('+')).unwrap_or(signed);
        let percent = size.strip_suffix('%');
        let size = cell::points(percent.unwrap_or(size).trim(), LARGEST)?;
        Some(Self {
            amount: if lowered.is_some() { -size } else { size },
            is_percent: percent.is_some(),
            line,
        })
    }

    /// Reads any number of them, with spaces between. They are on no line yet.
    pub fn read_all(text: &str) -> Result<Vec<Self>> {
        let read = |word| {
            Self::read(word, 0)
                .with_context(|| format!("`{text}` is no adjustment; write such as -2, 1 or -10%"))
        };
        text.replace(" %", "%")
            .split_whitespace()
            .map(read)
            .collect()
    }

    pub fn points(self, out_of: f64) -> f64 {
        match self.is_percent {
            true => self.amount * out_of / 100.0,
            false => self.amount,
        }
    }
}
