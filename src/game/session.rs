//! One sitting at one mode, from the first question to the end.

use super::csc100::Csc100;
use super::options::Rules;
use super::range::Range;
use super::round::{Next, Round};
use super::{
    Answer, Bounds, EndReason, Event, Host, Options, Question, Rank, classic, leaderboard,
};

#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    round: Round,
    next: Next,
}

#[derive(Clone, Debug)]
enum Game {
    Csc100(Csc100),
    Range(Range),
    Classic,
    Leaderboard(Rank),
}

impl Session {
    /// Plays up to the first question.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn start(options: &Options<'_>, host: &mut impl Host) -> Self {
        let mut session = Self::new(&options.rules);
        session.begin(host);
        session
    }

    // Apart from `begin`, so that its copies are off the Uno's stack by the
    // time that a secret is drawn.
    #[cfg_attr(target_arch = "avr", inline(never))]
    fn new(rules: &Rules) -> Self {
        let (game, bounds) = match *rules {
            Rules::Csc100 {
                bounds,
                max_games,
                hint_threshold,
            } => (Game::Csc100(Csc100::new(max_games, hint_threshold)), bounds),
            Rules::Range { min, max, chances } => {
                (Game::Range(Range::new(min, max, chances)), Bounds::USUAL)
            }
            Rules::Classic(bounds) => (Game::Classic, bounds),
            Rules::Leaderboard(bounds, rank) => (Game::Leaderboard(rank), bounds),
        };
        let round = Round::new(bounds);
        let next = round.ask();
        Self { game, round, next }
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    fn begin(&mut self, host: &mut impl Host) {
        let next = match &mut self.game {
            Game::Range(range) => range.proceed(&mut self.round, host),
            _ => self.round.start(self.round.bounds, None, host),
        };
        self.proceed(next, host);
    }

    /// Plays up to the next question. An answer after the end is ignored.
    #[cfg_attr(target_arch = "avr", inline(never))]
    pub fn answer(&mut self, answer: Answer<'_>, host: &mut impl Host) {
        let Next::Ask(question) = self.next else {
            return;
        };
        host.emit(Event::Answered(answer));
        let round = &mut self.round;
        let next = match (&mut self.game, question) {
            (Game::Csc100(game), Question::PlayAgain) => game.again(answer, round, host),
            (Game::Csc100(game), _) => game.guess(answer, round, host),
            (Game::Range(game), Question::Guess(_)) => game.guess(answer, round, host),
            (Game::Range(game), _) => game.bound(answer, round, host),
            (Game::Classic, _) => classic::guess(answer, round, host),
            (Game::Leaderboard(rank), _) => leaderboard::guess(*rank, answer, round, host),
        };
        self.proceed(next, host);
    }

    /// Ends the session because no more answers will come. The game in hand
    /// counts as played only if a guess was counted in it.
    pub fn stop(&mut self, reason: EndReason, host: &mut impl Host) {
        if self.ended().is_none() {
            if self.round.count != 0 {
                self.round.lose(host);
            }
            self.proceed(Next::End(reason), host);
        }
    }

    pub fn ended(&self) -> Option<EndReason> {
        match self.next {
            Next::Ask(_) => None,
            Next::End(reason) => Some(reason),
        }
    }

    fn proceed(&mut self, next: Next, host: &mut impl Host) {
        self.next = next;
        let tally = self.round.tally;
        host.emit(match next {
            Next::Ask(question) => Event::Asked(question),
            Next::End(reason) => Event::Ended { reason, tally },
        });
    }
}
