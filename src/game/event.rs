//! What a session tells its caller, and what it needs from it.

use super::{Answer, Bounds, Number, Scores, Table};

/// The caller of a session, which owns randomness, storage and output.
pub trait Host {
    /// The secret for the next game.
    fn secret(&mut self, bounds: Bounds) -> i64;

    /// Notes a game that is over, and returns the table with it in. It is
    /// called before the event that announces the result.
    fn record(&mut self, bounds: Bounds, outcome: Outcome) -> Table;

    fn emit(&mut self, event: Event<'_>);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won { score: u16 },
    NotWon,
}

/// `count` is the number of guesses counted so far in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    GameStarted {
        /// Counted from 1.
        game: u32,
        bounds: Bounds,
        chances: Option<u32>,
    },
    /// The session now waits for an answer.
    Asked(Question),
    /// An answer came; what it brought about follows.
    Answered(Answer<'a>),
    /// The answer cost no guess.
    Rejected {
        answer: Answer<'a>,
        why: Rejection,
        count: u32,
    },
    Missed {
        guess: Number<'a>,
        hint: Option<Hint>,
        count: u32,
    },
    Won {
        secret: i64,
        count: u32,
    },
    GaveUp {
        secret: i64,
        count: u32,
    },
    OutOfChances {
        secret: i64,
        count: u32,
    },
    Ranked {
        ranking: &'a Scores,
        /// The player's index in `ranking`.
        you: Option<usize>,
        recent: &'a Scores,
    },
    /// A person gets [`PAUSE_MILLIS`](super::PAUSE_MILLIS) to read the table.
    Paused,
    /// Always the last event.
    Ended {
        reason: EndReason,
        tally: Tally,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    LowerBound,
    UpperBound,
    Guess(Bounds),
    PlayAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    NotANumber,
    TooSmall,
    TooBig,
    Repeated,
    NotYesOrNo,
    /// A bound beyond 64 bits.
    DoesNotFit,
    BoundsReversed,
}

/// Where the secret lies, seen from the guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Higher,
    Lower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    /// The last game that the mode allows is over.
    Finished,
    /// The player would not play again.
    Declined,
    EndOfInput,
    /// See [`MAX_RUN`](super::MAX_RUN).
    RunTooLong,
    /// A listed secret lies outside the bounds that the player chose.
    SecretOutOfRange {
        secret: i64,
        bounds: Bounds,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
}

impl Tally {
    /// The winning percentage in tenths, rounded half to even; 0 for no games.
    pub fn per_mille(self) -> u32 {
        let (scaled, played) = (u64::from(self.won) * 1000, u64::from(self.played.max(1)));
        let (tenths, rest) = (scaled / played, scaled % played);
        (tenths + u64::from(2 * rest + tenths % 2 > played)) as u32
    }
}
