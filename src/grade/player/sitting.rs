//! Playing games in one run of the program.

use guess_cli::game::Bounds;

use super::game::Move;
use super::probes::warm_up_guesses;
use super::talk::Log;
use super::{End, Game, Player, Talk};
use crate::grade::checks::Id;
use crate::grade::halt::Halt;
use crate::grade::read::{self, prompts};

/// No game is played for longer than this, which lets a range of 100 be scanned with no hints.
const MAX_GUESSES: usize = 150;

pub struct Sitting<'a> {
    pub(super) player: &'a Player<'a>,
    pub talk: Talk<'a>,
    /// The game in hand. Its log is filled in by [`Self::played`].
    pub game: Game,
}

impl<'a> Sitting<'a> {
    pub(super) fn new(
        player: &'a Player<'a>,
        mut talk: Talk<'a>,
        bounds: Bounds,
    ) -> Result<Self, Halt> {
        player.opening.pass(&mut talk, bounds)?;
        let game = new_game(bounds, &talk);
        Ok(Self { player, talk, game })
    }

    pub fn played(&self) -> Game {
        Game {
            log: self.talk.log.clone(),
            ..self.game.clone()
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.end.is_some()
    }

    /// Makes a guess that the game should count, unless the game is over.
    pub fn guess(&mut self, guess: i64) -> Result<(), Halt> {
        if self.is_over() {
            return Ok(());
        }
        let (hints, rubric) = (&self.player.hints, self.player.stage.rubric);
        let reply = self.talk.say(&guess.to_string())?;
        let (at, clauses) = (self.talk.log.latest(), read::clauses(&reply));
        let (novel, ordinary) = (hints.novel(&clauses), hints.is_ordinary(&clauses));

        // "100 is too big" may be a bound refused by mistake, which is no hint.
        let at_a_bound = [self.game.bounds.min(), self.game.bounds.max()].contains(&guess);
        let refused = at_a_bound && !ordinary && rubric.points.contains_key(&Id::RangeErrors);
        let hint = hints.read(&clauses, &rubric.words).filter(|_| !refused);
        let praised = read::congratulates(&novel, &rubric.words);
        let consoled = read::consoles(&novel, &rubric.words);
        let revealed = read::revealed(&reply).filter(|_| !novel.is_empty());
        if hint.is_some() && !consoled {
            self.player.opening.go_on(&mut self.talk)?;
        }

        let strange = !ordinary && self.is_at_strange_question();
        let over = self.has_moved_on()
            || read::closes_a_game(&novel)
            || (hint.is_none() && (praised || consoled || strange))
            || (revealed.is_some() && consoled);
        let could_win = self.game.allows(guess) && revealed.is_none_or(|secret| secret == guess);
        let won = match (praised, consoled) {
            (true, false) => could_win || hint.is_none(),
            (false, true) => false,
            // Its words say both, or nothing that we know.
            _ => could_win && hint.is_none(),
        };
        self.game.end = over.then_some(if won { End::Won } else { End::Lost });
        self.game.miscountable |= refused && !over;
        self.game.moves.push(Move { guess, hint, at });
        Ok(())
    }

    /// Whether the program has plainly left the game.
    pub fn has_moved_on(&self) -> bool {
        let text = self.talk.last();
        !self.talk.is_waiting()
            || !self.player.hints.is_prompt(text)
                && (prompts::offers_another_game(text)
                    || prompts::is_pause(read::last_line(text))
                    || self.player.opening.is_asked(&self.talk))
    }

    pub(super) fn is_at_strange_question(&self) -> bool {
        let text = self.talk.last();
        let line = read::last_line(text);
        let asks = !text.ends_with('\n') || line.ends_with('?');
        asks && !line.is_empty()
            && !self.player.hints.is_prompt(text)
            && !prompts::asks_for_guess(line)
    }

    /// Spends the guesses that bring no hint, on other numbers than these.
    pub fn warm_up(&mut self, avoid: &[i64]) -> Result<(), Halt> {
        let guesses = warm_up_guesses(self.game.bounds, avoid).take(self.player.hints.warm_up);
        guesses.into_iter().try_for_each(|guess| self.guess(guess))
    }

    /// Tries those of `guesses` that the hints still allow.
    pub fn try_first(&mut self, guesses: &[i64]) -> Result<(), Halt> {
        self.warm_up(guesses)?;
        for &guess in guesses {
            if self.game.bounds.contains(guess) && self.game.allows(guess) {
                self.guess(guess)?;
            }
        }
        Ok(())
    }

    /// Guesses as `choose` says, until it has no guess or the game is over.
    pub fn play_by(&mut self, mut choose: impl FnMut(&Game) -> Option<i64>) -> Result<Game, Halt> {
        while !self.is_over() && self.game.moves.len() < MAX_GUESSES {
            let Some(guess) = choose(&self.game) else {
                break;
            };
            self.guess(guess)?;
        }
        Ok(self.played())
    }

    /// Plays as well as can be.
    pub fn finish(&mut self) -> Result<Game, Halt> {
        self.play_by(Game::best_guess)
    }

    /// Guesses wrong on purpose, as far as the hints allow, until `moves` have been made.
    pub fn stall(&mut self, moves: usize) -> Result<Game, Halt> {
        self.play_by(|game| {
            // Hints on both sides leave more to cross-check.
            let searching = game.moves.len() < 3 && game.floor().and(game.ceiling()).is_none();
            let wrong = game
                .wrong_guess()
                .filter(|_| !searching || game.bounds.width() < 20);
            wrong
                .or(game.best_guess())
                .filter(|_| game.moves.len() < moves)
        })
    }

    /// Takes what follows for a new game.
    pub fn next_game(&mut self) -> Result<(), Halt> {
        self.player
            .opening
            .pass_again(&mut self.talk, self.game.bounds)?;
        self.game = new_game(self.game.bounds, &self.talk);
        Ok(())
    }
}

fn new_game(bounds: Bounds, talk: &Talk<'_>) -> Game {
    Game {
        bounds,
        moves: Vec::new(),
        end: None,
        miscountable: false,
        start: talk.log.latest(),
        log: Log::default(),
    }
}
