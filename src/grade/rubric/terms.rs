//! The part of a rubric that decides how a program is built and played.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, ensure};
use guess_cli::game::Bounds;
use serde::{Deserialize, Serialize};

use crate::files::MIB;
use crate::grade::language::Language;
use crate::program;
use crate::scores::StoredMode;

/// The largest bound, either side of zero.
pub const MAX_BOUND: i64 = 1_000_000_000;

/// It stands for the secret: in an answer, where the player types it, and in a line that must be shown.
pub const SECRET: &str = "{secret}";

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Terms {
    /// The mode in which `guess` plays this assignment, should it be handed in.
    pub mode: Option<StoredMode>,
    pub game: GameRules,
    pub opening: Vec<OpeningAnswer>,
    /// The assignment's own questions, in order, in whatever words a program asks them.
    #[serde(default)]
    pub asks: Vec<OpeningAnswer>,
    pub limits: Limits,
    pub languages: Vec<Language>,
}

impl Terms {
    pub fn has_typed_secret(&self) -> bool {
        self.asks.iter().any(|ask| ask.answer == SECRET)
    }

    /// The same with another answer to one of the assignment's questions.
    pub fn answering(&self, question: &str, typed: &str) -> Self {
        let mut terms = self.clone();
        for ask in terms.asks.iter_mut().filter(|ask| ask.question == question) {
            ask.answer = typed.into();
        }
        terms
    }

    /// The names of the rubric's fields in which the two differ.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let [ours, theirs] = [self, other].map(|terms| serde_json::json!(terms));
        let fields = ours.as_object().into_iter().flatten();
        fields
            .filter(|(field, value)| theirs[field] != **value)
            .map(|(field, _)| field.clone())
            .collect()
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename = "Game", default, deny_unknown_fields)]
pub struct GameRules {
    pub range: Range,
    pub guesses: Guesses,
    pub hint_threshold: u8,
    pub give_up: Option<GiveUp>,
    pub max_games: Option<u8>,
}

/// What is typed in place of a guess to give up.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(untagged, expecting = "a number, or a word in quotes")]
pub enum GiveUp {
    Number(i64),
    Word(String),
}

impl fmt::Display for GiveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

impl GameRules {
    /// The line that gives up, which is empty if there is none.
    pub fn giving_up(&self) -> String {
        let line = self.give_up.as_ref().map(GiveUp::to_string);
        line.unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Range {
    /// Whatever the program says.
    #[default]
    Any,
    /// The player chooses both bounds.
    Asked,
    Between(i64, i64),
}

impl Range {
    pub(super) fn validate(self) -> Result<()> {
        if let Self::Between(min, max) = self {
            ensure!(
                -MAX_BOUND <= min && min < max && max <= MAX_BOUND,
                "the range must run upwards, within {MAX_BOUND} of zero"
            );
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Guesses {
    /// Whatever the program says.
    #[default]
    Any,
    Unlimited,
    Log2,
    Exactly(u8),
}

impl Guesses {
    /// The limit that the assignment sets, if it sets one.
    pub fn limit(self, bounds: Bounds) -> Option<usize> {
        match self {
            Self::Any | Self::Unlimited => None,
            Self::Log2 => Some(bounds.chances() as usize),
            Self::Exactly(limit) => Some(limit.into()),
        }
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct OpeningAnswer {
    pub question: String,
    pub answer: String,
    /// The choices as the solution lists them, by which the same one is found in a program's own menu.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub menu: Option<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    reply_seconds: u32,
    processor_seconds: u32,
    total_seconds: u32,
    output_kib: u16,
    memory_mib: u16,
    processes: u16,
    file_mib: u16,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            reply_seconds: 20,
            processor_seconds: 5,
            total_seconds: 480,
            output_kib: 256,
            memory_mib: 512,
            processes: 64,
            file_mib: 16,
        }
    }
}

impl Limits {
    pub fn for_play(&self) -> program::Limits {
        program::Limits {
            time: Duration::from_secs(self.reply_seconds.into()),
            processor_time: Duration::from_secs(self.processor_seconds.into()),
            output: usize::from(self.output_kib) << 10,
            memory: u64::from(self.memory_mib) * MIB,
            threads: self.processes.into(),
        }
    }

    pub fn allow_at_most(&mut self, total_seconds: u32) {
        self.total_seconds = self.total_seconds.min(total_seconds);
    }

    pub fn total(&self) -> Duration {
        Duration::from_secs(self.total_seconds.into())
    }

    pub fn file_bytes(&self) -> u64 {
        u64::from(self.file_mib) * MIB
    }
}
