//! Every way in which a check can end, other than by passing.

use std::io;

use super::build::BuildError;
use super::checks::Id;
use super::marks::Piece;

/// A pass, with what was seen, or a halt.
pub type Finding = Result<String, Halt>;

#[derive(Clone, Debug)]
pub struct Halt {
    pub kind: Kind,
    pub reason: String,
    pub evidence: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Fail,
    /// The fault belongs to that check. Any other that met it is unjudged.
    FailOf(Id),
    Unjudged,
    /// The program lacks the feature, which is a fault unless the rubric makes it optional.
    NotOffered,
    /// The check cannot apply, and is left out of the maximum.
    Inapplicable,
}

impl Halt {
    pub fn new(kind: Kind, reason: impl Into<String>) -> Self {
        Self {
            kind,
            reason: reason.into(),
            evidence: Vec::new(),
        }
    }

    pub fn fail(reason: impl Into<String>) -> Self {
        Self::new(Kind::Fail, reason)
    }

    pub fn unjudged(reason: impl Into<String>) -> Self {
        Self::new(Kind::Unjudged, reason)
    }

    pub fn not_offered(reason: impl Into<String>) -> Self {
        Self::new(Kind::NotOffered, reason)
    }

    pub fn inapplicable() -> Self {
        Self::new(Kind::Inapplicable, "")
    }

    /// Gives a failure to the check that names its fault.
    pub fn of(mut self, check: Id) -> Self {
        if self.kind == Kind::Fail {
            self.kind = Kind::FailOf(check);
        }
        self
    }

    /// Takes a crash as the running check's own failure: it met input that only that check sends.
    pub fn own(mut self) -> Self {
        if self.kind == Kind::FailOf(Id::Runs) {
            self.kind = Kind::Fail;
        }
        self
    }

    pub fn showing(mut self, evidence: Vec<Piece>) -> Self {
        self.evidence = evidence;
        self
    }
}

impl From<BuildError> for Halt {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::DoesNotCompile(reason) => Self::fail(reason).of(Id::Runs),
            BuildError::Lacks(lack) => Self::unjudged(lack.message),
            BuildError::Trouble(reason) => Self::unjudged(reason),
        }
    }
}

/// Our own trouble is never a student's loss.
impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::unjudged(format!("guess could not run it: {error}"))
    }
}
