//! Reading a rubric's RON, and parting what it asks from the points.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::spec::*;
use crate::files::{self, MIB, Version};
use crate::grade::check::CheckId;
use crate::grade::language::Language;
use crate::grade::lexicon::Lexicons;
use crate::grade::pattern::Pattern;
use crate::program::Input;
use crate::scores::StoredMode;
use crate::transcript::Transcript;

const BUILT_IN: [(&str, &str); 5] = [
    ("csc100", include_str!("csc100.ron")),
    ("range", include_str!("range.ron")),
    ("classic", include_str!("classic.ron")),
    ("leaderboard", include_str!("leaderboard.ron")),
    ("free", include_str!("free.ron")),
];

/// The points of each check, by its id.
pub type Weights = BTreeMap<String, u32>;

#[derive(Debug)]
pub struct Rubric {
    pub title: String,
    pub spec: Spec,
    pub weights: Weights,
    /// The RON that this was read from.
    pub text: String,
    /// The transcripts and lexicons that it names, relative to its own folder.
    pub files: Vec<PathBuf>,
}

#[derive(Deserialize)]
#[serde(rename = "Rubric", deny_unknown_fields)]
struct File {
    version: Version<2>,
    title: String,
    mode: Option<StoredMode>,
    #[serde(default)]
    game: GameRules,
    points: BTreeMap<CheckId, u16>,
    #[serde(default)]
    optional: BTreeSet<CheckId>,
    tolerate: Option<Tolerate>,
    #[serde(default)]
    opening: Vec<OpeningAnswer>,
    #[serde(default)]
    words: Words,
    #[serde(default)]
    lexicons: Vec<PathBuf>,
    #[serde(default)]
    wording: Vec<Phrase>,
    #[serde(default)]
    constants: BTreeMap<String, i64>,
    #[serde(default)]
    source: Vec<SourceEntry>,
    #[serde(default)]
    transcripts: Vec<TranscriptEntry>,
    #[serde(default)]
    limits: Limits,
    #[serde(default)]
    languages: Vec<Language>,
}

#[derive(Deserialize)]
#[serde(rename = "SourceRule", deny_unknown_fields)]
struct SourceEntry {
    id: String,
    rule: String,
    points: u16,
    pattern: Pattern,
    #[serde(default)]
    forbidden: bool,
}

#[derive(Deserialize)]
#[serde(rename = "Replay", deny_unknown_fields)]
struct TranscriptEntry {
    id: String,
    rule: String,
    points: u16,
    file: Option<PathBuf>,
    text: Option<String>,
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

    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let file: File = files::parse_ron(path, text)?;
        let rubric = file
            .validate()
            .and_then(|()| file.into_rubric(path.parent().unwrap_or(path), text));
        rubric.map_err(|error| anyhow!("{}: {error:#}", path.display()))
    }
}

impl File {
    fn points(&self) -> impl Iterator<Item = (&str, u16)> {
        let checks = self.points.iter().map(|(id, &points)| (id.name(), points));
        let source = self.source.iter().map(|rule| (&*rule.id, rule.points));
        let transcripts = self.transcripts.iter().map(|rule| (&*rule.id, rule.points));
        checks.chain(source).chain(transcripts)
    }

    fn validate(&self) -> Result<()> {
        let game = &self.game;
        if let Range::Between(min, max) = game.range {
            ensure!(
                -MAX_BOUND <= min && min < max && max <= MAX_BOUND,
                "the range must run upwards, within {MAX_BOUND} of zero"
            );
        }
        for (check, field, given) in [
            (CheckId::GiveUp, "game.give_up", game.give_up.is_some()),
            (
                CheckId::MaxGames,
                "game.max_games",
                game.max_games > Some(0),
            ),
            (
                CheckId::Bounds,
                "game.range: Asked",
                game.range == Range::Asked,
            ),
            (CheckId::Constants, "constants", !self.constants.is_empty()),
            (CheckId::Wording, "wording", !self.wording.is_empty()),
        ] {
            let name = check.name();
            ensure!(
                given || !self.points.contains_key(&check),
                "the check \"{name}\" needs `{field}`"
            );
        }
        ensure!(
            self.points().any(|(_, points)| points != 0),
            "no check has any points"
        );
        let mut ids = BTreeSet::new();
        if let Some((id, _)) = self.points().find(|(id, _)| !ids.insert(*id)) {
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
            Input::line(answer.as_str()).map_err(|cause| anyhow!("in `opening`, {cause}"))?;
        }
        Ok(())
    }

    fn into_rubric(mut self, folder: &Path, text: &str) -> Result<Rubric> {
        let weights = self
            .points()
            .map(|(id, points)| (id.into(), points.into()))
            .collect();
        let files = self
            .transcripts
            .iter()
            .filter_map(|entry| entry.file.clone())
            .chain(self.lexicons.iter().cloned())
            .collect();
        if !self.lexicons.is_empty() {
            let paths: Vec<_> = self.lexicons.iter().map(|file| folder.join(file)).collect();
            self.words.lexicons = Some(Lexicons::with(&paths)?);
        }
        // Version 1 had no `tolerate`, and granted both to every assignment.
        let implied = match self.version.0 {
            1 => Tolerate {
                unused_constants: usize::from(self.constants.len() > 1),
                announcing_nearest: true,
            },
            _ => Tolerate::default(),
        };
        let source = self.source.into_iter().map(|entry| {
            let SourceEntry {
                id,
                rule,
                pattern,
                forbidden,
                ..
            } = entry;
            SourceRule {
                id,
                rule,
                pattern,
                forbidden,
            }
        });
        let transcripts = self.transcripts.into_iter().map(|entry| entry.load(folder));
        let spec = Spec {
            terms: Terms {
                mode: self.mode,
                game: self.game,
                opening: self.opening,
                limits: self.limits,
                languages: self.languages,
            },
            checks: self.points.into_keys().collect(),
            optional: self.optional,
            tolerate: self.tolerate.unwrap_or(implied),
            words: self.words,
            wording: self.wording,
            constants: self.constants,
            source: source.collect(),
            transcripts: transcripts.collect::<Result<_>>()?,
        };
        Ok(Rubric {
            title: self.title,
            spec,
            weights,
            text: text.into(),
            files,
        })
    }
}

impl TranscriptEntry {
    fn load(self, folder: &Path) -> Result<TranscriptRule> {
        let Self {
            id,
            rule,
            file,
            text,
            ..
        } = self;
        let transcript = match (file, text) {
            (Some(file), None) => Transcript::read(&folder.join(file))?,
            (None, Some(text)) => Transcript::parse(&id, &text)?,
            _ => bail!("the transcript {id:?} needs either `file` or `text`"),
        };
        if let Some(feature) = transcript.beyond_lines() {
            bail!(
                "the transcript {id:?} uses {feature}, which grading cannot honour: a hand-in \
                 runs in the grader's own surroundings, and is given whole lines; take it out"
            );
        }
        Ok(TranscriptRule {
            id,
            rule,
            transcript,
        })
    }
}
