//! The two ways that a hint can point, and what else a line can mean.

use serde::{Deserialize, Serialize};

/// Where the secret lies, seen from the guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Hint {
    Higher,
    Lower,
}

impl Hint {
    pub const BOTH: [Self; 2] = [Self::Higher, Self::Lower];

    pub fn opposite(self) -> Self {
        match self {
            Self::Higher => Self::Lower,
            Self::Lower => Self::Higher,
        }
    }
}

/// What a teacher says that a program's line means.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Sense {
    Hint(Hint),
    /// This line of a transcript or, if it is empty, none of them.
    Line {
        means: String,
    },
}
