//! Reading a reply to a guess by what has been learnt of the program's hints.

use std::collections::BTreeSet;

use super::direction::direction;
use super::text::prompt_shape;
use crate::grade::record::{Hint, Hints, Key};
use crate::grade::rubric::Words;

impl Hints {
    pub fn exist(&self) -> bool {
        self.key != Key::None
    }

    /// Among many replies in words that we do not know, a mark may be a coincidence.
    pub fn are_sure(&self) -> bool {
        matches!(self.key, Key::Words { .. }) || self.known.len() <= 3
    }

    /// Where a reply says that the secret lies.
    pub fn read(&self, clauses: &[String], words: &Words) -> Option<Hint> {
        if let Some((_, meaning)) = self.known.iter().find(|(reply, _)| reply == clauses) {
            return *meaning;
        }
        match &self.key {
            Key::Words { reversed } => {
                let said = by_words(clauses, &self.constant, words)?;
                Some(if *reversed { said.opposite() } else { said })
            }
            Key::Marks(marks) => {
                let own = marks_of(clauses);
                match marks
                    .each_ref()
                    .map(|marks| !marks.is_empty() && marks.is_subset(&own))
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
        self.known.iter().any(|(reply, _)| reply == clauses)
    }

    /// The clauses that no ordinary reply has.
    pub fn novel(&self, clauses: &[String]) -> Vec<String> {
        let new = |clause: &&String| !self.known.iter().any(|(reply, _)| reply.contains(clause));
        clauses.iter().filter(new).cloned().collect()
    }

    pub fn is_prompt(&self, text: &str) -> bool {
        self.prompts.contains(&prompt_shape(text))
    }
}

/// A reply less what every reply has.
pub fn own_clauses(clauses: &[String], constant: &BTreeSet<String>) -> Vec<String> {
    let mut unmet = constant.clone();
    let own = clauses.iter().filter(|clause| !unmet.remove(*clause));
    own.cloned().collect()
}

pub fn by_words(clauses: &[String], constant: &BTreeSet<String>, words: &Words) -> Option<Hint> {
    direction(&own_clauses(clauses, constant), words)
}

/// Each token, and each pair of neighbours.
pub fn marks_of(clauses: &[String]) -> BTreeSet<String> {
    let of_clause = |clause: &String| {
        let tokens: Vec<_> = clause.split(' ').collect();
        let marks = tokens.chunks(1).chain(tokens.windows(2));
        marks.map(|mark| mark.join(" ")).collect::<Vec<_>>()
    };
    clauses.iter().flat_map(of_clause).collect()
}

/// What over two thirds of the replies that say anything say. One stray
/// reply among many that we cannot read says nothing of the rest.
pub fn most_said(readings: impl Iterator<Item = Option<Hint>>) -> Option<Hint> {
    let all: Vec<_> = readings.collect();
    let read = all.iter().flatten().count();
    let share = |hint: Hint| all.iter().filter(|said| **said == Some(hint)).count();
    Hint::BOTH
        .into_iter()
        .find(|&hint| share(hint) * 3 > read * 2 && read * 3 >= all.len())
}
