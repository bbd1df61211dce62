//! Playing games in one run of the program.

use guess_cli::game::Bounds;

use super::game::Move;
use super::hints::warm_up_guesses;
use super::{End, Game, Player, Talk};
use crate::grade::checks::Id;
use crate::grade::halt::Halt;
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self};

/// No game is played for longer than this, which lets a range of 100 be scanned with no hints.
const MAX_GUESSES: usize = 150;

/// What a program does once a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Ends,
    /// It ends, but only after a further line.
    EndsAfterEnter,
    OffersAnother,
    /// It asks for a guess or an opening question again.
    GoesOn,
    /// It waits for something that we do not understand.
    Waits,
}

pub struct Sitting<'a> {
    player: &'a Player<'a>,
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
        let words = &rubric.words;
        let possible = self.game.allows(guess);
        let reply = self.talk.say(&guess.to_string())?;
        let at = self.talk.log.latest();
        let clauses = read::clauses(&reply);
        let (mut hint, novel) = (hints.read(&clauses, words), hints.novel(&clauses));
        // "100 is too big" may be a bound refused by mistake, which is no hint.
        let at_a_bound = guess == self.game.bounds.min() || guess == self.game.bounds.max();
        if at_a_bound
            && !hints.is_ordinary(&clauses)
            && rubric.points.contains_key(&Id::RangeErrors)
        {
            hint = None;
        }
        let (praised, consoled) = (
            read::congratulates(&novel, words),
            read::consoles(&novel, words),
        );
        let revealed = read::revealed(&reply).filter(|_| !novel.is_empty());
        if hint.is_some() && !consoled {
            self.player.opening.go_on(&mut self.talk)?;
        }
        let over = self.has_moved_on()
            || (hint.is_none() && (praised || consoled))
            || (revealed.is_some()
                && (consoled || revealed != Some(guess))
                && reply.contains("was"))
            || (hint.is_none() && !hints.is_ordinary(&clauses) && self.is_at_strange_question());
        self.game.end = over.then(|| {
            let won = match (praised, consoled) {
                (true, false) => {
                    hint.is_none() || possible && revealed.is_none_or(|secret| secret == guess)
                }
                (true, true) => possible && hint.is_none(),
                (false, true) => false,
                // Words that we do not know.
                (false, false) => {
                    possible && hint.is_none() && revealed.is_none_or(|secret| secret == guess)
                }
            };
            if won { End::Won } else { End::Lost }
        });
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

    fn is_at_strange_question(&self) -> bool {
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

    /// Gets past "press Enter" and "your name for the table", to what comes after a game.
    pub fn settle(&mut self) -> Result<After, Halt> {
        for presses in 0..4 {
            let text = self.talk.last();
            let line = read::last_line(text);
            let answer = if !self.talk.is_waiting() {
                return Ok(if presses == 0 {
                    After::Ends
                } else {
                    After::EndsAfterEnter
                });
            } else if prompts::is_pause(line) {
                ""
            } else if self.player.opening.is_asked(&self.talk)
                && prompts::yes_and_no(line).is_none()
            {
                return Ok(After::GoesOn);
            } else if prompts::offers_another_game(text) {
                return Ok(After::OffersAnother);
            } else if self.player.hints.is_prompt(text) && !line.is_empty()
                || prompts::opens_a_game(line)
            {
                return Ok(After::GoesOn);
            } else if prompts::question(text, line) == Some(Question::Name) {
                "Player"
            } else if presses < 2 && !self.is_at_strange_question() {
                ""
            } else {
                break;
            };
            self.talk.say(answer)?;
        }
        Ok(After::Waits)
    }

    /// Answers the offer of another game, in the offer's own spelling.
    pub fn answer_offer(&mut self, yes: bool) -> Result<(), Halt> {
        let text = self.talk.last();
        let last_lines: Vec<_> = text.trim_end().lines().rev().take(5).collect();
        let offer = last_lines
            .into_iter()
            .rev()
            .skip_while(|line| !prompts::offers_another_game(line));
        let offer = offer.collect::<Vec<_>>().join("\n");
        let spelled =
            prompts::yes_and_no(read::last_line(text)).or_else(|| prompts::yes_and_no(&offer));
        let (y, n) = spelled.unwrap_or(("y".into(), "n".into()));
        // "[Y/n]" only marks the default.
        let marks_default = y.starts_with(char::is_uppercase) != n.starts_with(char::is_uppercase);
        let answer = if yes { y } else { n };
        self.talk
            .say(&if marks_default {
                answer.to_lowercase()
            } else {
                answer
            })
            .map(drop)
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
        start: talk.log.latest(),
        log: super::talk::Log::default(),
    }
}
