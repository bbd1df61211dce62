//! The hints that the grader could not read, each asked once for the whole class.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::disk::Disk;
use crate::class::changes;
use crate::class::report::Reports;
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

/// Those that are open, the most said first, and then those that were taught.
pub fn all(results: &Results) -> Vec<Phrase> {
    let mut phrases = BTreeMap::new();
    let new = |text: &String, meaning| Phrase {
        key: digest(Taught::key(text)),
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
    let mut phrases = Vec::from_iter(phrases.into_values());
    phrases.sort_by_cached_key(|phrase| {
        let count: usize = phrase.speakers.iter().map(Vec::len).sum();
        (phrase.meaning.is_some(), std::cmp::Reverse(count))
    });
    phrases
}

/// Gives a phrase its meaning, or takes that back, and marks the class again from its records.
/// Returns how many marks changed.
pub fn teach(disk: &Disk, earlier: &Results, text: &str, meaning: Option<Hint>) -> Result<usize> {
    let copy = earlier.rubric.as_ref().context(
        "these marks do not hold their rubric; run `guess report` on them once with --rubric",
    )?;
    let mut rubric = copy.load()?;
    rubric.taught = earlier.taught.clone();
    match meaning {
        Some(meaning) => rubric.taught.0.insert(text.into(), meaning),
        None => rubric.taught.0.remove(text),
    };
    let results = earlier.marked_again(&disk.folder.records(), rubric)?;
    let (writer, _reports) = (disk.writer()?, disk.lock_reports());
    Reports::replace(&writer, Some(earlier), &results, None)?;
    Ok(changes::marks(earlier, &results).len())
}
