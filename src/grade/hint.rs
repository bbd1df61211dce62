//! The two ways that a hint can point.

use serde::{Deserialize, Serialize};

/// Where the secret lies, seen from the guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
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
