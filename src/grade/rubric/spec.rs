//! What an assignment asks, apart from what each part is worth.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;

use super::rules::{Example, Outcome, Place, Rule, Test};
use super::terms::Terms;
use crate::grade::check::CheckId;
use crate::grade::hint::Sense;
use crate::grade::lexicon::{self, Lexicons};
use crate::grade::pattern::Pattern;

/// A stored record is reused only while this has the same `Debug` text, so that must show all of it.
#[derive(Clone, Debug, Default)]
pub struct Spec {
    pub terms: Terms,
    pub checks: BTreeSet<CheckId>,
    /// Checks that are left out for a program that lacks their feature.
    pub optional: BTreeSet<CheckId>,
    pub tolerate: Tolerate,
    pub words: Words,
    pub wording: Vec<Phrase>,
    pub match_wording: WordingMatch,
    pub constants: BTreeMap<String, i64>,
    pub source: Vec<SourceRule>,
    pub rules: Vec<Rule>,
    /// Only the transcripts are played, so the program need not be a guessing game.
    pub is_scripted: bool,
}

impl Spec {
    pub fn requires(&self, check: CheckId) -> bool {
        self.checks.contains(&check) && !self.optional.contains(&check)
    }

    /// Whether all that it asks was asked, in the same way, by `other`.
    pub fn is_within(&self, other: &Self) -> bool {
        let parts = |spec: &Self| {
            let Self {
                terms,
                optional,
                tolerate,
                words,
                wording,
                match_wording,
                constants,
                ..
            } = spec;
            let rules = spec
                .source
                .iter()
                .map(|rule| format!("{rule:?}"))
                .chain(spec.rules.iter().map(|rule| format!("{rule:?}")));

            BTreeSet::from_iter(rules.chain([format!(
                "{:?}",
                (
                    terms,
                    optional,
                    tolerate,
                    words,
                    wording,
                    match_wording,
                    constants
                )
            )]))
        };
        self.checks.is_subset(&other.checks) && parts(self).is_subset(&parts(other))
    }

    /// The rule for the question that sets the top of the range. The rubric's own top is then only one answer to it.
    pub fn rule_for_the_top(&self) -> Option<&Rule> {
        let ask = self.terms.asks.iter().find(|ask| ask.answer == "{max}")?;
        let is_a_game = |outcome: &Outcome| matches!(outcome, Outcome::Game { .. });
        self.rules.iter().find(|rule| match &rule.test {
            Test::Answers(Place::Question(question), answers) => {
                *question == ask.question && answers.values().any(is_a_game)
            }
            _ => false,
        })
    }

    pub fn examples(&self) -> impl Iterator<Item = &Example> {
        self.rules.iter().filter_map(Rule::example)
    }
}

/// Faults that cost nothing, because the assignment allows them.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tolerate {
    pub unused_constants: usize,
    /// The chances that it announces may be log2 rounded to the nearest.
    pub announcing_nearest: bool,
    /// `loss-ending` passes a loss that is not announced.
    pub silent_loss: bool,
}

/// Phrases that a course's programs use, beyond those we know.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    /// The secret is higher than the guess.
    pub higher: Vec<String>,
    pub lower: Vec<String>,
    pub win: Vec<String>,
    pub loss: Vec<String>,
    /// For a program's line, the line of a transcript that it stands for.
    pub means: BTreeMap<String, String>,
    /// For the messages that these and the lexicons leave unread.
    #[serde(skip)]
    pub taught: BTreeMap<String, Sense>,
    /// The built-in languages and the rubric's own, if it has any.
    #[serde(skip)]
    pub(super) lexicons: Option<Arc<Lexicons>>,
}

impl Words {
    pub fn lexicons(&self) -> &Lexicons {
        self.lexicons
            .as_deref()
            .unwrap_or_else(|| lexicon::built_in())
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrase {
    pub text: String,
    /// The phrase is looked for only if the check or rule with this id passed.
    pub after: Option<String>,
}

/// How near to a phrase a program must come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum WordingMatch {
    /// Its letters, and any number for a number.
    #[default]
    Letters,
    /// Its whole words and its numbers.
    Words,
    /// A whole line, with its case, spacing and punctuation.
    Exact,
}

#[derive(Clone, Debug)]
pub struct SourceRule {
    pub id: String,
    pub rule: String,
    pub pattern: Pattern,
    pub forbidden: bool,
}
