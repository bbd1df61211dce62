//! Reads each of a program's messages beside those of the cases that the examples answer otherwise.

use super::figures::Line;
use super::message::{self, Reading};
use super::pair::Pair;
use super::sample::Sample;
use crate::grade::fit::Game;
use crate::grade::hint::Sense;
use crate::grade::judge::case::Case;
use crate::grade::rubric::Example;

/// A program, and all the examples that it is held to.
pub struct Trial<'a> {
    pub game: Option<&'a Game<'a>>,
    pub case: &'a Case<'a>,
    pub rules: &'a [&'a Example],
    pub samples: &'a [Vec<Sample>],
}

impl<'a> Trial<'a> {
    /// The turns that the examples answer otherwise. In a guessing game only the last count, since its checks see to hints.
    pub fn rivals<'p>(&self, pair: &Pair<'_>, pairs: &'p [Pair<'a>]) -> Vec<&'p Pair<'a>> {
        let is_alone = self.game.is_some() || self.samples[pair.rule].len() > 1;
        let is_last = |pair: &Pair<'_>| self.game.is_none() || pair.later.is_empty();
        let ends_alike = |other: &Pair<'_>| {
            pair.wanted.ends()
                && other.wanted.ends()
                && pair.message == other.message
                && !message::is_alike(pair.wanted, other.wanted)
        };
        // Text that is spelled out needs no reading.
        let is_spelled = |other: &Pair<'_>| {
            let has_one = |line: &&Line| {
                self.rules[pair.rule]
                    .spells
                    .iter()
                    .any(|text| line.text.contains(text))
            };
            message::apart(pair.wanted, other.wanted)
                .last()
                .is_some_and(has_one)
        };
        let is_rival = |other: &&Pair<'_>| {
            !is_spelled(other)
                && (!is_alone || other.rule == pair.rule)
                && is_last(pair)
                && is_last(other)
                && (message::are_rivals(pair.wanted, other.wanted) || ends_alike(other))
        };
        pairs.iter().filter(is_rival).collect()
    }

    /// The gravest reading of the program's message, and the rival that gives it. The teacher's word for it counts first.
    pub fn reading<'p>(
        &self,
        pair: &Pair<'_>,
        pairs: &'p [Pair<'a>],
    ) -> Option<(Reading, &'p Pair<'a>)> {
        let (rivals, words) = (self.rivals(pair, pairs), &self.case.spec.words);
        let sense = words.sense(pair.phrase(&rivals)?);
        let read = |rival: &Pair<'_>| match (
            message::read(
                pair.said(),
                rival.said(),
                self.rules[pair.rule].compare,
                words,
            ),
            &sense,
        ) {
            (Reading::Unread | Reading::Mixed, Some(Sense::Line { means }))
                if pair
                    .wanted
                    .lines
                    .iter()
                    .any(|line| line.shape == Line::new(means).shape) =>
            {
                Reading::Right
            }
            (Reading::Unread | Reading::Mixed, Some(Sense::Line { .. })) => Reading::Wrong,
            (reading, _) => reading,
        };
        rivals
            .into_iter()
            .map(|rival| (read(rival), rival))
            .max_by_key(|(reading, _)| *reading)
    }

    /// Whether the program answers alike and apart just as the examples do, and all its other messages are read.
    pub fn is_the_one_left(&self, pair: &Pair<'_>, pairs: &[Pair<'a>]) -> bool {
        let is_same = |other: &Pair<'_>| other.said().is_worded_like(pair.said());
        let reading = |rival: &&Pair<'_>| self.reading(rival, pairs).map(|(reading, _)| reading);
        // The outcomes of a draw are told apart among themselves.
        let is_read = |rival: &&Pair<'_>| {
            reading(rival) != Some(Reading::Unread)
                || rival.rule != pair.rule && self.samples[rival.rule].len() > 1
        };
        let rivals = self.rivals(pair, pairs);
        let mut alike = pairs.iter().filter(|other| {
            other.wanted.question == pair.wanted.question
                && message::is_alike(other.wanted, pair.wanted)
        });
        rivals.iter().all(|rival| !is_same(rival) && is_read(rival))
            && rivals
                .iter()
                .any(|rival| reading(rival) == Some(Reading::Right))
            && alike.all(|other| other.message.is_none() || is_same(other))
    }
}
