//! What a program's replies to wrong guesses mean, once that has been learnt.

use std::collections::{BTreeMap, BTreeSet};

use guess_cli::game::Hint;

use super::talk::Log;
use crate::grade::read;
use crate::grade::rubric::Words;

/// What the words of one kind of hint say.
#[derive(Clone, Debug)]
pub struct Said {
    pub truth: Hint,
    pub words: Option<Hint>,
    pub guess: i64,
    pub log: Log,
}

/// How to read a reply that has not been seen before.
#[derive(Clone, Debug)]
pub(super) enum Key {
    /// By its words, which may be the wrong way round throughout.
    Words {
        reversed: bool,
    },
    /// By the tokens that mark a reply to a guess that is too low, and too high.
    Marks([BTreeSet<String>; 2]),
    None,
}

#[derive(Clone, Debug)]
pub struct Hints {
    pub(super) key: Key,
    /// Whole replies whose meaning is settled; `None` for a miss with no hint.
    pub(super) known: BTreeMap<Vec<String>, Option<Hint>>,
    /// Clauses in every reply, such as the prompt.
    pub(super) constant: BTreeSet<String>,
    /// Last lines after which a game goes on.
    pub(super) prompts: BTreeSet<String>,
    /// Wrong guesses to spend before hints can be expected.
    pub warm_up: usize,
    /// For too low and for too high; empty if the probes did not tell them apart.
    pub said: Vec<Said>,
    /// A game with a guess at each end.
    pub example: Log,
}

impl Hints {
    pub fn exist(&self) -> bool {
        !matches!(self.key, Key::None)
    }

    /// Among many replies in words that we do not know, a mark may be a coincidence.
    pub fn are_sure(&self) -> bool {
        matches!(self.key, Key::Words { .. }) || self.known.len() <= 3
    }

    /// Where a reply says that the secret lies.
    pub fn read(&self, clauses: &[String], words: &Words) -> Option<Hint> {
        if let Some(known) = self.known.get(clauses) {
            return *known;
        }
        match &self.key {
            Key::Words { reversed } => {
                let said = by_words(clauses, &self.constant, words)?;
                Some(if *reversed { opposite(said) } else { said })
            }
            Key::Marks(marks) => {
                let tokens = tokens(clauses);
                match marks
                    .each_ref()
                    .map(|marks| !marks.is_empty() && marks.is_subset(&tokens))
                {
                    [true, false] => Some(Hint::Higher),
                    [false, true] => Some(Hint::Lower),
                    _ => None,
                }
            }
            Key::None => None,
        }
    }

    /// Whether this is just what the program says to a wrong guess.
    pub fn is_ordinary(&self, clauses: &[String]) -> bool {
        self.known.contains_key(clauses)
    }

    /// The clauses that no ordinary reply has.
    pub fn novel(&self, clauses: &[String]) -> Vec<String> {
        let new = |clause: &&String| !self.known.keys().any(|reply| reply.contains(clause));
        clauses.iter().filter(new).cloned().collect()
    }

    pub fn is_prompt(&self, text: &str) -> bool {
        self.prompts.contains(&read::prompt_shape(text))
    }
}

/// What a reply's words say, leaving aside what every reply has.
pub(super) fn by_words(
    clauses: &[String],
    constant: &BTreeSet<String>,
    words: &Words,
) -> Option<Hint> {
    let own = clauses.iter().filter(|clause| !constant.contains(*clause));
    read::direction(&own.cloned().collect::<Vec<_>>(), words)
}

pub(super) fn opposite(hint: Hint) -> Hint {
    match hint {
        Hint::Higher => Hint::Lower,
        Hint::Lower => Hint::Higher,
    }
}

pub(super) fn tokens(clauses: &[String]) -> BTreeSet<String> {
    let tokens = clauses.iter().flat_map(|clause| clause.split(' '));
    tokens.map(String::from).collect()
}
