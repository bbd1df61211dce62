//! What an assignment asks, and what each part is worth. `docs/rubrics.md` has the format.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use guess_cli::game::Bounds;
use serde::Deserialize;

use super::checks::Id;
use super::language::Language;
use super::pattern::Pattern;
use crate::files::{self, MIB, Version};
use crate::program;
use crate::scores::StoredMode;
use crate::transcript::Transcript;

const BUILT_IN: [(&str, &str); 5] = [
    ("csc100", include_str!("rubrics/csc100.ron")),
    ("range", include_str!("rubrics/range.ron")),
    ("classic", include_str!("rubrics/classic.ron")),
    ("leaderboard", include_str!("rubrics/leaderboard.ron")),
    ("free", include_str!("rubrics/free.ron")),
];

/// The largest bound, either side of zero.
pub const MAX_BOUND: i64 = 1_000_000_000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rubric {
    #[expect(dead_code, reason = "parsing it is the check")]
    version: Version<1>,
    pub title: String,
    /// The mode in which `guess` plays this assignment, should it be handed in.
    pub mode: Option<StoredMode>,
    #[serde(default)]
    pub game: Game,
    pub points: BTreeMap<Id, u16>,
    /// Checks that are left out for a program that lacks their feature.
    #[serde(default)]
    pub optional: BTreeSet<Id>,
    #[serde(default)]
    pub opening: Vec<OpeningAnswer>,
    #[serde(default)]
    pub words: Words,
    #[serde(default)]
    pub wording: Vec<Phrase>,
    #[serde(default)]
    pub constants: BTreeMap<String, i64>,
    #[serde(default)]
    pub source: Vec<SourceRule>,
    #[serde(default)]
    pub transcripts: Vec<Replay>,
    #[serde(default)]
    pub limits: Limits,
    #[serde(default)]
    pub languages: Vec<Language>,
    /// The RON that this was read from.
    #[serde(skip)]
    pub text: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    pub range: Range,
    pub guesses: Guesses,
    pub hint_threshold: u8,
    pub give_up: Option<i64>,
    pub max_games: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Range {
    /// Whatever the program says.
    #[default]
    Any,
    /// The player chooses both bounds.
    Asked,
    Between(i64, i64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpeningAnswer {
    pub question: String,
    pub answer: String,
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
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub text: String,
    /// The phrase is looked for only if this check passed.
    pub after: Option<Id>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SourceRule {
    pub id: String,
    pub rule: String,
    pub points: u16,
    pub pattern: Pattern,
    #[serde(default)]
    pub forbidden: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub id: String,
    pub rule: String,
    pub points: u16,
    file: Option<PathBuf>,
    text: Option<String>,
    #[serde(skip)]
    pub transcript: Option<Transcript>,
}

#[derive(Debug, Deserialize)]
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

impl Rubric {
    pub fn names() -> [&'static str; 5] {
        BUILT_IN.map(|(name, _)| name)
    }

    pub fn built_in(name: &str) -> Result<Self> {
        let found = BUILT_IN
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name));
        let (_, text) = found.with_context(|| format!("there is no assignment '{name}'"))?;
        Self::parse(Path::new(name), text)
    }

    pub fn read(path: &Path) -> Result<Self> {
        let text = files::read_text(path, MIB);
        Self::parse(
            path,
            &text.with_context(|| format!("cannot read {}", path.display()))?,
        )
    }

    /// The transcripts that it names, relative to its own folder.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.transcripts
            .iter()
            .filter_map(|replay| replay.file.as_deref())
    }

    fn parse(path: &Path, text: &str) -> Result<Self> {
        let mut rubric: Self = files::parse_ron(path, text)?;
        rubric.text = text.into();
        let folder = path.parent().unwrap_or(path);
        let loaded = rubric
            .transcripts
            .iter_mut()
            .try_for_each(|replay| replay.load(folder));
        loaded
            .and_then(|()| rubric.validate())
            .map_err(|error| anyhow!("{}: {error:#}", path.display()))?;
        Ok(rubric)
    }

    fn validate(&self) -> Result<()> {
        if let Range::Between(min, max) = self.game.range {
            ensure!(
                -MAX_BOUND <= min && min < max && max <= MAX_BOUND,
                "the range must run upwards, within {MAX_BOUND} of zero"
            );
        }
        for (check, field, given) in [
            (Id::GiveUp, "game.give_up", self.game.give_up.is_some()),
            (
                Id::MaxGames,
                "game.max_games",
                self.game.max_games.is_some_and(|games| games != 0),
            ),
            (
                Id::Bounds,
                "game.range: Asked",
                self.game.range == Range::Asked,
            ),
            (Id::Constants, "constants", !self.constants.is_empty()),
            (Id::Wording, "wording", !self.wording.is_empty()),
        ] {
            let name = check.name();
            ensure!(
                given || !self.points.contains_key(&check),
                "the check \"{name}\" needs `{field}`"
            );
        }
        let own = self.source.iter().map(|rule| (&*rule.id, rule.points));
        let own = own.chain(
            self.transcripts
                .iter()
                .map(|replay| (&*replay.id, replay.points)),
        );
        let all: Vec<_> = self
            .points
            .iter()
            .map(|(id, &points)| (id.name(), points))
            .chain(own)
            .collect();
        ensure!(
            all.iter().any(|&(_, points)| points != 0),
            "no check has any points"
        );
        let mut ids = BTreeSet::new();
        if let Some((id, _)) = all.iter().find(|(id, _)| !ids.insert(id)) {
            bail!("two checks have the id {id:?}");
        }
        for Language {
            name,
            extensions,
            run,
            build,
            ..
        } in &self.languages
        {
            let whole = !extensions.is_empty() && !run.is_empty() && !build.contains(&Vec::new());
            ensure!(
                whole,
                "the language {name:?} needs extensions, and commands that are not empty"
            );
        }
        for OpeningAnswer { answer, .. } in &self.opening {
            program::Input::line(answer.as_str())
                .map_err(|cause| anyhow!("in `opening`, {cause}"))?;
        }
        Ok(())
    }
}

impl Replay {
    fn load(&mut self, folder: &Path) -> Result<()> {
        self.transcript = Some(match (&self.file, &self.text) {
            (Some(file), None) => Transcript::read(&folder.join(file))?,
            (None, Some(text)) => Transcript::parse(&self.id, text)?,
            _ => bail!("the transcript {:?} needs either `file` or `text`", self.id),
        });
        Ok(())
    }
}
