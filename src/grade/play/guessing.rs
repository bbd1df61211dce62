//! Making guesses, and seeing when a game is over.

use guess_cli::game::Bounds;

use super::session::{Result, Session};
use crate::grade::check::CheckId;
use crate::grade::read::{self, Reading, Screen, prompts};
use crate::grade::record::{Act, End, Game, Move, Observed, along};

/// No game is played for longer than this, which lets a range of 100 be scanned with no hints.
const MAX_GUESSES: usize = 150;

impl Session<'_> {
    pub fn begin_game(&mut self, bounds: Bounds, secret: Option<i64>) {
        let (hints, last) = (&self.protocol.hints, self.run.last());
        // One secret may skip the loop, and lead straight to what follows a game.
        let is_skipped = self.run.games.is_empty()
            && !hints.prompts.is_empty()
            && !hints.is_prompt(&last.printed)
            && matches!(self.screen(), Screen::Offer | Screen::Pause);
        let end = (is_skipped || !last.is_waiting()).then_some(End::Unclear);
        let start = self.run.latest();
        self.run.games.push(Game {
            bounds,
            start,
            moves: Vec::new(),
            end,
            secret,
        });
    }

    /// The game in hand.
    pub fn game(&self) -> &Game {
        self.run.games.last().expect("a game has been begun")
    }

    /// Notes the secret of the game in hand, which earlier runs have shown.
    pub fn know_secret(&mut self, secret: Option<i64>) {
        let game = self.run.games.last_mut().expect("a game has been begun");
        game.secret = secret;
    }

    pub fn is_over(&self) -> bool {
        self.game().end.is_some()
    }

    /// Whether the game was plainly won or lost.
    pub fn is_finished(&self) -> bool {
        matches!(self.game().end, Some(End::Won | End::Lost))
    }

    /// The secret, if the deal or the hints have given it.
    pub fn secret(&self) -> Option<i64> {
        self.game().secret.or(self.game().clues().cornered())
    }

    /// Makes a guess that the game should count, unless the game is over.
    pub fn guess(&mut self, guess: i64) -> Result {
        if self.is_over() {
            return Ok(());
        }
        let game = self.game();
        let is_invited =
            self.run.games.len() == 1 || !game.moves.is_empty() || self.screen() == Screen::Guess;
        let is_bound = [game.bounds.min(), game.bounds.max()].contains(&guess);
        let act = if is_invited && game.bounds.contains(guess) {
            Act::Guess
        } else {
            Act::Trial
        };
        self.say(act, guess)?;
        let (at, mut reading) = (self.run.latest(), self.reading());
        // "100 is too big" may be a bound refused by mistake, which is no hint.
        if is_bound
            && !reading.is_ordinary
            && self.spec.checks.contains(&CheckId::RangeErrors)
            && !reading.has_moved_on
        {
            (reading.hint, reading.is_ordinary) = (None, !reading.praises);
        }
        if reading.hint.is_some() && !reading.consoles && self.interject()? {
            reading.has_moved_on = self.reading().has_moved_on;
        }
        let end = self
            .has_ended(guess, &reading)
            .then(|| self.how_it_ended(guess, &reading));
        let hint = reading.hint.filter(|_| end != Some(End::Won));
        let game = self.run.games.last_mut().expect("a game has been begun");
        game.moves.push(Move { guess, hint, at });
        game.end = end;
        Ok(())
    }

    fn has_ended(&self, guess: i64, reading: &Reading) -> bool {
        let is_new = !reading.novel.is_empty() && !reading.is_ordinary;
        let could_win = self
            .secret()
            .map_or(self.game().clues().allows(guess), |secret| secret == guess);
        let (game, latest) = (self.game(), self.run.latest());
        let is_limit = |limit| limit == game.moves.len() + 1;
        let is_last = game.bounds == self.protocol.bounds()
            && match self.protocol.limit {
                Observed::Yes(limit) => is_limit(limit),
                Observed::No(_) => false,

                Observed::Unknown => self
                    .protocol
                    .opening
                    .announced_limits()
                    .into_iter()
                    .any(is_limit),
            };
        // A game that starts the next one unasked draws its secret, which no miss did.
        let drew = |at: usize| !self.run.exchanges[at].draws.is_empty();
        let redrew =
            drew(latest) && game.moves.len() > 1 && !game.moves.iter().any(|step| drew(step.at));
        reading.has_moved_on
            || reading.closes
            || (is_new
                && reading.hint.is_none()
                && (could_win || reading.praises || reading.consoles))
            || (is_new
                && (self.screen() == Screen::Question || is_last && self.run.games.len() == 1))
            || (is_new && redrew && !read::figures::integers(&self.run.last().printed).is_empty())
            || (reading.revealed.is_some() && reading.consoles)
    }

    fn how_it_ended(&self, guess: i64, reading: &Reading) -> End {
        let (game, last) = (self.game(), self.run.last());
        let is_greeted = (reading.praises || reading.is_like_a_win) && !reading.consoles;
        let could_win =
            game.clues().allows(guess) && reading.revealed.is_none_or(|secret| secret == guess);
        let is_early = match self.protocol.limit {
            Observed::Yes(limit) => {
                game.moves.len() + 1 < limit && game.bounds == self.protocol.bounds()
            }
            Observed::No(_) => true,
            Observed::Unknown => {
                game.moves.len() < self.survived && game.bounds == self.protocol.bounds()
            }
        };
        let is_miss = self.secret().is_some()
            || !could_win
            || reading.hint.is_some()
            || reading.consoles
            || self.protocol.hints.final_misses.contains(&reading.clauses);
        // A question in mid-game, such as "Want a clue? (y/n)", is no loss.
        let is_aside = matches!(self.screen(), Screen::Question | Screen::Offer)
            && !reading.consoles
            && !reading.closes
            && reading.revealed.is_none()
            && !self
                .protocol
                .end_prompts
                .contains(&read::prompt_shape(&last.printed))
            && !prompts::speaks_of_playing_again(&last.printed);
        if self.secret() == Some(guess) || is_greeted && (could_win || reading.hint.is_none()) {
            End::Won
        } else if read::crash(last).is_some() && !reading.consoles || is_miss && is_aside {
            End::Unclear
        } else if is_miss && !(could_win && reading.praises) {
            End::Lost
        } else if reading.praises || is_early && reading.has_moved_on {
            End::Won
        } else {
            End::Unclear
        }
    }

    /// Distinct guesses to spend before hints begin, on both sides of the middle and clear of the ends.
    pub fn warm_up_guesses(&self, avoid: &[i64]) -> Vec<i64> {
        let (game, clues) = (self.game(), self.game().clues());
        let (low, high) = (along(game.bounds, 12), along(game.bounds, 88));
        let pairs = (0..).map(|step| [low + step, high - step]);
        let guesses = pairs.take_while(|[low, high]| low < high).flatten();
        let guesses = guesses.filter(|&guess| {
            !avoid.contains(&guess) && game.secret != Some(guess) && !clues.missed(guess)
        });
        guesses
            .take(self.protocol.hints.warm_up.saturating_sub(game.moves.len()))
            .collect()
    }

    /// Spends the guesses that bring no hint, on other numbers than these.
    pub fn warm_up(&mut self, avoid: &[i64]) -> Result {
        self.warm_up_guesses(avoid)
            .into_iter()
            .try_for_each(|guess| self.guess(guess))
    }

    /// Guesses as `choose` says, until it has no guess or the game is over.
    pub fn guess_by(&mut self, mut choose: impl FnMut(&Self) -> Option<i64>) -> Result {
        while !self.is_over() && self.game().moves.len() < MAX_GUESSES {
            let Some(guess) = choose(self) else { break };
            self.guess(guess)?;
        }
        Ok(())
    }

    /// Plays as a good player would, who does not know the secret.
    pub fn bisect(&mut self) -> Result {
        self.guess_by(|session| session.game().clues().candidates().next())
    }

    /// Wins in as few guesses as we can, but for the first: a program may treat that one apart.
    pub fn win(&mut self) -> Result {
        if let Some(secret) = self.secret() {
            self.miss_until(usize::from(
                self.protocol.limit().is_none_or(|limit| limit > 2),
            ))?;
            return self.guess(secret);
        }
        self.warm_up(&[])?;
        self.bisect()
    }

    /// Guesses wrong, as surely as we can, until `moves` have been made.
    pub fn miss_until(&mut self, moves: usize) -> Result {
        self.guess_by(|session| {
            (session.game().moves.len() < moves).then(|| session.wrong_guess())?
        })
    }

    /// Types up to `count` numbers outside the range, but not the one that gives up.
    pub fn stray(&mut self, count: usize) -> Result {
        let (min, max) = (self.game().bounds.min(), self.game().bounds.max());
        let numbers = [max + 1, min - 1, min - 51, min - 3, max + 900].into_iter();
        for number in numbers
            .filter(|&number| number.to_string() != self.spec.terms.game.giving_up())
            .take(count)
        {
            self.say(Act::OutsideRange, number)?;
            if self.reading().has_moved_on {
                break;
            }
        }
        Ok(())
    }

    /// Types what gives up, and gets past any pause.
    pub fn give_up(&mut self) -> Result<Screen> {
        self.say(Act::GiveUp, self.spec.terms.game.giving_up())?;
        self.settle()
    }

    fn wrong_guess(&self) -> Option<i64> {
        let (game, clues, secret) = (self.game(), self.game().clues(), self.secret());
        let (min, max) = (game.bounds.min(), game.bounds.max());
        // Hints on both sides leave more to cross-check.
        let is_searching =
            game.moves.len() < 3 && clues.floor.and(clues.ceiling).is_none() && max - min >= 20;
        // 9 catches numbers compared as text. The ends come last, since some programs refuse them.
        let inwards = (1..=((max - min) / 2).min(500)).flat_map(|step| [min + step, max - step]);
        let guesses = [9]
            .into_iter()
            .filter(|&nine| min < nine && nine < max)
            .chain(inwards)
            .chain([min, max]);
        let guesses = guesses.filter(|&guess| !clues.missed(guess));
        let mut wrong = guesses.filter(|&guess| match secret {
            Some(secret) => guess != secret,
            None => !is_searching && !clues.allows(guess),
        });
        // Some games refuse what their hints have ruled out.
        let allowed = wrong.clone().find(|&guess| clues.allows(guess));
        allowed
            .or(wrong.next())
            .or(clues.candidates().next().filter(|_| secret.is_none()))
    }
}
