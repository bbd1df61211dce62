//! One launch of the program, and all that was said in it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::chance::{Chance, Draw};
use crate::grade::check::CheckId;
use crate::program::{State, Typing};

/// A run's place in its record.
pub type RunId = usize;

/// All that a launch depends on, besides what is typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Setup {
    pub chance: Chance,
    /// The program finds what the run before it saved.
    pub keeps_disk: bool,
    pub typing: Typing,
}

/// What a run was played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Purpose {
    Opening,
    Hints,
    Secret,
    Limit,
    Offer,
    /// The scenario of this check.
    Check(CheckId),
    /// The transcript with this checksum.
    Transcript(u32),
    /// The part of a rule with this checksum.
    Rule(u32),
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Run {
    pub purpose: Purpose,
    pub setup: Setup,
    /// The first is the program's start.
    pub exchanges: Vec<Exchange>,
    pub games: Vec<Game>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Exchange {
    pub act: Act,
    /// `None` at the start, and for the end of input.
    pub typed: Option<String>,
    pub printed: String,
    /// It set a colour or a style, which `printed` leaves out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_coloured: bool,
    pub state: State,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draws: Vec<Draw>,
}

/// What we meant by what we typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Act {
    Start,
    /// The answer to an opening question.
    Answer,
    Guess,
    /// Enter at a pause, or a name for a table of scores.
    Proceed,
    /// Yes and no to another game.
    Accept,
    Decline,
    /// An answer that we cannot be sure the program invited.
    Trial,
    Text,
    OutsideRange,
    Duplicate,
    GiveUp,
    EndOfInput,
    /// A line of a transcript.
    Scripted,
}

impl Act {
    /// Whether any assignment's program must cope with it.
    pub fn is_ordinary(self) -> bool {
        use Act::*;
        matches!(self, Start | Answer | Guess | Proceed | Accept | Decline)
    }
}

impl Setup {
    /// Each attempt at a purpose has a seed of its own, whatever else has been played.
    pub fn seeded(purpose: Purpose, attempt: usize) -> Self {
        let seed = crc32fast::hash(format!("{purpose:?} {attempt}").as_bytes());
        Self {
            chance: Chance {
                seed,
                ..Chance::default()
            },
            keeps_disk: false,
            typing: Typing::KeyByKey,
        }
    }
}

impl Exchange {
    /// `cin` and its kin pass over an empty line, and go on waiting for the same answer.
    pub fn is_ignored_enter(&self) -> bool {
        self.typed.as_deref() == Some("") && self.printed.is_empty()
    }

    /// Whether it follows a name or the like that we thought of, where the program may have wanted something else.
    pub fn is_made_up(&self) -> bool {
        self.act == Act::Proceed && self.typed.as_deref() != Some("")
    }

    pub fn is_waiting(&self) -> bool {
        self.state == State::Waiting
    }
}

impl Run {
    /// The place of the latest exchange.
    pub fn latest(&self) -> usize {
        self.exchanges.len().saturating_sub(1)
    }

    pub fn last(&self) -> &Exchange {
        &self.exchanges[self.latest()]
    }

    /// The places of the exchanges with this act.
    pub fn find(&self, act: Act) -> impl Iterator<Item = usize> {
        (0..self.exchanges.len()).filter(move |&at| self.exchanges[at].act == act)
    }

    /// Where the exchange `at` led, once its pauses had been got past.
    pub fn settled(&self, at: usize) -> usize {
        let later = self.exchanges[at + 1..].iter();
        at + later
            .take_while(|exchange| exchange.act == Act::Proceed)
            .count()
    }

    /// The exchanges from the end of a game to the start of the next, or to the end of the run.
    pub fn aftermath(&self, game: usize) -> Option<RangeInclusive<usize>> {
        let played = self.games.get(game)?;
        // Giving up is no move.
        let end = played.last_at() + usize::from(played.end.is_none());
        let next = self
            .games
            .get(game + 1)
            .map_or(self.latest(), |next| next.start);
        (end <= next).then_some(end..=next)
    }

    /// All that was printed in these exchanges.
    pub fn text(&self, span: RangeInclusive<usize>) -> String {
        let printed: Vec<_> = self.exchanges[span]
            .iter()
            .map(|exchange| &*exchange.printed)
            .collect();
        printed.join("\n")
    }

    /// The draws up to the end of the exchange `at`, each at the place that is its number.
    pub fn draws(&self, at: usize) -> Vec<Draw> {
        let exchanges = self.exchanges.iter().take(at + 1);
        exchanges
            .flat_map(|exchange| exchange.draws.iter().copied())
            .collect()
    }
}
