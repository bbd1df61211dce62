//! The moves of a game. Only here is it decided whether a game goes on.

use guess_cli::game::Bounds;

use super::hints::Hints;
use super::opening::Opening;
use super::round::{MOST_GUESSES, Move, Round};
use crate::grade::lab::{Lab, Result};
use crate::grade::read::{self, menu, prompts};
use crate::grade::record::Setup;
use crate::grade::rubric::Words;
use crate::grade::turn::Turn;

pub struct Player<'a> {
    pub lab: &'a Lab<'a>,
    pub opening: Opening,
    /// It is empty while the first wrong guesses are made.
    pub hints: Hints,
    /// The wrong guesses that a first game is known to outlast.
    pub survived: usize,
    /// The only part of the range that is ever drawn, if that is far less than all. Guesses keep to it.
    pub narrower: Option<Bounds>,
}

impl Player<'_> {
    pub fn bounds(&self) -> Bounds {
        self.opening.bounds
    }

    pub fn drawn_within(&self, bounds: Bounds) -> Bounds {
        self.narrower.unwrap_or(bounds)
    }

    /// The first game of a launch.
    pub fn deal(&self, setup: &Setup, bounds: Bounds) -> Result<Round> {
        Ok(self.begin(self.opening.play(self.lab, setup, bounds)?, bounds))
    }

    pub fn begin(&self, start: Turn, bounds: Bounds) -> Round {
        start.dealt.set(start.dealt.get().or(Some(None)));
        // One secret may skip the loop, and lead straight to what follows a game.
        let is_skipped = !self.hints.is_prompt(&start)
            && (prompts::offers_another_game(&start.text) || prompts::is_pause(start.line()));
        let next = Some(start.clone()).filter(|start| start.is_waiting() && !is_skipped);
        Round {
            start,
            bounds,
            secret: None,
            moves: Vec::new(),
            next,
        }
    }

    /// The clauses of a reply that no miss gets.
    pub fn news(&self, reply: &Turn) -> Vec<String> {
        self.hints.news(&reply.clauses)
    }

    /// Makes a guess, unless the game is over.
    pub fn guess(&self, round: &mut Round, guess: i64) -> Result {
        let Some(asked) = &round.next else {
            return Ok(());
        };
        let reply = self.lab.send(
            asked,
            Some(guess.to_string()),
            asked.is_invited && round.bounds.contains(guess),
        )?;
        round.moves.push(Move {
            guess,
            hint: self.hints.read(&reply),
            reply: reply.clone(),
        });
        round.next = self.resume(round, &reply)?;
        Ok(())
    }

    /// Types something that is no proper guess, and gives the reply.
    pub fn interject(&self, round: &mut Round, line: impl ToString) -> Result<Turn> {
        let Some(asked) = &round.next else {
            return Ok(round.last().clone());
        };
        let reply = self.lab.risk(asked, line)?;
        // Whatever it says, a game that draws its secrets has not been left until it draws another.
        round.next = if self.hints.is_prompt(&reply) && has_the_same_draws(round, &reply) {
            Some(reply.clone())
        } else {
            self.resume(round, &reply)?
        };
        Ok(reply)
    }

    /// Guesses as `choose` says, until it has no guess, or the game is won or over.
    pub fn guess_by(
        &self,
        round: &mut Round,
        mut choose: impl FnMut(&Round) -> Option<i64>,
    ) -> Result {
        while !round.is_over() && !round.is_won() && round.moves.len() < MOST_GUESSES {
            let Some(guess) = choose(round) else { break };
            self.guess(round, guess)?;
            if round.secret.is_none() && self.looks_won(round) {
                round.secret = Some(guess);
            }
        }
        Ok(())
    }

    pub fn wrong_guess(&self, round: &Round) -> Option<i64> {
        round.wrong_guess(self.drawn_within(round.bounds))
    }

    /// Guesses wrong until `moves` have been made. With no secret known, it first closes in on one.
    pub fn miss_until(&self, round: &mut Round, moves: usize) -> Result {
        self.guess_by(round, |round| {
            self.wrong_guess(round)
                .filter(|_| round.moves.len() < moves)
        })
    }

    /// Wins with this guess if the secret is known, and else as a good player would.
    pub fn win(&self, round: &mut Round, guess: usize) -> Result {
        match round.secret {
            Some(secret) => self
                .miss_until(round, guess - 1)
                .and_then(|()| self.guess(round, secret)),
            None => self.guess_by(round, |round| round.clues().next_guess()),
        }
    }

    /// Whether the last guess, by its reply alone, was taken for the secret.
    pub fn looks_won(&self, round: &Round) -> bool {
        let Some(Move { guess, reply, hint }) = round.moves.last() else {
            return false;
        };
        let (news, words) = (self.news(reply), &Words::default());
        let tells_another = !news.is_empty()
            && read::revealed(&reply.text, words).is_some_and(|told| told != *guess);
        let is_a_miss = self.hints.is_ordinary(&reply.clauses)
            && (self.hints.is_one_chance || reply.is_waiting());
        let has_left = round.is_over()
            && !is_a_miss
            && (reply.crash.is_none() || hint.is_none())
            && !tells_another;
        match read::congratulates(&news, words) {
            true => !read::consoles(&news, words) || !tells_another && hint.is_none(),
            false => {
                has_left
                    && !read::consoles(&news, words)
                    && (hint.is_none() || !self.hints.is_one_chance)
            }
        }
    }

    /// Where the same game takes its next guess after this reply, if it does.
    fn resume(&self, round: &Round, reply: &Turn) -> Result<Option<Turn>> {
        let (hints, news, words) = (&self.hints, self.news(reply), &Words::default());
        let is_hinted = hints.read(reply).or(hints.said(reply)).is_some();
        let is_told_over = read::closes_a_game(&news, words)
            || read::consoles(&news, words)
                && (!is_hinted || read::revealed(&reply.text, words).is_some());
        // A game that starts the next one unasked draws its secret, which no miss did.
        let usual_draws = hints
            .misses
            .iter()
            .map(|miss| miss.reply.exchange.draws.len())
            .max();
        let has_redrawn =
            |turn: &Turn| usual_draws.is_some_and(|usual| turn.exchange.draws.len() > usual);
        let asks_again = reply.prompt == round.start.prompt;
        // What follows a first miss is known by the prompt and the draw, whatever it says.
        let is_first = hints.misses.is_empty() && asks_again && has_the_same_draws(round, reply);
        if !reply.is_waiting()
            || hints.is_one_chance
            || is_told_over && !is_first
            || !news.is_empty() && has_redrawn(reply) && !self.still_wins(round, reply)?
        {
            Ok(None)
        } else if let Some(aside) = hints
            .asides
            .iter()
            .find(|aside| aside.is_asked(reply) && !round.is_won())
        {
            Ok(Some(aside.take(self.lab, reply, round.bounds)?)
                .filter(|next| hints.is_prompt(next) && !next.has_drawn()))
        } else if asks_again || hints.is_prompt(reply) {
            let is_offer = !news.is_empty() && reply.text.lines().any(prompts::is_a_spelled_offer);
            Ok((!is_offer).then(|| reply.clone()))
        } else if prompts::offers_another_game(&reply.text) || prompts::is_pause(reply.line()) {
            self.pass_aside(round, reply, is_hinted)
        } else if self.opening.steps.iter().any(|step| step.is_asked(reply)) {
            Ok(None)
        } else if self.takes_a_guess(round, reply)? {
            Ok(Some(reply.clone()))
        } else if is_hinted && !menu::entries(&reply.text).is_empty()
            || !self.named_answers(reply).is_empty()
        {
            self.pass_aside(round, reply, is_hinted)
        } else {
            Ok(None)
        }
    }

    /// Whether the secret outlasts a reply whose draws would have given another, as it does one that draws a clue.
    fn still_wins(&self, round: &Round, reply: &Turn) -> Result<bool> {
        if round.moves.len() < self.survived && self.hints.read(reply).is_some() {
            return Ok(true);
        }
        let is_new = reply
            .exchange
            .draws
            .iter()
            .all(|draw| !round.start.draws().contains(draw));
        let Some(secret) = round
            .secret
            .filter(|_| is_new && !round.is_won() && self.hints.is_prompt(reply))
        else {
            return Ok(false);
        };
        let next = self.lab.risk(reply, secret)?;
        Ok(self.hints.read(&next).is_none() && !self.news(&next).is_empty())
    }

    /// Gets past a question in mid-game, such as "Want a clue? (y/n)". One that leads to a draw was an offer of a game.
    fn pass_aside(&self, round: &Round, reply: &Turn, is_hinted: bool) -> Result<Option<Turn>> {
        let is_first = self.hints.misses.is_empty();
        let is_offer = prompts::speaks_of_playing_again(&reply.text);
        let answers = match prompts::yes_and_no(reply.line()) {
            _ if round.is_won() || read::congratulates(&self.news(reply), &Words::default()) => {
                vec![]
            }
            Some((yes, no))
                if is_first && (is_hinted || !is_offer || keeps_its_secret(round, reply)) =>
            {
                vec![no, yes]
            }
            None if is_first && is_offer && keeps_its_secret(round, reply) => {
                prompts::usual_answers(&reply.text).0
            }
            Some((yes, _)) if is_offer && is_hinted && self.is_in_mid_game(round, reply)? => {
                vec![yes]
            }
            _ if is_offer => vec![],
            Some((_, no)) => vec![no],
            None => {
                let keys = menu::entries(&reply.text)
                    .into_iter()
                    .rev()
                    .map(|entry| entry.key.into());
                keys.chain(self.named_answers(reply))
                    .chain([String::new()])
                    .collect()
            }
        };
        for answer in answers {
            let next = self.lab.risk(reply, answer)?;
            if next.is_waiting()
                && !next.has_drawn()
                && (next.prompt == round.start.prompt
                    || self.hints.is_prompt(&next)
                    || is_first && !is_offer && prompts::asks_for_guess(next.line()))
            {
                return self.lab.say(reply, next.typed()).map(Some);
            }
        }
        Ok(None)
    }

    /// Whether a question such as "Go on?" comes where no limit was announced, and is not the offer that a win gets.
    fn is_in_mid_game(&self, round: &Round, reply: &Turn) -> Result<bool> {
        let is_due = !self.opening.announced_limits(&round.start).is_empty();
        let (Some(secret), Some(asked), true) = (
            round.secret,
            &reply.before,
            !is_due && keeps_its_secret(round, reply),
        ) else {
            return Ok(false);
        };
        let won = self.lab.risk(asked, secret)?;
        let is_shared = |clause: &String| {
            prompts::speaks_of_playing_again(&format!("{clause}?")) && won.clauses.contains(clause)
        };
        Ok(won.is_waiting() && !self.news(reply).iter().any(is_shared))
    }

    /// The answers that the reply to a first miss names and the source looks for, as in "Press Y to go on".
    fn named_answers(&self, reply: &Turn) -> Vec<String> {
        let words = read::tokens(reply.line());
        let mut answers = prompts::compared_literals(&self.lab.code);
        answers.retain(|answer| {
            self.hints.misses.is_empty()
                && words.contains(&answer.to_lowercase())
                && !prompts::is_way_out(answer)
        });
        read::distinct(answers)
    }

    /// Whether a prompt that we have not seen before takes a guess at the same secret.
    fn takes_a_guess(&self, round: &Round, asked: &Turn) -> Result<bool> {
        let is_first = self.hints.misses.is_empty();
        if is_first && self.named_answers(asked).is_empty()
            || !round.is_won() && prompts::asks_for_guess(asked.line())
        {
            return Ok(true);
        }
        let reply = self
            .lab
            .risk(asked, self.wrong_guess(round).unwrap_or(round.bounds.min()))?;
        let is_a_miss = self.hints.read(&reply).is_some()
            || is_first && (self.hints.said(&reply).is_some() || reply.prompt == asked.prompt)
            || !reply.clauses.is_empty() && self.hints.is_ordinary(&reply.clauses);
        match round.secret {
            _ if is_a_miss => {
                Ok(!reply.has_drawn()
                    || self.hints.misses.iter().any(|miss| miss.reply.has_drawn()))
            }
            // The last chance may bring no hint, but it still tells the secret from a wrong guess.
            Some(secret) if !round.is_won() => Ok(!self.lab.risk(asked, secret)?.is_like(&reply)),
            _ => Ok(false),
        }
    }
}

/// Whether the game has drawn a secret, and this reply draws no other.
fn has_the_same_draws(round: &Round, reply: &Turn) -> bool {
    !round.start.draws().is_empty() && !reply.has_drawn()
}

fn keeps_its_secret(round: &Round, reply: &Turn) -> bool {
    has_the_same_draws(round, reply) && read::revealed(&reply.text, &Words::default()).is_none()
}
