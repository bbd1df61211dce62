//! The game of the CSC100 handout.

use super::round::{Next, Round};
use super::{Answer, Bounds, EndReason, Event, Host, Number, Question, Rejection};

const EXIT_VALUE: i64 = -1;
pub(super) const MAX_GAMES: u32 = 4;
pub(super) const HINT_THRESHOLD: u32 = 5;

/// The widest range whose repeats fit the bit set.
pub(super) const MAX_NUMBERS: usize = 1024;

/// A negative bound would let the range take in the exit value.
pub(super) fn allows(bounds: Bounds) -> bool {
    bounds.min() >= 0 && bounds.width() < MAX_NUMBERS as u64
}

#[derive(Clone, Debug)]
pub(super) struct Csc100 {
    max_games: u32,
    hint_threshold: u32,
    /// A bit for each number guessed in this game, from the lower bound up.
    tried: [u8; MAX_NUMBERS / 8],
}

impl Csc100 {
    pub fn new(max_games: u32, hint_threshold: u32) -> Self {
        Self {
            max_games,
            hint_threshold,
            tried: [0; _],
        }
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn guess(&mut self, answer: Answer<'_>, round: &mut Round, host: &mut impl Host) -> Next {
        if answer.number().and_then(Number::to_i64) == Some(EXIT_VALUE) {
            let (secret, count) = round.lose(host);
            host.emit(Event::GaveUp { secret, count });
            return self.after_game(round);
        }
        let Some((guess, value)) = round.in_range(answer, host) else {
            return round.ask();
        };
        if !self.is_new(value.abs_diff(round.bounds.min()) as usize) {
            round.reject(answer, Rejection::Repeated, host);
            return round.ask();
        }
        match round.guess(guess, round.count >= self.hint_threshold, host) {
            Some(_) => self.after_game(round),
            None => round.ask(),
        }
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn again(&mut self, answer: Answer<'_>, round: &mut Round, host: &mut impl Host) -> Next {
        match answer.yes_or_no() {
            Some(true) => {
                self.tried.fill(0);
                round.start(round.bounds, None, host)
            }
            Some(false) => Next::End(EndReason::Declined),
            None => {
                round.reject(answer, Rejection::NotYesOrNo, host);
                Next::Ask(Question::PlayAgain)
            }
        }
    }

    /// Marks a number as tried, and tells whether this is the first time.
    fn is_new(&mut self, offset: usize) -> bool {
        let (byte, bit) = (&mut self.tried[offset / 8], 1 << (offset % 8));
        let new = *byte & bit == 0;
        *byte |= bit;
        new
    }

    fn after_game(&self, round: &Round) -> Next {
        if round.tally.played < self.max_games {
            Next::Ask(Question::PlayAgain)
        } else {
            Next::End(EndReason::Finished)
        }
    }
}
