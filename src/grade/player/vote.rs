//! Works out which reply means which way, from replies to guesses at the two ends.
//!
//! A probe can be on the wrong side of the secret by luck, so majorities decide.

use std::collections::{BTreeMap, BTreeSet};

use guess_cli::game::Hint;

use super::hints::{Hints, Key, Said, by_words, opposite, tokens};
use super::talk::Log;
use crate::grade::rubric::Words;

const TRUTHS: [Hint; 2] = [Hint::Higher, Hint::Lower];

/// The reply to a guess at one end of the range.
#[derive(Clone, Debug)]
pub struct Sample {
    pub guess: i64,
    pub truth: Hint,
    pub clauses: Vec<String>,
    /// The shape of the last line, if the game went on.
    pub prompt: Option<String>,
    pub log: Log,
}

pub struct Vote<'a> {
    samples: &'a [Sample],
    words: &'a Words,
    constant: BTreeSet<String>,
}

impl<'a> Vote<'a> {
    pub fn new(samples: &'a [Sample], words: &'a Words) -> Self {
        let mut open = samples.iter().filter(|sample| sample.prompt.is_some());
        let first = open.next().into_iter().flat_map(|sample| &sample.clauses);
        let mut constant: BTreeSet<_> = first.cloned().collect();
        open.for_each(|sample| constant.retain(|clause| sample.clauses.contains(clause)));
        Self {
            samples,
            words,
            constant,
        }
    }

    /// Whether the words of each kind of reply have said one thing, twice or more.
    pub fn is_unanimous(&self) -> bool {
        let [low, high] = TRUTHS.map(|truth| self.readings(truth));
        let agree = |readings: &[Hint]| {
            readings.len() >= 2 && readings.iter().all(|other| *other == readings[0])
        };
        agree(&low) && agree(&high) && low[0] != high[0]
    }

    /// `plain` holds replies that came too early to have a hint.
    pub fn conclude(
        &self,
        plain: &[Vec<String>],
        prompts: &BTreeSet<String>,
        warm_up: usize,
    ) -> Hints {
        let said: Vec<_> = TRUTHS
            .iter()
            .filter_map(|&truth| self.said(truth))
            .collect();
        let marks = TRUTHS.map(|truth| self.typical(truth, |sample| tokens(&sample.clauses)));
        let replies =
            TRUTHS.map(|truth| self.typical(truth, |sample| [sample.clauses.clone()].into()));
        let all_readings = TRUTHS.map(|truth| self.readings(truth)).concat();

        let (key, said) = match said.iter().map(|said| said.words).collect::<Vec<_>>()[..] {
            [Some(low), Some(high)] if low != high => (
                Key::Words {
                    reversed: low == Hint::Lower,
                },
                said,
            ),
            _ if marks.iter().any(|marks| !marks.is_empty()) => (Key::Marks(marks), said),
            _ if replies.iter().all(|replies| !replies.is_empty()) => (Key::Marks(marks), said),
            // The probes told us nothing, yet both hints were given: the words must do.
            _ if TRUTHS.iter().all(|hint| all_readings.contains(hint)) => {
                (Key::Words { reversed: false }, Vec::new())
            }
            _ => (Key::None, Vec::new()),
        };
        let second = self.samples.iter().take(2).next_back();
        let mut hints = Hints {
            key,
            known: BTreeMap::new(),
            constant: self.constant.clone(),
            prompts: prompts.clone(),
            warm_up,
            said,
            example: second.map(|sample| sample.log.clone()).unwrap_or_default(),
        };
        for sample in self.samples.iter().filter(|sample| sample.prompt.is_some()) {
            let voted = replies
                .iter()
                .position(|replies| replies.contains(&sample.clauses));
            let meaning = hints
                .read(&sample.clauses, self.words)
                .or(voted.map(|at| TRUTHS[at]));
            // A lucky win in words that we do not know must not pass for an ordinary reply.
            let alike = self
                .samples
                .iter()
                .filter(|other| other.clauses == sample.clauses);
            if meaning.is_some() || alike.count() * 3 > self.samples.len() {
                hints.known.insert(sample.clauses.clone(), meaning);
                hints.prompts.extend(sample.prompt.clone());
            }
        }
        // In words that we do not know at all, an early reply may be a hint that came too soon.
        let some_known = hints.said.iter().any(|said| said.words.is_some());
        for reply in plain {
            if some_known || !hints.known.contains_key(reply) {
                hints.known.insert(reply.clone(), None);
            }
        }
        hints
    }

    fn of(&self, truth: Hint) -> impl Iterator<Item = &Sample> {
        self.samples
            .iter()
            .filter(move |sample| sample.truth == truth)
    }

    fn reading(&self, sample: &Sample) -> Option<Hint> {
        by_words(&sample.clauses, &self.constant, self.words)
    }

    fn readings(&self, truth: Hint) -> Vec<Hint> {
        self.of(truth)
            .filter_map(|sample| self.reading(sample))
            .collect()
    }

    /// What the words say in over two thirds of the replies that say anything.
    fn said(&self, truth: Hint) -> Option<Said> {
        let readings = self.readings(truth);
        let share = |hint: &Hint| readings.iter().filter(|reading| *reading == hint).count();
        let words = TRUTHS
            .into_iter()
            .find(|hint| share(hint) * 3 > readings.len() * 2);
        // One stray reply among many that we cannot read says nothing of the rest.
        let words = words.filter(|_| readings.len() * 3 >= self.of(truth).count());
        let typical = self
            .of(truth)
            .filter(|sample| self.reading(sample) == words);
        let Sample { guess, log, .. } = typical.min_by_key(|sample| sample.log.latest())?.clone();
        Some(Said {
            truth,
            words,
            guess,
            log,
        })
    }

    /// Those of `items` that three in four replies of this kind have, and few of the other kind.
    fn typical<T: Ord>(&self, truth: Hint, items: impl Fn(&Sample) -> BTreeSet<T>) -> BTreeSet<T> {
        let [own, other] =
            [truth, opposite(truth)].map(|truth| self.of(truth).map(&items).collect::<Vec<_>>());
        let count =
            |among: &[BTreeSet<T>], item: &T| among.iter().filter(|set| set.contains(item)).count();
        let typical = |item: &T| {
            count(&own, item) * 4 >= own.len() * 3 && count(&other, item) * 4 < other.len()
        };
        self.of(truth).flat_map(&items).filter(typical).collect()
    }
}
