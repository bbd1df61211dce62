//! Golden transcripts: a dialogue, turn by turn, that any program can be held to.
//!
//! `docs/transcripts.md` describes the format.

mod board;
mod colour;
mod dialogue;
mod diff;
mod excerpt;
mod folder;
mod hidden;
mod keys;
mod local;
mod markup;
mod matching;
mod parse;
mod pattern;
mod prompts;
mod record;
mod report;
mod running;
mod setup;
mod suite;
mod target;
mod update;
mod verify;
mod wildcards;

use std::fmt;
use std::path::Path;

use anyhow::{Result, anyhow};
use guess_cli::game::{Key, Named, OptionError, Options, Settings};

pub use board::Board;
pub use dialogue::spell;
pub use hidden::Hidden;
pub use local::{Local, Runner, USUAL_TIMEOUT};
pub use markup::WILDCARD;
pub use matching::Spacing;
pub use record::{Draft, Sample, command_setup, from_sample, record};
pub use report::{write_json, write_junit, write_summary, write_text};
pub use setup::{Setup, expected_path, seconds, terminal_size, variable};
pub use suite::{Checked, Manner, Outcome, find};
pub use target::Target;
pub use verify::{Failure, Verdict, verify};

use crate::files::{self, MIB};
use crate::program::{Input, Typing};
use pattern::Pattern;

pub const VERSION: u32 = 3;
const SIZE_LIMIT: u64 = 16 * MIB;

#[derive(Clone, Debug)]
pub struct Transcript {
    /// The file's lines, for reports and for rewriting.
    source: Vec<String>,
    crlf: bool,
    pub version: u32,
    /// The hidden input, if it has just been recorded.
    pub hidden: Hidden,
    pub setup: Setup,
    /// At least one. Each after the first is a restart, which keeps the scores.
    pub sessions: Vec<Session>,
}

/// One run of the program.
#[derive(Clone, Debug)]
pub struct Session {
    pub options: PlayOptions,
    /// Every turn ends in an input but the last, which does not.
    pub turns: Vec<Turn>,
    /// The files that it must leave, each with its text as one reply.
    pub files: Vec<(String, Turn)>,
}

/// What the program prints, and what happens next.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The last is the open line, which no newline ends. It may be empty.
    expected: Vec<Expected>,
    pub then: Then,
    /// The index of the line that states `then`, or of the place where it is implied.
    then_at: usize,
}

#[derive(Clone, Debug)]
struct Expected {
    pattern: Pattern,
    /// The index of its line in the file; `None` for an empty open line that is only implied.
    at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Then {
    Type(Input),
    /// A line that the program must keep off the screen, from the variable of this name.
    Hide(String),
    /// With this status, or with any.
    Exit(Option<i32>),
    /// This signal ends it.
    Signal(i32),
    /// It waits for more, and is stopped there.
    Wait,
}

impl Then {
    /// The line that is typed, if one is.
    pub fn line(&self) -> Option<String> {
        match self {
            Self::Type(Input::Line(line)) => Some(String::from_utf8_lossy(line).into()),
            _ => None,
        }
    }

    fn is_input(&self) -> bool {
        matches!(self, Self::Type(_) | Self::Hide(_))
    }
}

/// Play options that are known to be valid.
#[derive(Clone, Debug, Default)]
pub struct PlayOptions(pub Vec<(Key, String)>);

impl PlayOptions {
    pub fn get(&self, wanted: Key) -> Option<&str> {
        let found = self.0.iter().find(|(key, _)| *key == wanted);
        found.map(|(_, value)| value.as_str())
    }

    pub fn validate(&self) -> Result<Options<'_>, OptionError<'_>> {
        let mut settings = Settings::default();
        for (key, value) in &self.0 {
            settings.set(*key, value.as_bytes())?;
        }
        settings.validate()
    }
}

/// `key=value` words, as a transcript and the board take them.
impl fmt::Display for PlayOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self
            .0
            .iter()
            .map(|(key, value)| format!("{}={value}", key.name()));
        f.write_str(&words.collect::<Vec<_>>().join(" "))
    }
}

fn typing_in(version: u32) -> Typing {
    match version {
        1 => Typing::WholeLine,
        _ => Typing::Echoed,
    }
}

impl Transcript {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(path.display(), &Self::read_text(path)?)
    }

    pub fn read_text(path: &Path) -> Result<String> {
        Ok(Self::read_saved(path)?.1)
    }

    /// The file's bytes, and its text.
    fn read_saved(path: &Path) -> Result<(Vec<u8>, String)> {
        let read = files::read_bytes(path, SIZE_LIMIT)
            .and_then(|bytes| Ok((files::decode(&bytes)?, bytes)));
        let (text, bytes) = read.map_err(|error| anyhow!("{}: {error}", path.display()))?;
        Ok((bytes, text))
    }

    /// Tells this transcript from others, and from its own earlier texts.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(self.source.join("\n").as_bytes())
    }

    /// How its input reaches a program.
    pub fn typing(&self) -> Typing {
        typing_in(self.version)
    }

    /// The first thing that it asks for beyond whole lines, typed to a program that runs as it is.
    pub fn beyond_lines(&self) -> Option<String> {
        let key = self.turns().find_map(|turn| match &turn.then {
            Then::Hide(name) => Some(markup::hidden(name)),
            Then::Type(key @ (Input::Key(_) | Input::Interrupt)) => Some(markup::typed(key)),
            _ => None,
        });
        let file = (self.sessions.iter()).any(|session| !session.files.is_empty());
        let demand = self.setup.first_demand().or(file.then_some("@expect-file"));
        demand.map(String::from).or(key)
    }

    fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.sessions.iter().flat_map(|session| &session.turns)
    }

    /// From now on colour codes count neither in what it expects nor in what is printed.
    fn ignore_colour(&mut self) {
        self.setup.ignore_colour = true;
        let turns = self.sessions.iter_mut().flat_map(|run| &mut run.turns);
        for expected in turns.flat_map(|turn| &mut turn.expected) {
            expected.pattern.drop_colour();
        }
    }

    /// `name` starts an error.
    pub fn parse(name: impl fmt::Display, text: &str) -> Result<Self> {
        parse::parse(text, false).map_err(|(line, cause)| anyhow!("{name}:{line}: {cause}"))
    }
}
