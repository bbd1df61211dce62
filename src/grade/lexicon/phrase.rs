//! The phrases of a lexicon, and where they match. `languages/english.ron` explains how they are written.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::tokens::{Word, words};

/// Phrases are found by this many letters of their first word, so no stem is shorter.
const KEY_LETTERS: usize = 3;

pub fn key(word: &Word) -> &str {
    let end = word.text.char_indices().nth(KEY_LETTERS);
    &word.text[..end.map_or(word.text.len(), |(end, _)| end)]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Means,
    CancelsOverlap,
    CancelsClause,
}

#[derive(Debug)]
pub struct Phrase {
    pub effect: Effect,
    /// The choices at each place.
    steps: Vec<Vec<Choice>>,
}

#[derive(Debug)]
enum Choice {
    Words {
        words: Vec<Word>,
        is_stem: bool,
    },
    List(Arc<[Phrase]>),
    /// Up to this many words.
    Gap(usize),
    Start,
    End,
}

/// Gives the phrases for which `@name` stands.
pub type Lists<'a> = dyn FnMut(&str) -> Result<Arc<[Phrase]>> + 'a;

impl Phrase {
    pub fn parse(text: &str, lists: &mut Lists<'_>) -> Result<Self> {
        let body = text.trim_start_matches('!');
        let effect = match text.len() - body.len() {
            0 => Effect::Means,
            1 => Effect::CancelsOverlap,
            _ => Effect::CancelsClause,
        };
        let steps = body.split_whitespace().map(|step| {
            let optional = step
                .strip_prefix('[')
                .and_then(|step| step.strip_suffix(']'));
            let choices = optional.unwrap_or(step).split('|');
            let choices = choices.map(|choice| Choice::parse(choice, lists));
            choices
                .chain(optional.map(|_| Ok(Choice::Gap(0))))
                .collect()
        });
        let steps = steps.collect::<Result<_>>()?;
        let phrase = Self { effect, steps };
        ensure!(!phrase.keys().is_empty(), "it needs a word before any gap");
        Ok(phrase)
    }

    /// The keys of the words with which it can start.
    pub fn keys(&self) -> Vec<&str> {
        let mut keys = Vec::new();
        for step in &self.steps {
            let mut may_be_empty = false;
            for choice in step {
                match choice {
                    Choice::Words { words, .. } => keys.push(key(&words[0])),
                    Choice::List(list) => keys.extend(list.iter().flat_map(Self::keys)),
                    Choice::Start | Choice::Gap(0) => may_be_empty = true,
                    Choice::Gap(_) | Choice::End => return Vec::new(),
                }
            }
            if !may_be_empty {
                return keys;
            }
        }
        Vec::new()
    }

    pub fn has_gap(&self) -> bool {
        let mut choices = self.steps.iter().flatten();
        choices.any(|choice| matches!(choice, Choice::Gap(1..)))
    }

    /// A bit for each number of words that it can take, starting at `at`.
    pub fn lengths(&self, clause: &[Word], at: usize) -> u64 {
        let mut reached = 1_u64;
        for step in &self.steps {
            let mut starts = std::mem::take(&mut reached);
            while starts != 0 {
                let taken = starts.trailing_zeros() as usize;
                starts &= starts - 1;
                for choice in step {
                    reached |= choice.lengths(clause, at + taken) << taken;
                }
            }
        }
        reached
    }
}

impl Choice {
    fn parse(text: &str, lists: &mut Lists<'_>) -> Result<Self> {
        Ok(match text {
            "^" => Self::Start,
            "$" => Self::End,
            ".." => Self::Gap(4),
            "..." => Self::Gap(60),
            _ if text.starts_with('@') => Self::List(lists(&text[1..])?),
            _ if text.contains(['[', ']']) => bail!("write _ for a space within [ ]"),
            _ => {
                let words: Vec<_> = words(text).into_iter().flatten().collect();
                let is_stem = text.ends_with('*');
                ensure!((1..60).contains(&words.len()), "{text:?} is not a word");
                ensure!(
                    !is_stem || words.len() > 1 || words[0].text.chars().count() >= KEY_LETTERS,
                    "a stem needs {KEY_LETTERS} letters"
                );
                Self::Words { words, is_stem }
            }
        })
    }

    fn lengths(&self, clause: &[Word], at: usize) -> u64 {
        let rest = &clause[at..];
        match self {
            Self::Words { words, is_stem } if words.len() <= rest.len() => {
                for (place, wanted) in words.iter().enumerate() {
                    let found = &rest[place];
                    let is_same = match *is_stem && place + 1 == words.len() {
                        true => found.text.starts_with(&wanted.text),
                        false => found.text == wanted.text,
                    };
                    if !is_same || wanted.value.is_some() && wanted.value != found.value {
                        return 0;
                    }
                }
                1 << words.len()
            }
            Self::Words { .. } => 0,
            Self::List(list) => list
                .iter()
                .fold(0, |all, phrase| all | phrase.lengths(clause, at)),
            Self::Gap(most) => (2 << rest.len().min(*most)) - 1,
            Self::Start => (at == 0).into(),
            Self::End => rest
                .first()
                .is_none_or(|word| !word.has_letters() && !matches!(&*word.text, "#" | "/"))
                .into(),
        }
    }
}
