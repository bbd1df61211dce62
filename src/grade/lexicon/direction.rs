//! Which way a hint's words send the player.
//!
//! "Your number is too low" and "The number is lower" mean opposite things, so
//! this looks at what a clause is about. Where that is unclear it says nothing.

use std::ops::Range;

use super::file::Meaning::{self, *};
use super::index::{Lexicons, Match};
use super::tokens::Word;
use crate::grade::hint::Hint;

pub const SIZES: [Meaning; 6] = [Higher, Lower, Large, Small, Larger, Smaller];

/// What it takes to settle whether a clause is about the guess or the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// Enough to take a mark: the subject is plain, and no word that we do not know follows the size.
    Strict,
    Usual,
    /// The likelier subject will do. Where either is as likely, it is read as this hint.
    Lenient(Hint),
}

impl Lexicons {
    /// Where the text says that the secret lies, if its clauses say so and agree.
    pub fn direction(&self, text: &str, care: Care) -> Option<Hint> {
        let mut said = Vec::new();
        for clause in &self.read(text).clauses {
            for (language, matches) in &clause.readings {
                let (words, matches) = (&clause.words, longest(matches, care));
                for span in parts(&matches, words.len()) {
                    let within = matches
                        .iter()
                        .filter(|found| span.contains(&found.span.start));
                    let matches = within.copied().collect();
                    let part = Part {
                        words,
                        span,
                        matches,
                    };
                    let hint = part.hint(self.files[*language].verb_last, care);
                    said.extend(hint.map(|hint| (part.compares_with_a_number(), hint)));
                }
            }
        }
        // "It is above 50" may be a further clue, and not about the guess.
        let are_all_clues = said.iter().all(|&(is_clue, _)| is_clue);
        said.retain(|&(is_clue, _)| is_clue == are_all_clues);
        let (_, first) = *said.first()?;
        said.iter().all(|&(_, hint)| hint == first).then_some(first)
    }
}

/// The matches that bear on a hint, but for those within a longer one: "you" in "what you seek".
fn longest(matches: &[Match], care: Care) -> Vec<&Match> {
    let bearing = matches.iter().filter(|found| found.meaning <= And);
    let hides = |outer: &Match, inner: &Match| {
        outer.span.start <= inner.span.start
            && inner.span.end <= outer.span.end
            && outer.span != inner.span
            && (outer.meaning < Common
                || outer.meaning == Common && !matches!(care, Care::Lenient(_))
                || !SIZES.contains(&inner.meaning))
    };
    let shown = |inner: &&Match| !bearing.clone().any(|outer| hides(outer, inner));
    bearing.clone().filter(shown).collect()
}

/// "Too low try higher" says two things.
fn parts(matches: &[&Match], length: usize) -> Vec<Range<usize>> {
    let sizes = matches
        .iter()
        .filter(|found| SIZES.contains(&found.meaning));
    let is_between = |at| {
        sizes.clone().any(|size| size.span.end <= at)
            && sizes.clone().any(|size| size.span.start >= at)
    };
    let cuts = matches
        .iter()
        .filter(|found| matches!(found.meaning, And | Order) && is_between(found.span.start));
    let cuts: Vec<_> = [0]
        .into_iter()
        .chain(cuts.map(|cut| cut.span.start))
        .chain([length])
        .collect();
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

struct Part<'a> {
    words: &'a [Word],
    span: Range<usize>,
    matches: Vec<&'a Match>,
}

