//! Works out which reply means which way, from replies to guesses at the two ends.
//!
//! A probe can be on the wrong side of the secret by luck, so majorities decide.

use std::collections::BTreeSet;

use crate::grade::read::{by_words, congratulates, marks_of, most_said};
use crate::grade::record::{Hint, Hints, Key, Probe};
use crate::grade::rubric::Words;

/// The reply to a probe.
#[derive(Clone, Debug)]
pub struct Sample {
    pub probe: Probe,
    pub clauses: Vec<String>,
    /// The shape of the last line, if the game went on.
    pub prompt: Option<String>,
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
        let [low, high] = Hint::BOTH.map(|truth| self.readings(truth));
        let agree = |readings: &[Hint]| {
            readings.len() >= 2 && readings.iter().all(|other| *other == readings[0])
        };
        agree(&low) && agree(&high) && low[0] != high[0]
    }

    /// Adds to `hints` what the samples show. `plain` holds replies that came too early to have a hint.
    pub fn conclude(&self, mut hints: Hints, plain: &[Vec<String>]) -> Hints {
        let said =
            Hint::BOTH.map(|truth| most_said(self.of(truth).map(|sample| self.reading(sample))));
        let marks = Hint::BOTH.map(|truth| self.typical(truth, |sample| marks_of(&sample.clauses)));
        let replies =
            Hint::BOTH.map(|truth| self.typical(truth, |sample| [sample.clauses.clone()].into()));
        let all_readings = Hint::BOTH.map(|truth| self.readings(truth)).concat();
        hints.key = match said {
            [Some(low), Some(high)] if low != high => Key::Words {
                reversed: low == Hint::Lower,
            },
            _ if marks.iter().any(|marks| !marks.is_empty()) => Key::Marks(marks),
            _ if replies.iter().all(|replies| !replies.is_empty()) => Key::Marks(marks),
            // The probes told us nothing, yet both hints were given: the words must do.
            _ if Hint::BOTH.iter().all(|hint| all_readings.contains(hint)) => {
                Key::Words { reversed: false }
            }
            _ => Key::None,
        };
        let is_final = |sample: &&Sample| {
            let alike = self
                .samples
                .iter()
                .filter(|other| other.prompt.is_none() && other.clauses == sample.clauses);
            let is_miss =
                self.reading(sample).is_some() || !congratulates(&sample.clauses, self.words);
            is_miss && alike.count() * 3 > self.samples.len()
        };
        hints.final_misses = self
            .samples
            .iter()
            .filter(is_final)
            .map(|sample| sample.clauses.clone())
            .collect();
        hints.constant.clone_from(&self.constant);
        hints.probes = self.samples.iter().map(|sample| sample.probe).collect();
        for sample in self.samples.iter().filter(|sample| sample.prompt.is_some()) {
            let voted = replies
                .iter()
                .position(|replies| replies.contains(&sample.clauses));
            let meaning = hints
                .read(&sample.clauses, self.words)
                .or(voted.map(|at| Hint::BOTH[at]));
            // A lucky win in words that we do not know must not pass for an ordinary reply.
            let alike = self
                .samples
                .iter()
                .filter(|other| other.clauses == sample.clauses);
            let is_usual = meaning.is_some() || alike.count() * 3 > self.samples.len();
            if is_usual && !hints.is_ordinary(&sample.clauses) {
                hints.known.push((sample.clauses.clone(), meaning));
                hints.prompts.extend(sample.prompt.clone());
            }
        }
        // In words that we do not know at all, an early reply may be a hint that came too soon.
        for reply in plain {
            if said != [None; 2] || !hints.is_ordinary(reply) {
                hints.known.retain(|(known, _)| known != reply);
                hints.known.push((reply.clone(), None));
            }
        }
        hints
    }

    fn of(&self, truth: Hint) -> impl Iterator<Item = &Sample> {
        self.samples
            .iter()
            .filter(move |sample| sample.probe.truth == truth)
    }

    fn reading(&self, sample: &Sample) -> Option<Hint> {
        by_words(&sample.clauses, &self.constant, self.words)
    }

    fn readings(&self, truth: Hint) -> Vec<Hint> {
        self.of(truth)
            .filter_map(|sample| self.reading(sample))
            .collect()
    }

    /// Those of `items` that three in four replies of this kind have, and few of the other kind.
    fn typical<T: Ord>(&self, truth: Hint, items: impl Fn(&Sample) -> BTreeSet<T>) -> BTreeSet<T> {
        let [own, other] =
            [truth, truth.opposite()].map(|truth| self.of(truth).map(&items).collect::<Vec<_>>());
        let count =
            |among: &[BTreeSet<T>], item: &T| among.iter().filter(|set| set.contains(item)).count();
        let typical = |item: &T| {
            count(&own, item) * 4 >= own.len() * 3 && count(&other, item) * 4 < other.len()
        };
        self.of(truth).flat_map(&items).filter(typical).collect()
    }
}
