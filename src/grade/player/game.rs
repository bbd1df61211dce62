//! What is known about one game's secret, from the hints so far.

use guess_cli::game::{Bounds, Hint};

use super::talk::Log;
use crate::grade::halt::Halt;

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub guess: i64,
    pub hint: Option<Hint>,
    /// Its exchange in the log.
    pub at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won,
    Lost,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub bounds: Bounds,
    /// Guesses within the range. If the game was won, the last one won it.
    pub moves: Vec<Move>,
    pub end: Option<End>,
    /// A guess may have been refused, and so not counted.
    pub miscountable: bool,
    /// The exchange that asked for the first guess.
    pub start: usize,
    /// The whole run so far, earlier games included.
    pub log: Log,
}

impl Game {
    fn misses(&self) -> &[Move] {
        let won = usize::from(self.end == Some(End::Won));
        &self.moves[..self.moves.len() - won]
    }

    /// The highest guess that was too low.
    pub fn floor(&self) -> Option<Move> {
        let low = self
            .misses()
            .iter()
            .filter(|step| step.hint == Some(Hint::Higher));
        low.copied().max_by_key(|step| step.guess)
    }

    /// The lowest guess that was too high.
    pub fn ceiling(&self) -> Option<Move> {
        let high = self
            .misses()
            .iter()
            .filter(|step| step.hint == Some(Hint::Lower));
        high.copied().min_by_key(|step| step.guess)
    }

    /// The numbers that the hints leave, which may be none.
    pub fn span(&self) -> (i64, i64) {
        (
            self.floor()
                .map_or(self.bounds.min(), |step| step.guess + 1),
            self.ceiling()
                .map_or(self.bounds.max(), |step| step.guess - 1),
        )
    }

    pub fn missed(&self, guess: i64) -> bool {
        self.misses().iter().any(|step| step.guess == guess)
    }

    /// Whether the secret could be this number, as far as hints tell, in the range or not.
    pub fn allows(&self, number: i64) -> bool {
        !self.missed(number)
            && self.floor().is_none_or(|step| step.guess < number)
            && self.ceiling().is_none_or(|step| number < step.guess)
    }

    /// The middle one of the numbers that are left.
    pub fn best_guess(&self) -> Option<i64> {
        let (low, high) = self.span();
        let middle = low.midpoint(high);
        let outwards = (0..=high - low).flat_map(|step| [middle - step, middle + step]);
        outwards
            .filter(|guess| (low..=high).contains(guess))
            .find(|&guess| !self.missed(guess))
    }

    /// The secret, once only one number is left between two real hints.
    pub fn cornered(&self) -> Option<i64> {
        let (floor, ceiling) = self.floor().zip(self.ceiling())?;
        (ceiling.guess - floor.guess == 2).then_some(floor.guess + 1)
    }

    /// A new guess that the hints have ruled out. The first few catch numbers compared as text.
    pub fn wrong_guess(&self) -> Option<i64> {
        let (min, size) = (self.bounds.min(), self.bounds.width() as i64 + 1);
        // A prime stride visits every number of a range that is not its multiple.
        let spread = (0..size.min(1000)).map(|step| min + (step * 7919 + size / 3) % size);
        let mut guesses = [9, 100, 10, 99].into_iter().chain(spread);
        guesses.find(|&guess| {
            self.bounds.contains(guess) && !self.missed(guess) && !self.allows(guess)
        })
    }

    pub fn secret(&self) -> Option<i64> {
        self.moves
            .last()
            .filter(|_| self.end == Some(End::Won))
            .map(|step| step.guess)
    }

    /// Whether the two games cannot have had the same secret.
    pub fn differs_from(&self, other: &Self) -> bool {
        let span = |game: &Self| game.secret().map_or(game.span(), |secret| (secret, secret));
        let (ours, theirs) = (span(self), span(other));
        ours != theirs && (ours.1 < theirs.0 || theirs.1 < ours.0)
    }

    /// The chance that another fair secret would have played out the same.
    pub fn likelihood(&self) -> f64 {
        let (low, high) = if self.secret().is_some() {
            (0, 0)
        } else {
            self.span()
        };
        (high - low + 1).max(1) as f64 / (self.bounds.width() + 1) as f64
    }

    /// The number of guesses before the first hint, if one came.
    pub fn unhinted(&self) -> Option<usize> {
        self.misses().iter().position(|step| step.hint.is_some())
    }

    /// The reply to the last guess.
    pub fn last_reply(&self) -> &str {
        self.log
            .printed(self.moves.last().map_or(self.start, |step| step.at))
    }

    pub fn fail(&self, reason: impl Into<String>) -> Halt {
        Halt::fail(reason).showing(self.log.evidence(&[]))
    }

    /// A failure that the two closest hints show, with one more move perhaps.
    pub fn fail_with_hints(&self, and: Option<Move>, reason: impl Into<String>) -> Halt {
        self.fail_at(
            [self.floor(), self.ceiling(), and].into_iter().flatten(),
            reason,
        )
    }

    /// A failure that these moves show.
    pub fn fail_at(
        &self,
        moves: impl IntoIterator<Item = Move>,
        reason: impl Into<String>,
    ) -> Halt {
        let focus: Vec<_> = moves.into_iter().map(|step| step.at).collect();
        Halt::fail(reason).showing(self.log.evidence(&focus))
    }
}
