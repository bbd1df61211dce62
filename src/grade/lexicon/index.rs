//! Finds the phrases in a text, and the language of each clause.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::file::{File, Meaning};
use super::phrase::{Effect, Phrase, key};
use super::tokens::{Word, words};

/// No message has a longer clause, and `evidence` has a bit for each word.
const MAX_WORDS: usize = 120;

/// The most texts whose readings are kept, and the bytes of the longest.
const MAX_REMEMBERED: usize = 1024;

#[derive(Default)]
pub struct Lexicons {
    pub(super) files: Vec<File>,
    entries: Vec<Entry>,
    by_key: HashMap<String, Vec<usize>>,
    /// A program says the same few things again and again.
    remembered: Mutex<HashMap<String, Arc<Said>>>,
}

/// The rest follows from the files, and would not be shown in the same order twice.
impl std::fmt::Debug for Lexicons {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.files.fmt(f)
    }
}

#[derive(Debug)]
struct Entry {
    language: usize,
    meaning: Meaning,
    place: usize,
    phrase: Phrase,
}

#[derive(Clone, Debug)]
pub(super) struct Match {
    pub meaning: Meaning,
    /// Of the phrase in its list.
    pub place: usize,
    pub span: Range<usize>,
}

#[derive(Debug)]
pub(super) struct Clause {
    pub words: Vec<Word>,
    /// What it holds in the language that knows most of its words, or in each that ties.
    pub readings: Vec<(usize, Vec<Match>)>,
}

/// What a text holds.
#[derive(Debug)]
pub struct Said {
    pub(super) clauses: Vec<Clause>,
    /// The first of those that know most of its words.
    pub language: usize,
}

type Found<'a> = Vec<(&'a Entry, Range<usize>)>;

impl Lexicons {
    pub(super) fn add(&mut self, file: File) -> Result<()> {
        let language = self.files.len();
        for (meaning, place, phrase) in file.phrases()? {
            let mut keys = phrase.keys();
            keys.sort_unstable();
            keys.dedup();
            for key in keys {
                self.by_key
                    .entry(key.into())
                    .or_default()
                    .push(self.entries.len());
            }
            self.entries.push(Entry {
                language,
                meaning,
                place,
                phrase,
            });
        }
        self.files.push(file);
        self.remembered = Mutex::default();
        Ok(())
    }

    pub fn read(&self, text: &str) -> Arc<Said> {
        let lock = || {
            self.remembered
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if let Some(said) = lock().get(text) {
            return Arc::clone(said);
        }
        let said = Arc::new(self.read_anew(text));
        let mut remembered = lock();
        if remembered.len() == MAX_REMEMBERED {
            remembered.clear();
        }
        if text.len() <= MAX_REMEMBERED {
            remembered.insert(text.into(), Arc::clone(&said));
        }
        said
    }

    fn read_anew(&self, text: &str) -> Said {
        let mut totals = vec![0; self.files.len()];
        let mut all = Vec::new();
        for mut words in words(text) {
            words.truncate(MAX_WORDS);
            let found = self.find(&words);
            let known: Vec<_> = found.iter().map(|found| evidence(found, &words)).collect();
            totals
                .iter_mut()
                .zip(&known)
                .for_each(|(total, known)| *total += known);
            all.push((words, found, known));
        }
        let clauses = all.into_iter().map(|(words, found, known)| {
            let longest =
                |language: usize| found[language].iter().map(|(_, span)| span.len()).max();
            let rank = |language: usize| (known[language], totals[language], longest(language));
            let languages = (0..found.len()).filter(|&language| !found[language].is_empty());
            let best = languages.clone().map(rank).max();
            let chosen = languages.filter(|&language| Some(rank(language)) == best);
            let readings = chosen
                .map(|language| (language, uncancelled(&found[language])))
                .collect();
            Clause { words, readings }
        });
        let language = (0..totals.len())
            .rev()
            .max_by_key(|&language| totals[language]);
        Said {
            clauses: clauses.collect(),
            language: language.unwrap_or(0),
        }
    }

    /// The longest match of each phrase at each word, by language.
    fn find(&self, words: &[Word]) -> Vec<Found<'_>> {
        let mut found = vec![Vec::new(); self.files.len()];
        for (at, word) in words.iter().enumerate() {
            for &entry in self.by_key.get(key(word)).into_iter().flatten() {
                let entry = &self.entries[entry];
                if let Some(length) = entry.phrase.lengths(words, at).checked_ilog2() {
                    found[entry.language].push((entry, at..at + length as usize));
                }
            }
        }
        found
    }

