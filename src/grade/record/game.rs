//! One game within a run, and what its hints leave.

use std::collections::BTreeSet;

use guess_cli::game::Bounds;
use serde::{Deserialize, Serialize};

pub use crate::grade::hint::Hint;

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Move {
    pub guess: i64,
    /// What the reply does mean, whatever its words say.
    pub hint: Option<Hint>,
    /// Its exchange.
    pub at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum End {
    /// The secret ended the game, or another number was greeted as if it were the secret.
    Won,
    Lost,
    /// It crashed, or left the game in a way that we could not make out.
    Unclear,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Game {
    #[serde(with = "stored_bounds")]
    pub bounds: Bounds,
    /// The exchange that asked for the first guess.
    pub start: usize,
    /// Guesses that the game should count.
    pub moves: Vec<Move>,
    pub end: Option<End>,
    /// The secret, if the games of this setup have pinned it down.
    pub secret: Option<i64>,
}

impl Game {
    pub fn winner(&self) -> Option<i64> {
        let last = self.moves.last().filter(|_| self.end == Some(End::Won));
        last.map(|step| step.guess)
    }

    /// The exchange of the last guess.
    pub fn last_at(&self) -> usize {
        self.moves.last().map_or(self.start, |step| step.at)
    }

    /// The moves that the game went on after, or gave a hint to.
    pub fn misses(&self) -> &[Move] {
        let ended = |last: &Move| self.end.is_some() && last.hint.is_none();
        &self.moves[..self.moves.len() - usize::from(self.moves.last().is_some_and(ended))]
    }

    pub fn clues(&self) -> Clues {
        Clues::new(self.bounds, self.misses())
    }

    /// The number of guesses before the first hint, if one came.
    pub fn unhinted(&self) -> Option<usize> {
        self.moves.iter().position(|step| step.hint.is_some())
    }

    /// The numbers that the secret lies between.
    fn span(&self) -> (i64, i64) {
        self.winner()
            .map_or(self.clues().span(), |winner| (winner, winner))
    }

    /// Whether the two games cannot have had the same secret.
    pub fn differs_from(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.span(), other.span());
        let missed = |one: &Self, other: &Self| {
            one.winner()
                .is_some_and(|winner| other.clues().missed(winner))
        };
        ours != theirs && (ours.1 < theirs.0 || theirs.1 < ours.0)
            || missed(self, other)
            || missed(other, self)
    }

    /// Whether the same guesses got the same hints and the same end.
    pub fn went_like(&self, other: &Self) -> bool {
        let moves =
            |game: &Self| Vec::from_iter(game.moves.iter().map(|step| (step.guess, step.hint)));
        moves(self) == moves(other) && self.end == other.end
    }

    /// The chance that another fair secret would have played out the same.
    pub fn likelihood(&self) -> f64 {
        let (low, high) = self.span();
        if low > high {
            1.0
        } else {
            (high - low + 1) as f64 / (self.bounds.width() + 1) as f64
        }
    }
}

/// What wrong guesses tell of one secret.
#[derive(Clone, Debug)]
pub struct Clues {
    bounds: Bounds,
    /// The highest guess that was too low, and the lowest that was too high.
    pub floor: Option<Move>,
    pub ceiling: Option<Move>,
    missed: BTreeSet<i64>,
}

impl Clues {
    pub fn new(bounds: Bounds, misses: &[Move]) -> Self {
        let hinted = |hint| {
            misses
                .iter()
                .copied()
                .filter(move |step| step.hint == Some(hint))
        };
        Self {
            bounds,
            floor: hinted(Hint::Higher).max_by_key(|step| step.guess),
            ceiling: hinted(Hint::Lower).min_by_key(|step| step.guess),
            missed: misses.iter().map(|step| step.guess).collect(),
        }
    }

    /// The numbers of the range that the hints leave, which may be none.
    pub fn span(&self) -> (i64, i64) {
        let (min, max) = (self.bounds.min(), self.bounds.max());
        (
            self.floor.map_or(min, |step| step.guess + 1),
            self.ceiling.map_or(max, |step| step.guess - 1),
        )
    }

    pub fn missed(&self, guess: i64) -> bool {
        self.missed.contains(&guess)
    }

    /// Whether the secret could be this number, in the range or not.
    pub fn allows(&self, number: i64) -> bool {
        !self.missed(number)
            && self.floor.is_none_or(|step| step.guess < number)
            && self.ceiling.is_none_or(|step| number < step.guess)
    }

    /// The numbers that are left, from the middle one outwards.
    pub fn candidates(&self) -> impl Iterator<Item = i64> {
        let (low, high) = self.span();
        let middle = low.midpoint(high);
        let outwards = (0..=high - low).flat_map(move |step| [middle - step, middle + step + 1]);
        outwards.filter(move |&guess| (low..=high).contains(&guess) && !self.missed(guess))
    }

    /// The secret, once only one number is left between two hints.
    pub fn cornered(&self) -> Option<i64> {
        let (floor, ceiling) = self.floor.zip(self.ceiling)?;
        (ceiling.guess - floor.guess == 2).then_some(floor.guess + 1)
    }

    /// Whether a number is too low and the same or a lower one too high.
    pub fn is_contradicted(&self) -> bool {
        self.floor
            .zip(self.ceiling)
            .is_some_and(|(floor, ceiling)| floor.guess >= ceiling.guess)
    }

    /// Whether one number is too low and the next too high.
    pub fn is_pinched(&self) -> bool {
        self.floor
            .zip(self.ceiling)
            .is_some_and(|(floor, ceiling)| floor.guess + 1 == ceiling.guess)
    }

    /// The hint that puts the secret outside the range.
    pub fn stray(&self) -> Option<Move> {
        let above = self
            .floor
            .filter(|step| step.guess >= self.bounds.max() && self.ceiling.is_none());
        above.or(self
            .ceiling
            .filter(|step| step.guess <= self.bounds.min() && self.floor.is_none()))
    }
}

/// The number that lies `percent` of the way through the range.
pub fn along(bounds: Bounds, percent: u64) -> i64 {
    bounds
        .min()
        .saturating_add_unsigned(bounds.width() * percent / 100)
}

/// Bounds as a pair of numbers.
pub(super) mod stored_bounds {
    use guess_cli::game::Bounds;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    pub fn serialize<S: Serializer>(bounds: &Bounds, to: S) -> Result<S::Ok, S::Error> {
        (bounds.min(), bounds.max()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Bounds, D::Error> {
        let (min, max) = Deserialize::deserialize(from)?;
        Bounds::new(min, max).ok_or_else(|| de::Error::custom("the bounds are reversed"))
    }
}
