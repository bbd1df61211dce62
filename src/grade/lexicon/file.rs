//! A lexicon's RON.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Error, Result, anyhow, bail};
use serde::Deserialize;

use super::phrase::Phrase;
use crate::files::{self, Version};

/// What a list of phrases means. `languages/english.ron` describes each.
/// The order counts: those up to `And` bear on a hint, and those up to `Common` can hide a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meaning {
    Higher,
    Lower,
    Large,
    Small,
    Larger,
    Smaller,
    Common,
    Guess,
    Secret,
    It,
    That,
    ThanGuess,
    ThanSecret,
    Order,
    Denial,
    And,
    Warm,
    Cold,
    Praise,
    Consolation,
    Closing,
    Farewell,
    Tries,
    Numbers,
    To,
    Revealed,
    Limit,
    Count,
    Misses,
    Yes,
    No,
    Or,
    Again,
    NewGame,
    Play,
    Easiest,
    Quit,
    Pause,
    AsksGuess,
    Name,
    Ready,
    HowMany,
    Choice,
    Lowest,
    Highest,
    Bounds,
    Range,
    Refusal,
}

#[derive(Debug, Deserialize)]
#[serde(rename = "Lexicon", deny_unknown_fields)]
pub struct File {
    #[serde(rename = "version")]
    _version: Version<1>,
    #[serde(default)]
    pub verb_last: bool,
    phrases: BTreeMap<Meaning, String>,
    #[serde(default)]
    pub examples: BTreeMap<Meaning, Vec<String>>,
    #[serde(skip)]
    source: (PathBuf, String),
}

impl File {
    pub fn parse(path: &Path, text: &str) -> Result<Self> {
        let source = (path.into(), text.into());
        files::parse_ron(path, text).map(|file| Self { source, ..file })
    }

    /// The phrases of a list, as they are written.
    pub fn list(&self, meaning: Meaning) -> impl Iterator<Item = &str> {
        let list = self.phrases.get(&meaning).into_iter();
        let phrases = list.flat_map(|list| list.split(',')).map(str::trim);
        phrases.filter(|phrase| !phrase.is_empty())
    }

    /// Each phrase, with its meaning and its place in its list.
    pub fn phrases(&self) -> Result<Vec<(Meaning, usize, Phrase)>> {
        let mut known = BTreeMap::<Meaning, Arc<[Phrase]>>::new();
        let mut lists = |name: &str| {
            let meaning = ron::from_str(name)
                .ok()
                .with_context(|| format!("no list is called {name}"))?;
            if let Some(list) = known.get(&meaning) {
                return Ok(list.clone());
            }
            let list = self.list(meaning).filter(|text| !text.starts_with('!'));
            let list =
                list.map(|text| Phrase::parse(text, &mut |_| bail!("@{name} has an @ itself")));
            let list = list.collect::<Result<_>>()?;
            Ok(known.entry(meaning).or_insert(list).clone())
        };
        let mut phrases = Vec::new();
        for &meaning in self.phrases.keys() {
            for (place, text) in self.list(meaning).enumerate() {
                let phrase = Phrase::parse(text, &mut lists);
                phrases.push((
                    meaning,
                    place,
                    phrase.map_err(|cause| self.fault(text, cause))?,
                ));
            }
        }
        Ok(phrases)
    }

    /// An error that names the line on which `text` stands.
    pub fn fault(&self, text: &str, cause: Error) -> Error {
        let (path, source) = &self.source;
        let has = |line: &str, text: &str| !line.trim().starts_with("//") && line.contains(text);
        let line_of = |text: &str| source.lines().position(|line| has(line, text));
        let line = line_of(&format!("{text:?}")).or_else(|| line_of(text));
        anyhow!(
            "{}:{}: in {text:?}, {cause}",
            path.display(),
            line.unwrap_or(0) + 1
        )
    }
}
