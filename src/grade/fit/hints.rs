//! The table of what a program says to a wrong guess, and the reading of other replies by it.

use std::collections::BTreeSet;

use super::opening::Step;
use crate::grade::hint::Hint;
use crate::grade::read::{self, prompts};
use crate::grade::rubric::Words;
use crate::grade::turn::Turn;

/// The reply to a guess that we know to be too low or too high.
#[derive(Clone, Debug)]
pub struct Sample {
    pub guess: i64,
    pub truth: Hint,
    pub reply: Turn,
}

#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// All the wrong guesses that the table is made from.
    pub misses: Vec<Sample>,
    /// The replies to a low and a high guess at the same turn of a game, where the two differ.
    pub pairs: Vec<[Turn; 2]>,
    /// The wrong guesses that come before the first hint.
    pub warm_up: usize,
    /// A later guess got no hint where an earlier did, so it may have answered some other question.
    pub is_out_of_step: bool,
    /// Any wrong guess ends the game.
    pub is_one_chance: bool,
    /// The shapes of the last lines that ask for a guess.
    pub prompts: BTreeSet<String>,
    /// Questions that follow a miss, such as "Guess again? (y/n)", with the answers that go on with the game.
    pub asides: Vec<Step>,
    /// Clauses in every reply, such as the prompt.
    constant: Vec<String>,
    /// Whether its words point the wrong way, if we know them.
    is_reversed: Option<bool>,
    /// The tokens that every reply to a low guess has and no other does, and the same for a high one.
    marks: [BTreeSet<String>; 2],
}

impl Hints {
    /// A table that knows only the first prompt.
    pub fn blank(prompt: &str) -> Self {
        Self {
            prompts: [prompt.into()].into(),
            ..Self::default()
        }
    }

    /// Works out, from the misses and the pairs, how to read other replies.
    pub fn conclude(&mut self) {
        self.constant = self
            .misses
            .first()
            .map_or(Vec::new(), |first| first.reply.clauses.clone());
        self.constant.retain(|clause| {
            self.misses
                .iter()
                .all(|miss| miss.reply.clauses.contains(clause))
        });
        let said = |side: usize| self.pairs.iter().find_map(|pair| self.said(&pair[side]));
        self.is_reversed = match (said(0), said(1)) {
            (low, high) if low == high => None,
            (low, high) => Some(low == Some(Hint::Lower) || high == Some(Hint::Higher)),
        };
        let mut replies = self.pairs.iter().flatten();
        if self.is_reversed.is_none()
            && replies.any(|reply| read::is_warm(&self.own(reply), &Words::default()).is_some())
        {
            self.pairs.clear();
        }
        self.marks = [0, 1].map(|side| {
            let shared = self
                .pairs
                .iter()
                .map(|pair| marks(&pair[side]))
                .reduce(|one, other| &one & &other);
            let others = self
                .pairs
                .iter()
                .flat_map(|pair| marks(&pair[1 - side]))
                .collect();
            &shared.unwrap_or_default() - &others
        });
    }

    pub fn forget_sides(&mut self) {
        self.pairs.clear();
        self.conclude();
    }

    pub fn exist(&self) -> bool {
        !self.pairs.is_empty()
    }

    /// Whether we know the words of both hints.
    pub fn are_both_worded(&self) -> bool {
        self.are_worded()
            && self
                .pairs
                .iter()
                .any(|pair| pair.iter().all(|reply| self.said(reply).is_some()))
    }

    pub fn are_worded(&self) -> bool {
        self.is_reversed.is_some()
    }

    /// A reply less what every miss gets.
    pub fn own(&self, reply: &Turn) -> Vec<String> {
        let mut unmet: BTreeSet<_> = self.constant.iter().collect();
        reply
            .clauses
            .iter()
            .filter(|clause| !unmet.remove(clause))
            .cloned()
            .collect()
    }

    pub fn is_constant(&self, clause: &String) -> bool {
        self.constant.contains(clause)
    }

    /// Where the built-in lexicons say that a reply's words send the player.
    pub fn said(&self, reply: &Turn) -> Option<Hint> {
        read::direction(&self.own(reply), &Words::default())
    }

    /// Where a reply shows that the secret lies.
    pub fn read(&self, reply: &Turn) -> Option<Hint> {
        let is_on = |side: usize| {
            self.pairs
                .iter()
                .any(|pair| pair[side].clauses == reply.clauses)
        };
        let has_marks =
            |side: usize| !self.marks[side].is_empty() && self.marks[side].is_subset(&marks(reply));
        let only =
            |is: &dyn Fn(usize) -> bool| (is(0) != is(1)).then(|| Hint::BOTH[usize::from(is(1))]);
        let worded = || {
            Some(if self.is_reversed? {
                self.said(reply)?.opposite()
            } else {
                self.said(reply)?
            })
        };
        // Where we know the words of both hints, a shared word such as "too" is no sign.
        let is_unread = || {
            self.pairs
                .iter()
                .flatten()
                .any(|reply| self.said(reply).is_none())
        };
        only(&is_on)
            .or_else(worded)
            .or_else(|| only(&has_marks).filter(|_| !self.are_worded() || is_unread()))
    }

    /// The clauses that no miss gets.
    pub fn news(&self, clauses: &[String]) -> Vec<String> {
        let is_new = |clause: &&String| {
            !self
                .misses
                .iter()
                .any(|miss| miss.reply.clauses.contains(clause))
        };
        clauses.iter().filter(is_new).cloned().collect()
    }

    /// Whether this is just what a miss gets.
    pub fn is_ordinary(&self, clauses: &[String]) -> bool {
        self.misses.iter().any(|miss| miss.reply.clauses == clauses)
    }

    /// An offer of another game may end in the same line, such as "Enter:", and has yet to draw its secret.
    pub fn is_prompt(&self, turn: &Turn) -> bool {
        let is_offer = |line: &str| {
            prompts::is_a_spelled_offer(line) && !self.news(&read::clauses(line)).is_empty()
        };
        turn.is_waiting()
            && self.prompts.contains(&turn.prompt)
            && (turn.has_drawn() || !turn.text.lines().any(is_offer))
    }
}

/// Each token, and each pair of neighbours.
fn marks(reply: &Turn) -> BTreeSet<String> {
    let of_clause = |clause: &String| {
        let tokens: Vec<_> = clause.split(' ').collect();
        Vec::from_iter(
            tokens
                .chunks(1)
                .chain(tokens.windows(2))
                .map(|mark| mark.join(" ")),
        )
    };
    reply.clauses.iter().flat_map(of_clause).collect()
}
