//! What an assignment asks, apart from what each part is worth.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use guess_cli::game::Bounds;
use serde::{Deserialize, Serialize};

use crate::files::MIB;
use crate::grade::check::CheckId;
use crate::grade::language::Language;
use crate::grade::lexicon::{self, Lexicons};
use crate::grade::pattern::Pattern;
use crate::program;
use crate::scores::StoredMode;
use crate::transcript::Transcript;

/// The largest bound, either side of zero.
pub const MAX_BOUND: i64 = 1_000_000_000;

/// A stored record is reused only while this has the same `Debug` text, so that must show all of it.
#[derive(Debug, Default)]
pub struct Spec {
    pub terms: Terms,
    pub checks: BTreeSet<CheckId>,
    /// Checks that are left out for a program that lacks their feature.
    pub optional: BTreeSet<CheckId>,
    pub tolerate: Tolerate,
    pub words: Words,
    pub wording: Vec<Phrase>,
    pub constants: BTreeMap<String, i64>,
    pub source: Vec<SourceRule>,
    pub transcripts: Vec<TranscriptRule>,
}

/// The part that decides how a program is built and played.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Terms {
    /// The mode in which `guess` plays this assignment, should it be handed in.
    pub mode: Option<StoredMode>,
    pub game: GameRules,
    pub opening: Vec<OpeningAnswer>,
    pub limits: Limits,
    pub languages: Vec<Language>,
}

impl Terms {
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
    pub give_up: Option<i64>,
    pub max_games: Option<u8>,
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
}

/// Faults that are only remarks, because the assignment's own program has them.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tolerate {
    pub unused_constants: usize,
    /// The chances that it announces may be log2 rounded to the nearest.
    pub announcing_nearest: bool,
}

/// Phrases that a course's programs use, beyond those we know.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    /// The secret is higher than the guess.
    pub higher: Vec<String>,
    pub lower: Vec<String>,
    pub win: Vec<String>,
    pub loss: Vec<String>,
    /// The built-in languages and the rubric's own, if it has any.
    #[serde(skip)]
    pub(super) lexicons: Option<Lexicons>,
}

impl Words {
    pub fn lexicons(&self) -> &Lexicons {
        self.lexicons
            .as_ref()
            .unwrap_or_else(|| lexicon::built_in())
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub text: String,
    /// The phrase is looked for only if this check passed.
    pub after: Option<CheckId>,
}

#[derive(Debug)]
pub struct SourceRule {
    pub id: String,
    pub rule: String,
    pub pattern: Pattern,
    pub forbidden: bool,
}

#[derive(Debug)]
pub struct TranscriptRule {
    pub id: String,
    pub rule: String,
    pub transcript: Transcript,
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

    pub fn total(&self) -> Duration {
        Duration::from_secs(self.total_seconds.into())
    }

    pub fn file_bytes(&self) -> u64 {
        u64::from(self.file_mib) * MIB
    }
}
