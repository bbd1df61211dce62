//! What the four modes share: the game in hand, and the tally of those before it.

use core::cmp::Ordering;

use super::{
    Answer, Bounds, EndReason, Event, Hint, Host, Number, Outcome, Question, Rejection, Table,
    Tally,
};

/// What a session does once an answer has been dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Ask(Question),
    End(EndReason),
}

#[derive(Clone, Debug)]
pub(super) struct Round {
    pub bounds: Bounds,
    secret: i64,
    /// Guesses counted in the game in hand; 0 between games.
    pub count: u32,
    pub tally: Tally,
}

impl Round {
    pub fn new(bounds: Bounds) -> Self {
        Self {
            bounds,
            secret: 0,
            count: 0,
            tally: Tally::default(),
        }
    }

    pub fn start(&mut self, bounds: Bounds, chances: Option<u32>, host: &mut impl Host) -> Next {
        let secret = host.secret(bounds);
        if !bounds.contains(secret) {
            return Next::End(EndReason::SecretOutOfRange { secret, bounds });
        }
        (self.bounds, self.secret) = (bounds, secret);
        host.emit(Event::GameStarted {
            game: self.tally.played.saturating_add(1),
            bounds,
            chances,
        });
        self.ask()
    }

    pub fn ask(&self) -> Next {
        Next::Ask(Question::Guess(self.bounds))
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn reject(&self, answer: Answer<'_>, why: Rejection, host: &mut impl Host) {
        let count = self.count;
        host.emit(Event::Rejected { answer, why, count });
    }

    /// The answer as a number. Anything else is rejected.
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub fn number<'a>(&self, answer: Answer<'a>, host: &mut impl Host) -> Option<Number<'a>> {
        let number = answer.number();
        if number.is_none() {
            self.reject(answer, Rejection::NotANumber, host);
        }
        number
    }

    /// The answer as a number within the bounds. Anything else is rejected.
    pub fn in_range<'a>(
        &self,
        answer: Answer<'a>,
        host: &mut impl Host,
    ) -> Option<(Number<'a>, i64)> {
        let number = self.number(answer, host)?;
        let why = match self.bounds.admit(number) {
            Ok(value) => return Some((number, value)),
            Err(Ordering::Less) => Rejection::TooSmall,
            Err(_) => Rejection::TooBig,
        };
        self.reject(answer, why, host);
        None
    }

    /// Counts a guess. If it wins, returns its score and the table with it in.
    #[cfg_attr(not(target_arch = "avr"), inline(always))]
    pub fn guess(
        &mut self,
        guess: Number<'_>,
        with_hint: bool,
        host: &mut impl Host,
    ) -> Option<(u16, Table)> {
        self.count = self.count.saturating_add(1);
        let (secret, count) = (self.secret, self.count);
        let hint = match guess.compare(secret) {
            Ordering::Less => Hint::Higher,
            Ordering::Greater => Hint::Lower,
            Ordering::Equal => {
                let score = Table::score_of(count);
                self.tally.won = self.tally.won.saturating_add(1);
                let table = self.close(Outcome::Won { score }, host);
                host.emit(Event::Won { secret, count });
                return Some((score, table));
            }
        };
        let hint = with_hint.then_some(hint);
        host.emit(Event::Missed { guess, hint, count });
        None
    }

    /// Ends the game without a win, and returns its secret and count.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn lose(&mut self, host: &mut impl Host) -> (i64, u32) {
        let result = (self.secret, self.count);
        self.close(Outcome::NotWon, host);
        result
    }

    fn close(&mut self, outcome: Outcome, host: &mut impl Host) -> Table {
        self.count = 0;
        self.tally.played = self.tally.played.saturating_add(1);
        host.record(self.bounds, outcome)
    }
}
