//! What an assignment asks, apart from what each part is worth.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;

use super::rules::Rule;
use super::terms::{Guesses, Range, Terms};
use crate::grade::check::CheckId;
use crate::grade::hint::Sense;
use crate::grade::lexicon::{self, Lexicons};
use crate::grade::pattern::Pattern;
use crate::transcript::Transcript;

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
    pub transcripts: Vec<TranscriptRule>,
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
            let rules = rules.chain(spec.transcripts.iter().map(|rule| format!("{rule:?}")));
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

    /// What is asked of the game that `typed` leads to, as the answer to this question.
    pub fn of_level(&self, question: &str, typed: &str, range: Range, guesses: Guesses) -> Self {
        use CheckId::*;
        let mut terms = self.terms.clone();
        (terms.game.range, terms.game.guesses) = (range, guesses);
        for ask in terms.asks.iter_mut().filter(|ask| ask.question == question) {
            ask.answer = typed.into();
        }

        let shared = [
            HintsConsistent,
            Winning,
            HintDirection,
            WinEnding,
            LossEnding,
        ];
        let checks = shared
            .into_iter()
            .filter(|check| self.checks.contains(check));
        let range = (range != Range::Any).then_some(SecretInRange);
        let limit = (guesses != Guesses::Any).then_some(GuessLimit);
        Self {
            terms,
            checks: checks.chain(range).chain(limit).chain([Runs]).collect(),
            optional: self.optional.clone(),
            tolerate: self.tolerate,
            words: self.words.clone(),
            ..Self::default()
        }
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

#[derive(Clone, Debug)]
pub struct TranscriptRule {
    pub id: String,
    pub rule: String,
    /// One for each value of what the program draws, or just one.
    pub draws: Vec<Transcript>,
    pub compare: Compare,
    /// Words that must be in its replies, and words that must not.
    pub says: Vec<String>,
    pub never_says: Vec<String>,
}

/// What a program's replies must share with a transcript's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Compare {
    /// All but spacing and letter case.
    #[default]
    Text,
    /// Their kind and their figures.
    Behaviour,
    /// Their figures, and what the transcripts tell apart by words or by ending.
    Results,
}
