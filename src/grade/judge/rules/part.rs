//! The finding for one part of a rule, and the kind of fault that it shows.

use crate::grade::check::CheckId::{self, *};
use crate::grade::judge::finding::{Finding, Shown};

pub struct Part {
    pub finding: Finding,
    /// What it shows, or what may have kept play from showing anything. `None` is like no other.
    pub fault: Option<Fault>,
}

/// Faults of one kind are taken for one fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It mishandles text, or a number, that it should refuse or accept.
    Text,
    Number,
    /// What it refuses costs a guess.
    Counted,
    /// It does not ask this question of the assignment's.
    Unasked(String),
    /// It does not take an answer to this question that should choose a game.
    Untaken(String),
    Quitting,
    /// It misreads an answer to the offer of another game.
    Offer,
    Figures {
        has_given_up: bool,
    },
    /// It breaks this check's rule, in a level or in a sample.
    Check(CheckId),
    /// It parts from a sample at a line of this shape.
    Line(String),
}

impl From<Finding> for Part {
    fn from(finding: Finding) -> Self {
        let fault = None;
        Self { finding, fault }
    }
}

impl Shown {
    pub(super) fn fault(self, fault: Fault) -> Part {
        let (finding, fault) = (self.fail(), Some(fault));
        Part { finding, fault }
    }
}

impl Fault {
    /// The checks whose failure is this fault, or would bring it about.
    pub fn causes(&self) -> Vec<CheckId> {
        match self {
            Self::Text => vec![TextInput],
            Self::Number => vec![RangeErrors],
            Self::Counted => vec![RangeErrorsUncounted],
            Self::Unasked(_) => vec![SecretTyped, Bounds],
            Self::Untaken(_) => vec![],
            Self::Quitting => vec![GiveUp],
            Self::Offer => vec![PlayAgain, FreshStart],
            Self::Figures { .. } => vec![
                Runs, Winning, GuessCount, GuessLimit, GiveUp, PlayAgain, FreshStart,
            ],
            Self::Check(Winning) => vec![Winning, HintsConsistent, RangeErrors],
            Self::Check(check) => [&[*check], check.causes()].concat(),
            // A sample is a whole game, in which nearly any fault can show.
            Self::Line(_) => {
                let apart = [
                    SecretVaries,
                    SecretHidden,
                    TextInput,
                    EndOfInput,
                    Constants,
                    Wording,
                ];
                let all = CheckId::ALL.iter().copied();
                all.filter(|check| !apart.contains(check)).collect()
            }
        }
    }

    pub fn repeats(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Line(_), Self::Line(_)) => self == earlier,
            (Self::Line(_), _) | (Self::Figures { has_given_up: true }, Self::Quitting) => true,
            _ => self == earlier,
        }
    }
}
