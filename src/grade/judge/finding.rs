//! What a judge can find. None of it knows what a check is worth.

use serde::{Deserialize, Serialize};

use crate::grade::check::CheckId;
use crate::grade::record::{Move, Played, RunId};

/// The finding for one check of a rubric.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Judged {
    pub id: String,
    pub rule: String,
    pub finding: Finding,
}

impl Judged {
    /// The id of the check whose fault blocks this one.
    pub fn blocker(&self) -> Option<&str> {
        match &self.finding {
            Finding::Blocked(cause) => Some(cause),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Pass {
        seen: Shown,
        remark: Option<String>,
    },
    Fail(Shown),
    Unknown(Why, Shown),
    /// A run shows that the program lacks a feature which the rubric makes optional.
    NotOffered(Shown),
    /// The fault of the check or rule with this id leaves this one nothing to judge.
    Blocked(String),
    /// The rubric's terms cannot apply to this hand-in.
    NotApplicable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Why {
    /// We cannot be sure what its words mean.
    Words,
    /// Play never got this far.
    Lacks(Need),
    /// The record's obstacle, or a shim that could not be built.
    Machine,
}

/// What a judge needs play to have reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    /// A program that does not break off.
    Play,
    Hints,
    Win,
    Loss,
    ChosenSecret,
    OtherBounds,
    SecondGame,
}

/// A reason, and the runs that show it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Shown {
    pub reason: String,
    pub evidence: Vec<Excerpt>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Excerpt {
    pub run: RunId,
    /// The exchanges that matter. With none, it is the end that does.
    pub focus: Vec<usize>,
}

pub fn shown(reason: impl Into<String>) -> Shown {
    Shown {
        reason: reason.into(),
        evidence: Vec::new(),
    }
}

impl Shown {
    /// Adds a run to the evidence, up to the last exchange of `focus`.
    pub fn at(mut self, run: RunId, focus: impl IntoIterator<Item = usize>) -> Self {
        self.evidence.push(Excerpt {
            run,
            focus: focus.into_iter().collect(),
        });
        self
    }

    /// Adds a whole run.
    pub fn by(self, run: RunId) -> Self {
        self.at(run, [])
    }

    /// Adds a game, up to its last guess.
    pub fn by_game(self, game: Played<'_>) -> Self {
        self.at(game.id, [game.last_at()])
    }

    pub fn by_moves(self, game: Played<'_>, moves: impl IntoIterator<Item = Move>) -> Self {
        self.at(game.id, moves.into_iter().map(|step| step.at))
    }

    pub fn pass(self) -> Finding {
        Finding::Pass {
            seen: self,
            remark: None,
        }
    }

    pub fn pass_with(self, remark: Option<String>) -> Finding {
        Finding::Pass { seen: self, remark }
    }

    pub fn fail(self) -> Finding {
        Finding::Fail(self)
    }

    pub fn not_offered(self) -> Finding {
        Finding::NotOffered(self)
    }

    pub fn unread(self) -> Finding {
        Finding::Unknown(Why::Words, self)
    }

    pub fn lacks(self, need: Need) -> Finding {
        Finding::Unknown(Why::Lacks(need), self)
    }
}

impl Finding {
    pub fn blocked(cause: CheckId) -> Self {
        Self::Blocked(cause.name().into())
    }

    pub fn is_pass(&self) -> bool {
        matches!(self, Self::Pass { .. })
    }

    pub fn shown(&self) -> Option<&Shown> {
        match self {
            Self::Pass { seen: shown, .. }
            | Self::Fail(shown)
            | Self::Unknown(_, shown)
            | Self::NotOffered(shown) => Some(shown),
            Self::Blocked(_) | Self::NotApplicable => None,
        }
    }
}

impl Played<'_> {
    /// Shows that this game's secret lay outside its range, if it did.
    pub fn stray(self) -> Option<Shown> {
        let step = self.clues().stray()?;
        let (min, max) = (self.bounds.min(), self.bounds.max());
        let way = if step.guess >= max { "low" } else { "high" };
        let reason = format!(
            "the secret should be from {min} to {max}, but {} was too {way}",
            step.guess
        );
        Some(shown(reason).by_moves(self, [step]))
    }
}
