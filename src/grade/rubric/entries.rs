//! The named rules of a rubric's file, as they are written there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use guess_cli::game::Key;
use serde::Deserialize;

use super::rules::{Outcome, Place, Round, Rule, Test};
use super::spec::{Compare, SourceRule, TranscriptRule};
use super::terms::{Range, Terms};
use crate::grade::pattern::Pattern;
use crate::transcript::Transcript;

#[derive(Deserialize)]
#[serde(rename = "SourceRule", deny_unknown_fields)]
pub struct SourceEntry {
    pub id: String,
    rule: String,
    pub points: u16,
    pattern: Pattern,
    #[serde(default)]
    forbidden: bool,
}

#[derive(Deserialize)]
#[serde(rename = "Rule", deny_unknown_fields)]
pub struct RuleEntry {
    pub id: String,
    rule: String,
    pub points: u16,
    at: Option<Place>,
    answers: Option<BTreeMap<String, Outcome>>,
    sessions: Option<Vec<Vec<Round>>>,
}

#[derive(Deserialize)]
#[serde(rename = "Replay", deny_unknown_fields)]
pub struct TranscriptEntry {
    pub id: String,
    rule: String,
    pub points: u16,
    pub file: Option<PathBuf>,
    text: Option<String>,
    #[serde(default)]
    compare: Compare,
}

impl SourceEntry {
    pub fn load(self) -> SourceRule {
        SourceRule {
            id: self.id,
            rule: self.rule,
            pattern: self.pattern,
            forbidden: self.forbidden,
        }
    }
}

impl RuleEntry {
    pub fn load(self, terms: &Terms) -> Result<Rule> {
        let Self { id, rule, .. } = self;
        let test = match (self.at, self.answers, self.sessions) {
            (Some(place), Some(answers), None) => Test::Answers(place, answers),
            (None, None, Some(sessions)) => Test::Sessions(sessions),
            _ => bail!("the rule {id:?} needs either `at` and `answers`, or `sessions`"),
        };
        test.validate(terms)
            .with_context(|| format!("in the rule {id:?}"))?;
        Ok(Rule { id, rule, test })
    }
}

impl TranscriptEntry {
    pub fn load(self, place: &dyn Fn(&Path) -> PathBuf, range: Range) -> Result<TranscriptRule> {
        let Self { id, rule, .. } = self;
        let transcript = match (self.file, self.text) {
            (Some(file), None) => Transcript::read_in_any_range(&place(&file))?,
            (None, Some(text)) => Transcript::parse_in_any_range(&id, &text)?,
            _ => bail!("the transcript {id:?} needs either `file` or `text`"),
        };
        refuse_what_cannot_be_graded(&id, &transcript)?;
        if let Range::Between(min, max) = range {
            // What is valid for our own games has always been taken.
            let is_free = Transcript::parse("", &transcript.lines().join("\n")).is_ok();
            let options = transcript.sessions.iter().map(|session| &session.options);
            let lists = options.filter(|options| !is_free && options.get(Key::Max).is_none());
            for secret in lists
                .flat_map(|options| options.get(Key::Secret))
                .flat_map(|list| list.split(','))
            {
                ensure!(
                    secret
                        .parse()
                        .is_ok_and(|secret| (min..=max).contains(&secret)),
                    "the transcript {id:?} has the secret {secret}, outside the range {min} to {max}; \
                     give `min` and `max` beside it if its game has another"
                );
            }
        }
        Ok(TranscriptRule {
            id,
            rule,
            transcript,
            compare: self.compare,
        })
    }
}

pub fn refuse_what_cannot_be_graded(name: &str, transcript: &Transcript) -> Result<()> {
    match transcript.beyond_lines() {
        Some(feature) => bail!(
            "the transcript {name:?} uses {feature}, which grading cannot honour: a hand-in \
             runs in the grader's own surroundings, and is given whole lines; take it out"
        ),
        None => Ok(()),
    }
}
