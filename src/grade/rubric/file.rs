//! Reading a rubric's RON, and parting what it asks from the points.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::entries::{RuleEntry, SourceEntry, TranscriptEntry};
use super::manual::ManualRow;
use super::rules::Rule;
use super::spec::*;
use super::taught::Taught;
use super::terms::*;
use crate::files::{self, MIB, Version};
use crate::grade::check::CheckId;
use crate::grade::language::Language;
use crate::grade::lexicon::Lexicons;
use crate::program::Input;
use crate::scores::StoredMode;

pub(super) const BUILT_IN: [(&str, &str); 5] = [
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
    /// What tells its assignment from others, however the rest is edited.
    pub id: Option<String>,
    pub title: String,
    pub spec: Spec,
    pub weights: Weights,
    /// The ids of the checks that Gradescope shows only once marks are published.
    pub hidden: BTreeSet<String>,
    pub manual: Vec<ManualRow>,
    /// The RON that this was read from.
    pub text: String,
    /// The transcripts and lexicons that it names, relative to its own folder, and their texts.
    pub files: BTreeMap<PathBuf, String>,
    /// They are no part of its file.
    pub taught: Taught,
}

#[derive(Deserialize)]
#[serde(rename = "Rubric", deny_unknown_fields)]
struct File {
    version: Version<3>,
    id: Option<String>,
    title: String,
    mode: Option<StoredMode>,
    #[serde(default)]
    game: GameRules,
    #[serde(default)]
    points: BTreeMap<CheckId, u16>,
    #[serde(default)]
    hidden: BTreeSet<String>,
    #[serde(default)]
    manual: Vec<ManualRow>,
    #[serde(default)]
    optional: BTreeSet<CheckId>,
    tolerate: Option<Tolerate>,
    #[serde(default)]
    opening: Vec<OpeningAnswer>,
    #[serde(default)]
    asks: Vec<OpeningAnswer>,
    #[serde(default)]
    words: Words,
    #[serde(default)]
    lexicons: Vec<PathBuf>,
    #[serde(default)]
    wording: Vec<Phrase>,
    #[serde(default)]
    match_wording: WordingMatch,
    #[serde(default)]
    constants: BTreeMap<String, i64>,
    #[serde(default)]
    source: Vec<SourceEntry>,
    #[serde(default)]
    rules: Vec<RuleEntry>,
    #[serde(default)]
    transcripts: Vec<TranscriptEntry>,
    #[serde(default)]
    limits: Limits,
    #[serde(default)]
    languages: Vec<Language>,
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
        Self::parse_with(path, text, &|file| path.parent().unwrap_or(path).join(file))
    }

    /// `place` says where a file that it names is.
    pub(super) fn parse_with(
        path: &Path,
        text: &str,
        place: &dyn Fn(&Path) -> PathBuf,
    ) -> Result<Self> {
        let file: File = files::parse_ron(path, text)?;
        let rubric = file.validate().and_then(|()| file.into_rubric(place, text));
        rubric.map_err(|error| anyhow!("{}: {error:#}", path.display()))
    }
}

impl File {
    fn points(&self) -> impl Iterator<Item = (&str, u16)> {
        let checks = self.points.iter().map(|(id, &points)| (id.name(), points));
        let source = self.source.iter().map(|rule| (&*rule.id, rule.points));
        let transcripts = self.transcripts.iter().map(|rule| (&*rule.id, rule.points));
        let rules = self.rules.iter().map(|rule| (&*rule.id, rule.points));
        checks.chain(source).chain(rules).chain(transcripts)
    }

    fn validate(&self) -> Result<()> {
        let game = &self.game;
        game.range.validate()?;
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
            (
                CheckId::SecretTyped,
                "asks: [(question: .., answer: \"{secret}\")]",
                self.asks.iter().any(|ask| ask.answer == SECRET),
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
        if let Some(id) = self.hidden.iter().find(|id| !ids.contains(id.as_str())) {
            bail!("`hidden` names {id:?}, which is not one of this rubric's checks");
        }
        ManualRow::validate(&self.manual, &ids)?;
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
        let opening = self
            .opening
            .iter()
            .map(|step| ("opening", step.answer.clone()));
        let asks = self.asks.iter().map(|step| ("asks", step.answer.clone()));
        for (field, line) in opening
            .chain(asks)
            .chain([("game.give_up", game.giving_up())])
        {
            Input::line(line).map_err(|cause| anyhow!("in `{field}`, {cause}"))?;
        }
        for after in self.wording.iter().flat_map(|phrase| &phrase.after) {
            if !ids.contains(&**after) {
                CheckId::try_from(after.clone())
                    .map_err(|cause| anyhow!("in `wording`, {cause}"))?;
            }
        }
        Ok(())
    }

    fn into_rubric(mut self, place: &dyn Fn(&Path) -> PathBuf, text: &str) -> Result<Rubric> {
        let weights = self
            .points()
            .map(|(id, points)| (id.into(), points.into()))
            .collect();
        let named: Vec<_> = self
            .transcripts
            .iter()
            .filter_map(|entry| entry.file.clone())
            .chain(self.lexicons.iter().cloned())
            .collect();
        if !self.lexicons.is_empty() {
            let paths: Vec<_> = self.lexicons.iter().map(|file| place(file)).collect();
            self.words.lexicons = Some(Lexicons::with(&paths)?.into());
        }
        // Version 1 had no `tolerate`, and granted both to every assignment.
        let implied = match self.version.0 {
            1 => Tolerate {
                unused_constants: usize::from(self.constants.len() > 1),
                announcing_nearest: true,
                silent_loss: false,
            },
            _ => Tolerate::default(),
        };
        let terms = Terms {
            mode: self.mode,
            game: self.game,
            opening: self.opening,
            asks: self.asks,
            limits: self.limits,
            languages: self.languages,
        };
        let rules = self.rules.into_iter().map(|entry| entry.load(&terms));
        let transcripts = self.transcripts.into_iter();
        let transcripts = transcripts.map(|entry| entry.load(place, terms.game.range));
        let rules: Vec<_> = rules.chain(transcripts).collect::<Result<_>>()?;
        let needs_no_game = |check: &CheckId| match check {
            CheckId::Constants => true,
            // Version 1 judged these on whole games.
            CheckId::Runs | CheckId::Decimals | CheckId::Wording => self.version.0 > 1,
            _ => false,
        };
        let is_a_script = |rule: &Rule| {
            rule.example()
                .is_some_and(|example| !example.draws[0].names_secrets())
        };
        let spec = Spec {
            is_scripted: !rules.is_empty()
                && rules.iter().all(is_a_script)
                && self.points.keys().all(needs_no_game),
            terms,
            checks: self.points.into_keys().collect(),
            optional: self.optional,
            tolerate: self.tolerate.unwrap_or(implied),
            words: self.words,
            wording: self.wording,
            match_wording: self.match_wording,
            constants: self.constants,
            source: self.source.into_iter().map(SourceEntry::load).collect(),
            rules,
        };
        // Each has been held to its own limit above.
        let with_text =
            |file: PathBuf| Ok((file.clone(), files::read_text(&place(&file), 1024 * MIB)?));
        Ok(Rubric {
            id: self.id,
            title: self.title,
            spec,
            weights,
            hidden: self.hidden,
            manual: self.manual,
            text: text.into(),
            files: named.into_iter().map(with_text).collect::<Result<_>>()?,
            taught: Taught::default(),
        })
    }
}
