//! What is stored of a hand-in: each launch, as it went. All else is derived again at each marking.

use std::fmt;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::rubric::Terms;
use crate::chance::{Chance, Draw};
use crate::files::Version;
use crate::program::{Excess, State, Typing};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Record {
    /// It rises whenever the experiments change, since a record holds only those of its day.
    version: Version<2>,
    /// What it was built and played under.
    pub terms: Terms,
    /// `None` if no program was found.
    pub language: Option<String>,
    /// The source less its comments; `None` for an executable too.
    pub code: Option<String>,
    /// The name of each file in that, and its number of lines.
    #[serde(default)]
    pub files: Vec<(String, usize)>,
    /// Says which files could just as well have been the program, if any.
    pub rivals: Option<String>,
    /// Says why its random numbers or its clock are not ours, if they are not.
    pub shim_trouble: Option<String>,
    /// The folders of installed libraries that it could use. They are this machine's, so not stored.
    #[serde(skip)]
    pub libraries: Vec<std::path::PathBuf>,
    pub remarks: Vec<String>,
    /// Silence had to stand in for looking at the program.
    #[serde(default)]
    pub was_blind: bool,
    pub runs: Vec<Run>,
    /// Why no more was launched.
    pub obstacle: Option<Obstacle>,
    /// Version 1 kept the runs of each level apart, and numbered them after its own.
    #[serde(default, skip_serializing)]
    levels: Vec<(IgnoredAny, Record)>,
}

/// One launch of the program.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Run {
    pub setup: Setup,
    /// The first is the program's start.
    pub exchanges: Vec<Exchange>,
}

/// All that a launch depends on, besides what is typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Setup {
    pub chance: Chance,
    /// The program finds what the run before it saved.
    pub keeps_disk: bool,
    pub typing: Typing,
    /// It tells apart launches that should go alike, to see whether they do.
    #[serde(default)]
    pub repeat: u8,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Exchange {
    /// `None` at the start, and for the end of input.
    pub typed: Option<String>,
    pub printed: String,
    pub state: State,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draws: Vec<Draw>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Obstacle {
    /// The hand-in was refused, or holds nothing that we can run.
    NoProgram(String),
    DoesNotCompile(String),
    /// This machine lacks `what`, which the command `install` brings.
    Lacks {
        what: String,
        install: Option<String>,
        message: String,
    },
    /// Trouble of our own.
    Trouble(String),
    /// We found no way past the question in this exchange of this run.
    NoWayIn(usize, usize),
    /// It crashes, hangs or ends so soon that no game can be played.
    Broken,
    OutOfTime,
    /// An experiment is not in the record, and the program is not at hand.
    Unrecorded,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoProgram(reason) | Self::DoesNotCompile(reason) | Self::Trouble(reason) => {
                reason
            }
            Self::Lacks { message, .. } => message,
            Self::NoWayIn(..) => "we found no way to its first guess",
            Self::Broken => "no game could be played",
            Self::OutOfTime => "its time ran out",
            Self::Unrecorded => "it needs play that was not recorded",
        })
    }
}

impl std::error::Error for Obstacle {}

impl From<std::io::Error> for Obstacle {
    fn from(error: std::io::Error) -> Self {
        Self::Trouble(format!("guess could not run it: {error}"))
    }
}

impl Setup {
    pub fn seeded(seed: usize) -> Self {
        let chance = Chance {
            seed: seed as u32,
            ..Chance::default()
        };
        Self {
            chance,
            typing: Typing::KeyByKey,
            ..Self::default()
        }
    }
}

impl Record {
    pub fn new(terms: Terms) -> Self {
        Self {
            terms,
            ..Self::default()
        }
    }

    /// Reads the JSON of any version.
    pub fn read(json: impl std::io::Read) -> serde_json::Result<Self> {
        let mut record: Self = serde_json::from_reader(json)?;
        record
            .runs
            .extend(record.levels.drain(..).flat_map(|(_, level)| level.runs));
        Ok(record)
    }

    /// Whether it holds today's experiments. An older one serves only to show the findings of its day.
    pub fn can_be_judged(&self) -> bool {
        self.version.0 == Self::default().version.0
    }

    /// Whether the machine, or a fault of ours, may have had a part in it.
    pub fn may_be_our_trouble(&self) -> bool {
        let is_slow = |exchange: &Exchange| {
            matches!(
                exchange.state,
                State::Stopped(Excess::Time(_) | Excess::TimePrinting(_))
            )
        };
        !matches!(
            self.obstacle,
            None | Some(Obstacle::DoesNotCompile(_) | Obstacle::Broken)
        ) || self.shim_trouble.is_some()
            || self.runs.iter().flat_map(|run| &run.exchanges).any(is_slow)
    }

    /// Whether runs with the same chance printed the same, as `compared`, for as long as the same was typed.
    pub fn repeats<T: PartialEq>(&self, compared: impl Fn(&str) -> T) -> bool {
        let agree = |one: &Run, other: &Run| {
            let pairs = one.exchanges.iter().zip(&other.exchanges);
            // How much is printed before a limit stops it depends on the machine.
            let mut alike = pairs
                .take_while(|(one, other)| one.typed == other.typed && one.state == State::Waiting);
            alike.all(|(one, other)| {
                one.printed == other.printed || compared(&one.printed) == compared(&other.printed)
            })
        };
        let is_alike =
            |one: &Setup, other: &Setup| (&one.chance, one.typing) == (&other.chance, other.typing);
        let fresh: Vec<_> = self
            .runs
            .iter()
            .filter(|run| !run.setup.keeps_disk)
            .collect();
        fresh.iter().enumerate().all(|(at, run)| {
            let mut earlier = fresh[..at]
                .iter()
                .filter(|other| is_alike(&other.setup, &run.setup));
            earlier.all(|other| agree(other, run))
        })
    }
}
