//! The lines that the grader could not read, each asked once for the whole class.

use std::collections::BTreeMap;

use crate::class::results::Results;
use crate::class::reuse::digest;
use crate::grade::{Hint, Sense, Taught};

#[derive(Default)]
pub struct Phrase {
    /// The page's name for it.
    pub key: String,
    pub text: String,
    pub meaning: Option<Sense>,
    pub choices: Vec<Choice>,
    /// The students who said it when the secret was higher than the guess, when it was lower, and in a sample run.
    pub speakers: [Vec<usize>; 3],
}

/// One thing that a phrase may mean.
pub struct Choice {
    pub sense: Sense,
    /// What the page sends for it, what it shows, and the key that chooses it.
    pub value: String,
    pub label: String,
    pub key: Option<char>,
}

impl Phrase {
    fn offer(&mut self, senses: impl IntoIterator<Item = Sense>) {
        for sense in senses {
            let (value, label, key) = match &sense {
                Sense::Hint(Hint::Higher) => ("higher".into(), "The secret is higher", Some('h')),
                Sense::Hint(Hint::Lower) => ("lower".into(), "The secret is lower", Some('l')),
                Sense::Line { means } if means.is_empty() => ("none".into(), "None of these", None),
                Sense::Line { means } => (digest(means), &**means, None),
            };
            if self.choices.iter().all(|choice| choice.value != value) {
                self.choices.push(Choice {
                    label: label.into(),
                    value,
                    key,
                    sense,
                });
            }
        }
        self.choices.sort_by_key(|choice| choice.value == "none");
    }

    pub fn means(&self, choice: &Choice) -> bool {
        self.meaning.as_ref() == Some(&choice.sense)
    }
}

pub fn key(text: &str) -> String {
    digest(Taught::key(text))
}

/// In an order that no answer changes, so that none moves under the pointer.
pub fn all(results: &Results) -> Vec<Phrase> {
    fn entry<'a>(phrases: &'a mut BTreeMap<String, Phrase>, text: &str) -> &'a mut Phrase {
        let new = || Phrase {
            key: key(text),
            text: text.into(),
            ..Phrase::default()
        };
        phrases.entry(Taught::key(text)).or_insert_with(new)
    }
    let (mut phrases, hints) = (BTreeMap::new(), Hint::BOTH.map(Sense::Hint));
    for (text, meaning) in &results.taught.0 {
        let phrase = entry(&mut phrases, text);
        phrase.offer(
            hints
                .clone()
                .into_iter()
                .filter(|_| hints.contains(meaning))
                .chain([meaning.clone()]),
        );
        phrase.meaning = Some(meaning.clone());
    }
    for (index, student) in results.submissions.iter().enumerate() {
        let unknown = &student.marks.unknown_hints;
        for (side, texts) in [&unknown.higher, &unknown.lower].into_iter().enumerate() {
            for text in texts {
                let phrase = entry(&mut phrases, text);
                phrase.offer(hints.clone());
                phrase.speakers[side].push(index);
            }
        }
        for (text, lines) in &student.marks.unknown_messages {
            let phrase = entry(&mut phrases, text);
            let lines = lines.iter().cloned().chain([String::new()]);
            phrase.offer(lines.map(|means| Sense::Line { means }));
            phrase.speakers[2].push(index);
        }
    }
    phrases.into_values().collect()
}
