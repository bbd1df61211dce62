//! The named rules of a rubric's file, as they are written there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use guess_cli::game::Key;
use serde::Deserialize;

use super::rules::{Compare, Example, Outcome, Place, Round, Rule, Test};
use super::spec::SourceRule;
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
    draws: Vec<String>,
    #[serde(default)]
    compare: Compare,
    #[serde(default)]
    says: Vec<String>,
    #[serde(default)]
    never_says: Vec<String>,
    #[serde(default)]
    spells: Vec<String>,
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
    pub fn load(self, place: &dyn Fn(&Path) -> PathBuf, range: Range) -> Result<Rule> {
        let Self { id, rule, .. } = self;
        let parse = |text: &String| Transcript::parse_in_any_range(&id, text);
        let draws = match (self.file, self.text, &self.draws[..]) {
            (Some(file), None, []) => vec![Transcript::read_in_any_range(&place(&file))?],
            (None, Some(text), []) => vec![parse(&text)?],
            (None, None, draws @ [_, ..]) => draws.iter().map(parse).collect::<Result<_>>()?,
            _ => bail!("the transcript {id:?} needs one of `file`, `text` and `draws`"),
        };
        ensure!(
            self.compare != Compare::Text
                || draws.len() == 1
                    && [&self.says, &self.never_says, &self.spells]
                        .iter()
                        .all(|texts| texts.is_empty()),
            "the transcript {id:?} needs `compare: Results` beside `draws`, `says`, `never_says` or `spells`"
        );
        draws
            .iter()
            .try_for_each(|transcript| refuse_what_cannot_be_graded(&id, transcript))?;
        let transcript = &draws[0];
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
        let test = Test::Transcript(Example {
            draws,
            compare: self.compare,
            says: self.says,
            never_says: self.never_says,
            spells: self.spells,
        });
        Ok(Rule { id, rule, test })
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
