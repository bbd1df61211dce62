//! The hints that the grader could not read, each asked once for the whole class.

use std::collections::BTreeMap;

use crate::class::results::Results;
use crate::class::reuse::digest;
use crate::grade::{Hint, Taught};

#[derive(Default)]
pub struct Phrase {
    /// The page's name for it.
    pub key: String,
    pub text: String,
    pub meaning: Option<Hint>,
    /// The students who said it when the secret was higher than the guess, and when it was lower.
    pub speakers: [Vec<usize>; 2],
}

pub fn key(text: &str) -> String {
    digest(Taught::key(text))
}

/// In an order that no answer changes, so that none moves under the pointer.
pub fn all(results: &Results) -> Vec<Phrase> {
    let mut phrases = BTreeMap::new();
    let new = |text: &String, meaning| Phrase {
        key: key(text),
        text: text.clone(),
        meaning,
        ..Phrase::default()
    };
    for (text, &meaning) in &results.taught.0 {
        phrases.insert(Taught::key(text), new(text, Some(meaning)));
    }
    for (index, student) in results.submissions.iter().enumerate() {
        let hints = &student.marks.unknown_hints;
        for (side, texts) in [&hints.higher, &hints.lower].into_iter().enumerate() {
            for text in texts {
                let phrase = phrases.entry(Taught::key(text));
                phrase.or_insert_with(|| new(text, None)).speakers[side].push(index);
            }
        }
    }
    phrases.into_values().collect()
}
