//! One thing that can be decided about a student, and its value as text that can be compared.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::decided::Adjustment;
use super::row::{Row, rounded};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    /// For the check or manual row with this id or, if that is empty, the whole mark. Its value is
    /// the share of the points.
    Mark(String),
    /// Its value is such as `-10% +1`.
    Adjust,
    Comment,
}

impl Field {
    /// It is empty if nothing is decided.
    pub fn value(&self, row: &Row) -> String {
        let decided = &row.decided;
        match self {
            Self::Mark(id) => {
                let given = match &**id {
                    "" => decided.mark.as_ref(),
                    id => decided.checks.get(id),
                };
                given.map_or(String::new(), |given| Self::share(given.share))
            }
            Self::Adjust => joined(&decided.adjustments),
            Self::Comment => row.comment(),
        }
    }

    /// The value that replaced work had, and that this work may need too.
    pub fn offered(&self, row: &Row) -> Option<String> {
        let value = match self {
            Self::Mark(_) => String::new(),
            Self::Adjust => joined(&row.decided.earlier_adjustments),
            Self::Comment => row.decided.earlier_comments.join("\n"),
        };
        Some(value).filter(|value| !value.is_empty())
    }

    /// The value of a mark with this share.
    pub fn share(share: f64) -> String {
        format!("{share:.6}")
    }

    /// The points that a mark is out of, if it counts for this student.
    pub fn worth(&self, row: &Row) -> Option<u32> {
        let Self::Mark(id) = self else { return None };
        let mut parts = row.parts().chain([("", row.out_of())]);
        parts.find(|(part, _)| part == id).map(|(_, worth)| worth)
    }

    /// A value as the teacher would type it.
    pub fn shown(&self, value: &str, row: &Row) -> String {
        match (self.worth(row), value.parse::<f64>()) {
            (Some(worth), Ok(share)) => rounded(share * f64::from(worth)).to_string(),
            _ => value.into(),
        }
    }
}

fn joined(adjustments: &[Adjustment]) -> String {
    Vec::from_iter(adjustments.iter().map(Adjustment::to_string)).join(" ")
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mark(id) if id.is_empty() => write!(f, "the whole mark"),
            Self::Mark(id) => write!(f, "the mark for {id}"),
            Self::Adjust => write!(f, "the adjustment"),
            Self::Comment => write!(f, "the comment"),
        }
    }
}
