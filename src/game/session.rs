//! One sitting at one mode, from the first question to the end.

use super::csc100::Csc100;
use super::options::Rules;
use super::range::Range;
use super::round::{Next, Round};
use super::{Answer, EndReason, Event, Host, Options, Question, Rank, classic, leaderboard};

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
    pub fn start(options: &Options<'_>, host: &mut impl Host) -> Self {
        let mut round = Round::new();
        let (next, game) = match options.rules {
            Rules::Csc100 {
                bounds,
                max_games,
                hint_threshold,
            } => (
                round.start(bounds, None, host),
                Game::Csc100(Csc100::new(max_games, hint_threshold)),
            ),
            Rules::Range { min, max, chances } => {
                let mut range = Range::new(min, max, chances);
                (range.proceed(&mut round, host), Game::Range(range))
            }
            Rules::Classic(bounds) => (round.start(bounds, None, host), Game::Classic),
            Rules::Leaderboard(bounds, rank) => {
                (round.start(bounds, None, host), Game::Leaderboard(rank))
            }
        };
        let mut session = Self { game, round, next };
        session.proceed(next, host);
        session
    }

    /// Plays up to the next question. An answer after the end is ignored.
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
