//! One game as it is played, and what its hints leave.

use std::collections::BTreeSet;

use guess_cli::game::Bounds;

use crate::grade::hint::Hint;
use crate::grade::turn::Turn;

#[derive(Clone, Debug)]
pub struct Move {
    pub guess: i64,
    pub reply: Turn,
    /// What the reply does mean, whatever its words say.
    pub hint: Option<Hint>,
}

/// A copy can be played on in another way.
#[derive(Clone, Debug)]
pub struct Round {
    /// It asks for the first guess.
    pub start: Turn,
    pub bounds: Bounds,
    pub secret: Option<i64>,
    pub moves: Vec<Move>,
    /// Where it takes its next guess, unless it is over.
    pub next: Option<Turn>,
}

impl Round {
    pub fn is_over(&self) -> bool {
        self.next.is_none()
    }

    /// Whether the last guess was the secret, whatever the program made of it.
    pub fn is_won(&self) -> bool {
        self.moves
            .last()
            .is_some_and(|last| Some(last.guess) == self.secret)
    }

    /// The reply to the last guess.
    pub fn last(&self) -> &Turn {
        self.moves.last().map_or(&self.start, |last| &last.reply)
    }

    pub fn misses(&self) -> &[Move] {
        &self.moves[..self.moves.len() - usize::from(self.is_won())]
    }

    pub fn clues(&self) -> Clues {
        Clues::new(self.bounds, self.misses())
    }

    /// The number of guesses before the first hint, if one came.
    pub fn unhinted(&self) -> Option<usize> {
        self.misses().iter().position(|step| step.hint.is_some())
    }

    /// A new guess that is wrong, as surely as we know. It closes in from both sides, since some games refuse what
    /// their hints have ruled out, and leaves the ends to the last, since some refuse those.
    pub fn wrong_guess(&self, within: Bounds) -> Option<i64> {
        let (clues, min, max) = (self.clues(), within.min(), within.max());
        let inwards = (1..=((max - min) / 2).min(MOST_GUESSES as i64))
            .flat_map(|step| [min + step, max - step]);
        let mut new = inwards
            .chain([min, max])
            .filter(|&guess| !clues.missed(guess) && Some(guess) != self.secret);
        new.clone()
            .find(|&guess| clues.allows(guess))
            .or(new.next())
    }
}

/// No game is played for longer than this, which lets a range of 100 be scanned with no hints.
pub const MOST_GUESSES: usize = 150;

/// Each step out of the range is this much longer than the last, so that a few reach any number.
const STRIDE: i64 = 8;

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
        let hinted = |hint| misses.iter().filter(move |step| step.hint == Some(hint));
        Self {
            bounds,
            floor: hinted(Hint::Higher).max_by_key(|step| step.guess).cloned(),
            ceiling: hinted(Hint::Lower).min_by_key(|step| step.guess).cloned(),
            missed: misses.iter().map(|step| step.guess).collect(),
        }
    }

    fn ends(&self) -> [Option<i64>; 2] {
        [&self.floor, &self.ceiling].map(|end| Some(end.as_ref()?.guess))
    }

    pub fn missed(&self, guess: i64) -> bool {
        self.missed.contains(&guess)
    }

    /// Whether the secret could be this number, in the range or not.
    pub fn allows(&self, number: i64) -> bool {
        let [floor, ceiling] = self.ends();
        !self.missed(number)
            && floor.is_none_or(|floor| floor < number)
            && ceiling.is_none_or(|ceiling| number < ceiling)
    }

    /// The guess that halves what is left or, once the hints lead out of the range, goes further out.
    pub fn next_guess(&self) -> Option<i64> {
        let ([floor, ceiling], min, max) = (self.ends(), self.bounds.min(), self.bounds.max());
        let beyond = |guess: i64| {
            Some(guess).filter(|&guess| !self.missed(guess) && i32::try_from(guess).is_ok())
        };
        let (low, high) = match (floor, ceiling) {
            (Some(floor), None) if floor >= max => {
                return beyond(floor + 1 + (floor - max) * STRIDE);
            }
            (None, Some(ceiling)) if ceiling <= min => {
                return beyond(ceiling - 1 - (min - ceiling) * STRIDE);
            }
            _ => (
                floor.map_or(min, |floor| floor + 1),
                ceiling.map_or(max, |ceiling| ceiling - 1),
            ),
        };
        let middle = low.midpoint(high);
        let mut outwards = (0..=high - low).flat_map(|step| [middle - step, middle + step + 1]);
        outwards.find(|&guess| (low..=high).contains(&guess) && !self.missed(guess))
    }

    /// How far the lowest guess that was too high lies above the highest that was too low. With 2 the secret
    /// is between them, with 1 no number wins, and with less the hints contradict each other.
    pub fn gap(&self) -> Option<i64> {
        let [floor, ceiling] = self.ends();
        Some(ceiling? - floor?)
    }
}

/// Where the first two secrets are aimed, as percentages of the range. They are clear of its ends and of its
/// middle, and differ in a range of five too.
pub const AIMS: [u64; 2] = [61, 36];

/// The number that lies `percent` of the way through the range.
pub fn along(bounds: Bounds, percent: u64) -> i64 {
    bounds
        .min()
        .saturating_add_unsigned(bounds.width() * percent / 100)
}