impl Part<'_> {
    fn all(&self, meanings: &[Meaning]) -> impl DoubleEndedIterator<Item = &Match> {
        self.matches
            .iter()
            .copied()
            .filter(|found| meanings.contains(&found.meaning))
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.all(&[meaning]).next().is_some()
    }

    fn knows(&self, mut places: Range<usize>) -> bool {
        let is_matched = |at| self.matches.iter().any(|found| found.span.contains(&at));
        places.all(|at| at >= self.span.end || !self.words[at].has_letters() || is_matched(at))
    }

    fn compares_with_a_number(&self) -> bool {
        self.all(&[ThanGuess]).any(|found| {
            self.words[found.span.clone()]
                .iter()
                .any(|word| word.text == "#")
        })
    }

    fn hint(&self, verb_last: bool, care: Care) -> Option<Hint> {
        let is_outright = self.has(Higher) || self.has(Lower);
        let sizes = if is_outright {
            &SIZES[..2]
        } else {
            &SIZES[2..]
        };
        let is_large = |size: &Match| matches!(size.meaning, Higher | Large | Larger);
        let size = self.all(sizes).next_back()?;
        if self.has(Denial)
            || self
                .all(sizes)
                .any(|other| is_large(other) != is_large(size))
        {
            return None;
        }
        // "Smaller number" may tell what was guessed, or what to guess.
        let is_loose = !is_outright
            && self
                .all(&[Guess, Secret, It, Order, ThanGuess, ThanSecret])
                .next()
                .is_none()
            && self.words[size.span.end..self.span.end]
                .iter()
                .any(Word::has_letters)
            && self.knows(self.span.clone());
        match care {
            Care::Strict if is_loose => return None,
            Care::Lenient(hint) if is_loose => return Some(hint),
            _ => {}
        }
        // So may "the number is smaller", though it is far likelier to tell of the secret.
        let is_unnamed = self
            .all(&[Guess, Secret, Order, ThanGuess, ThanSecret])
            .next()
            .is_none()
            && self.all(&[It]).any(|it| it.span.len() > 1)
            && matches!(size.meaning, Larger | Smaller);
        let is_whole =
            care != Care::Strict || !is_unnamed && self.knows(size.span.end..self.span.end);
        let is_about_guess = match (
            self.is_about_guess(size, verb_last).filter(|_| is_whole),
            care,
        ) {
            _ if is_outright => false,
            (Some(is_about_guess), _) => is_about_guess,
            (None, Care::Lenient(hint)) if self.has(That) => return Some(hint),
            (None, Care::Lenient(_)) => self.seems_about_guess(size),
            (None, _) => return None,
        };
        Some(if is_large(size) == is_about_guess {
            Hint::Lower
        } else {
            Hint::Higher
        })
    }

    /// The first thing that is named is the subject.
    fn seems_about_guess(&self, size: &Match) -> bool {
        let first = self
            .all(&[Guess, Secret, It, Order])
            .min_by_key(|found| found.span.start);
        first.map_or(matches!(size.meaning, Large | Small), |first| {
            first.meaning == Guess
        })
    }

    fn is_about_guess(&self, size: &Match, verb_last: bool) -> Option<bool> {
        let before = |meaning| {
            let ends = self
                .matches
                .iter()
                .filter(|found| found.meaning == meaning && found.span.start < size.span.start);
            ends.map(|found| found.span.clone()).next_back()
        };
        let [guess, secret, it, order] = [Guess, Secret, It, Order].map(before);
        let is_ordered = order.as_ref().is_some_and(|order| {
            guess
                .as_ref()
                .is_none_or(|guess| guess.start <= order.start)
        });
        match (self.has(ThanGuess), self.has(ThanSecret)) {
            (true, false) => {
                return (guess.is_none() || is_ordered || secret.is_some()).then_some(false);
            }
            (false, true) => return (secret.is_none() && !is_ordered).then_some(true),
            (true, true) => return None,
            // "High score" is about something else.
            _ if !self.knows(size.span.end..size.span.end + 1) => return None,
            _ => {}
        }
        let compares = matches!(size.meaning, Larger | Smaller);
        if is_ordered || verb_last && self.has(Order) {
            return (is_ordered || guess.is_none()).then_some(false);
        }
        match (guess, secret) {
            // "Your guess is off it is higher" has two subjects.
            (Some(guess), None) => (order.is_none()
                && (!compares || it.is_none_or(|it| it.start <= guess.end)))
            .then_some(true),
            (None, Some(_)) => compares.then_some(false),
            (Some(_), Some(_)) => None,
            // A verb of the guess may follow: "a larger number you typed".
            _ if compares && (self.has(That) || verb_last && self.has(Guess)) => None,
            // Alone, "high" describes the guess and "higher" the secret.
            _ => self
                .knows(self.span.start..size.span.start)
                .then_some(!compares),
        }
    }
}
