//! The game in which the player picks the range and gets log2 of its size in chances.

use super::round::{Next, Round};
use super::{Answer, Bounds, EndReason, Event, Host, Question, Rejection};

#[derive(Clone, Debug)]
pub(super) struct Range {
    /// Bounds that the options fix, which are never asked for.
    fixed: (Option<i64>, Option<i64>),
    chosen: (Option<i64>, Option<i64>),
    chances: Option<u32>,
}

impl Range {
    pub fn new(min: Option<i64>, max: Option<i64>, chances: Option<u32>) -> Self {
        Self {
            fixed: (min, max),
            chosen: (min, max),
            chances,
        }
    }

    /// Asks for the bound that is missing, or starts the game.
    pub fn proceed(&mut self, round: &mut Round, host: &mut impl Host) -> Next {
        match (self.chosen.0, self.bounds()) {
            (_, Some(bounds)) => round.start(bounds, Some(self.chances(bounds)), host),
            (None, _) => Next::Ask(Question::LowerBound),
            (Some(_), _) => Next::Ask(Question::UpperBound),
        }
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn bound(&mut self, answer: Answer<'_>, round: &mut Round, host: &mut impl Host) -> Next {
        if let Some(number) = round.number(answer, host) {
            match (number.to_i64(), self.chosen.0) {
                (None, _) => round.reject(answer, Rejection::DoesNotFit, host),
                (min, None) => self.chosen.0 = min,
                (max, Some(_)) => self.chosen.1 = max,
            }
        }
        if matches!(self.chosen, (Some(_), Some(_))) && self.bounds().is_none() {
            round.reject(answer, Rejection::BoundsReversed, host);
            self.chosen = self.fixed;
        }
        self.proceed(round, host)
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn guess(&self, answer: Answer<'_>, round: &mut Round, host: &mut impl Host) -> Next {
        let Some(guess) = round.number(answer, host) else {
            return round.ask();
        };
        if round.guess(guess, true, host).is_none() {
            if round.count < self.chances(round.bounds) {
                return round.ask();
            }
            let (secret, count) = round.lose(host);
            host.emit(Event::OutOfChances { secret, count });
        }
        Next::End(EndReason::Finished)
    }

    fn bounds(&self) -> Option<Bounds> {
        Bounds::new(self.chosen.0?, self.chosen.1?)
    }

    fn chances(&self, bounds: Bounds) -> u32 {
        self.chances.unwrap_or(bounds.chances())
    }
}