    /// The languages in which all of `text` is a phrase with this meaning.
    pub fn languages_where(&self, text: &str, meaning: Meaning) -> Vec<usize> {
        let words: Vec<_> = words(text).into_iter().flatten().take(MAX_WORDS).collect();
        let found = self.find(&words).into_iter().flatten();
        let whole =
            found.filter(|(entry, span)| entry.meaning == meaning && span.len() == words.len());
        whole.map(|(entry, _)| entry.language).collect()
    }

    /// The words for yes and for no in the language that a text seems to be in.
    pub fn usual_answers(&self, text: &str) -> (Vec<String>, Vec<String>) {
        let file = &self.files[self.read(text).language];
        let list = |meaning| file.list(meaning).map(String::from).collect();
        (list(Meaning::Yes), list(Meaning::No))
    }
}

/// How many of the words a language knows. What a gap passes over is not known.
fn evidence(found: &Found<'_>, words: &[Word]) -> u32 {
    let mut known = 0_u128;
    for (entry, span) in found {
        let length = if entry.phrase.has_gap() {
            1
        } else {
            span.len()
        };
        for (at, word) in words.iter().enumerate().skip(span.start).take(length) {
            known |= u128::from(word.has_letters()) << at;
        }
    }
    known.count_ones()
}

fn uncancelled(found: &Found<'_>) -> Vec<Match> {
    let stands = |(entry, span): &&(&Entry, Range<usize>)| {
        let mut others = found
            .iter()
            .filter(|(other, _)| other.meaning == entry.meaning);
        !others.any(|(other, place)| match other.phrase.effect {
            Effect::Means => false,
            Effect::CancelsOverlap => place.start < span.end && span.start < place.end,
            Effect::CancelsClause => true,
        })
    };
    let matches = found.iter().filter(stands).map(|(entry, span)| Match {
        meaning: entry.meaning,
        place: entry.place,
        span: span.clone(),
    });
    matches.collect()
}

impl Said {
    pub fn has(&self, meaning: Meaning) -> bool {
        let mut readings = self.clauses.iter().flat_map(|clause| &clause.readings);
        readings.any(|(_, matches)| matches.iter().any(|found| found.meaning == meaning))
    }

    /// The number that each clause gives under this meaning: a phrase's last for a limit, else its first.
    pub fn figures(&self, meaning: Meaning) -> impl Iterator<Item = i64> {
        let of_clause = move |clause: &Clause| {
            let (_, matches) = clause
                .readings
                .iter()
                .find(|(_, matches)| matches.iter().any(|found| found.meaning == meaning))?;
            let all = |meaning| matches.iter().filter(move |found| found.meaning == meaning);
            all(meaning).find_map(|Match { span, .. }| {
                let mut values = clause.words[span.clone()]
                    .iter()
                    .filter_map(|word| word.value);
                let value = match meaning {
                    Meaning::Limit => values.next_back(),
                    _ => values.next(),
                };
                let spelled =
                    all(Meaning::Numbers).find(|number| span.contains(&number.span.start));
                // The list of numbers starts at two.
                value.or(spelled.map(|number| number.place as i64 + 2))
            })
        };
        self.clauses.iter().filter_map(of_clause)
    }
}
