//! All that experiments have established of one program's game.

use std::cell::{Cell, OnceCell};
use std::ops::Deref;

use guess_cli::game::Bounds;

use super::opening::{Opening, ROOMY, RangeSource, low_and_high};
use super::player::Player;
use super::round::{MOST_GUESSES, Round};
use super::search::{Found, find_secret};
use super::secrets::Secrets;
use super::sequel::Sequel;
use super::{probes, way_in};
use crate::grade::lab::{Lab, Result};
use crate::grade::read::{self, figures, menu, prompts};
use crate::grade::record::{Obstacle, Setup};
use crate::grade::rubric::{Guesses, Range, Terms, Words};
use crate::grade::turn::Turn;

/// A game that allows this many wrong guesses is taken to have no limit.
const LONG_GAME: usize = 32;
/// Games to try for something that luck can spoil, where we cannot know the secret beforehand.
const ATTEMPTS: usize = 24;
/// The most other levels of a menu that are played.
const MOST_LEVELS: usize = 5;
/// The seeds of those attempts start here, clear of all others.
const FRESH_SEEDS: usize = 10_000;

pub struct Game<'a> {
    player: Player<'a>,
    pub terms: Terms,
    pub secrets: Secrets,
    /// Where the usual setup asks for its first guess.
    pub start: Turn,
    pub limit: Limit,
    sequel: OnceCell<Result<Sequel>>,
    attempts: Cell<usize>,
}

/// How a game of nothing but wrong guesses goes.
pub enum Limit {
    /// It is lost with its last guess, whatever the secret.
    Yes(Round),
    /// It goes on.
    No(Round),
    /// It crashes, or ends sooner with one secret than with another.
    Unsure,
}

impl<'a> Deref for Game<'a> {
    type Target = Player<'a>;

    fn deref(&self) -> &Player<'a> {
        &self.player
    }
}

impl<'a> Game<'a> {
    pub fn fit(lab: &'a Lab<'a>, terms: &Terms) -> Result<Self> {
        let (opening, setup) = way_in::find(lab, terms)?;
        Self::fit_from(lab, terms, opening, &setup)
    }

    fn fit_from(lab: &'a Lab<'a>, terms: &Terms, opening: Opening, setup: &Setup) -> Result<Self> {
        let start = opening.play(lab, setup, opening.bounds)?;
        let (player, dice, base) = probes::fit(lab, opening, setup, &terms.game)?;
        let secrets = Secrets::fit(&player, &dice, base)?;
        let mut game = Self {
            player,
            terms: terms.clone(),
            secrets,
            start,
            limit: Limit::Unsure,
            sequel: OnceCell::new(),
            attempts: Cell::new(FRESH_SEEDS),
        };
        if game.hints.exist() && !game.hints.are_both_worded() && game.has_like_neighbours()? {
            game.player.hints.forget_sides();
        }
        game.player.hints.is_one_chance |= game.secrets.is_spent_at_once;
        game.fit_limit()?;
        // The program may refuse a number that it never draws, and so not count it.
        if let Some(drawn) = game.narrower()? {
            let opening = Opening {
                bounds: drawn,
                ..game.opening.clone()
            };
            game.player.hints = probes::fit(lab, opening, setup, &terms.game)?.0.hints;
            game.player.narrower = Some(drawn);
            game.fit_limit()?;
        }
        Ok(game)
    }

    /// The part of the range that is drawn from, if our usual wrong guesses lie outside it.
    fn narrower(&self) -> Result<Option<Bounds>> {
        let (bounds, guesses) = (self.bounds(), low_and_high(self.bounds()));
        let part = |drawn: Bounds| {
            Bounds::new(drawn.min().max(bounds.min()), drawn.max().min(bounds.max()))
        };
        Ok(self.drawn()?.and_then(part).filter(|part| {
            !self.opening.gives("{")
                && part.width() >= ROOMY
                && !guesses.iter().all(|&guess| part.contains(guess))
        }))
    }

    /// The games that a menu's other entries lead to, each with its answer. The rubric's own questions are left to its rules.
    pub fn levels(&self) -> Result<Vec<(String, Self)>> {
        let (mut levels, mut terms) = (Vec::new(), self.terms.clone());
        (terms.game.range, terms.game.guesses) = (Range::Any, Guesses::Any);
        for (number, step) in self.opening.steps.iter().enumerate() {
            let is_ruled = self
                .terms
                .asks
                .iter()
                .any(|ask| ask.answer == step.stands_for());
            let mut offered = menu::options(&step.asked.text, &self.lab.code);
            if !offered
                .iter()
                .any(|key| key.eq_ignore_ascii_case(&step.answer))
            {
                let numbers = figures::ranges(step.asked.line())
                    .into_iter()
                    .filter(|range| range.width() <= MOST_LEVELS as u64);
                offered = numbers
                    .flat_map(|range| range.min()..=range.max())
                    .map(|number| number.to_string())
                    .collect();
            }
            let is_a_choice = !is_ruled
                && !prompts::is_aside(&step.asked.text)
                && offered
                    .iter()
                    .any(|key| key.eq_ignore_ascii_case(&step.answer));
            // It is typed in the letter case that worked.
            let spelled = offered.iter().map(|key| {
                if step.answer == step.answer.to_lowercase() {
                    key.to_lowercase()
                } else {
                    key.clone()
                }
            });
            let others = read::distinct(spelled)
                .into_iter()
                .filter(|key| is_a_choice && !key.eq_ignore_ascii_case(&step.answer))
                // In a numbered menu, a letter is part of some entry's words.
                .filter(|key| key.parse::<i64>().is_ok() == step.answer.parse::<i64>().is_ok());
            for answer in others.take(MOST_LEVELS) {
                let Some(opening) =
                    way_in::with_answer(self.lab, &terms, &self.opening, number, &answer)?
                else {
                    continue;
                };
                match Self::fit_from(self.lab, &terms, opening, &self.start.setup) {
                    Err(Obstacle::Broken | Obstacle::NoWayIn(..)) => {}
                    level => levels.push((answer, level?)),
                }
            }
        }
        Ok(levels)
    }

    /// What follows a game, which is found out when it is first needed.
    pub fn sequel(&self) -> Result<&Sequel> {
        let won = || {
            let won = self.won(0, 2)?;
            Ok(if won.is_won() && !self.secrets.never_wins {
                won
            } else {
                self.lost(0)?
            }
            .last()
            .clone())
        };
        self.sequel
            .get_or_init(|| Sequel::fit(self, &won))
            .as_ref()
            .map_err(Obstacle::clone)
    }

    /// The guesses that a game allows, if it has a limit.
    pub fn chances(&self) -> Option<usize> {
        match &self.limit {
            Limit::Yes(lost) => Some(lost.moves.len()),
            Limit::No(_) | Limit::Unsure => None,
        }
    }

    /// This guess or, if that would be the last chance, the one before it.
    pub fn early(&self, guess: usize) -> usize {
        self.chances()
            .map_or(guess, |chances| guess.min(chances - 1).max(1))
    }

    /// Why what looks like a fault may be a misunderstanding of ours, if it may.
    pub fn doubt(&self) -> Option<&'static str> {
        const OUT_OF_STEP: &str = "its hints are out of step with our guesses, \
            so we may have taken another question for the guess prompt";
        const UNCONFIRMED: &str = "we may have taken some question for the guess prompt, \
            and a rubric can answer one under `opening`";
        let has_won = (!self.secrets.deals.is_empty() || self.secrets.is_unsteady)
            && !self.secrets.never_wins;
        let is_confirmed =
            has_won || self.hints.are_both_worded() || self.opening.is_sure && !self.hints.exist();
        match self.hints.is_out_of_step {
            true => Some(OUT_OF_STEP),
            false => (!is_confirmed).then_some(UNCONFIRMED),
        }
    }

    /// Whether the program states a range that the secret can be held to.
    pub fn has_a_range(&self) -> bool {
        self.opening.range != RangeSource::Unstated
    }

    /// The ranges that it names on the way to its first guess, the latest first.
    pub fn stated_ranges(&self) -> Vec<Bounds> {
        let texts = self.opening.texts(&self.start);
        texts
            .iter()
            .flat_map(|text| figures::ranges(text))
            .collect()
    }

    /// Whether it speaks a language that we read, so that words which we do not find are not there.
    pub fn is_readable(&self) -> Result<bool> {
        let has_a_size = |reply: &Turn| read::has_a_size(&self.hints.own(reply), &Words::default());
        Ok(self.hints.are_worded()
            || self
                .hints
                .pairs
                .iter()
                .any(|pair| pair.iter().all(has_a_size))
            || prompts::asks_for_guess(&self.start.text) && !self.hints.exist()
            || read::congratulates(&self.news(self.won(0, 2)?.last()), &Words::default()))
    }

    /// Plays the known deal with this number. Where none is known, it plays new ones until `play` has what it needs.
    pub fn play(
        &self,
        deal: usize,
        mut play: impl FnMut(&mut Round) -> Result<bool>,
    ) -> Result<Round> {
        let deals = &self.secrets.deals;
        for attempt in 1.. {
            let mut round = match deals.get(deal % deals.len().max(1)) {
                Some(known) => known.clone(),
                None if self.secrets.is_unsteady => self.deal(
                    &Setup::seeded(self.attempts.replace(self.attempts.get() + 1)),
                    self.bounds(),
                )?,
                None => self.begin(self.start.clone(), self.bounds()),
            };
            if play(&mut round)? || !self.secrets.is_unsteady || attempt == ATTEMPTS {
                return Ok(round);
            }
        }
        unreachable!("the attempts are counted")
    }

    /// A game before its first guess.
    pub fn fresh(&self, deal: usize) -> Result<Round> {
        self.play(deal, |_| Ok(true))
    }

    /// A game that is won with this guess, or with an earlier one so as to keep clear of the last chance.
    pub fn won(&self, deal: usize, guess: usize) -> Result<Round> {
        self.play(deal, |round| {
            self.win(round, self.early(guess)).map(|()| round.is_won())
        })
    }

    /// The same game with the secret beside this one's, as a control for what only seems to follow the secret.
    pub fn beside(&self, won: &Round) -> Result<Round> {
        let (bounds, secret) = (won.bounds, won.secret.unwrap_or_default());
        let aim = secret + if secret < bounds.max() { 1 } else { -1 };
        let mut round = self
            .find(
                self.deal(&self.secrets.aimed(aim, bounds), bounds)?,
                Some(aim),
            )?
            .deal;
        self.win(&mut round, won.moves.len()).map(|()| round)
    }

    /// A game of wrong guesses, enough to pass any limit that is named.
    pub fn lost(&self, deal: usize) -> Result<Round> {
        self.play(deal, |round| self.lose(round).map(|()| !round.is_won()))
    }

    pub fn lose(&self, round: &mut Round) -> Result {
        let mut named = self.opening.announced_limits(&round.start);
        named.extend(self.terms.game.guesses.limit(round.bounds));
        let past_them = named
            .into_iter()
            .map(|limit| limit + 1)
            .filter(|&guesses| guesses < MOST_GUESSES)
            .max();
        self.miss_until(round, past_them.unwrap_or(0).max(LONG_GAME))?;
        // A small range runs out of wrong numbers first. A repeat serves if it is taken like any other.
        let is_taken = |round: &Round| self.hints.is_ordinary(&round.last().clauses);
        self.guess_by(round, |round| {
            Some(round.moves.first()?.guess)
                .filter(|_| Some(round.moves.len()) < past_them && is_taken(round))
        })
    }

    /// Whether the two numbers beside the secret get one reply. Then the hints tell a distance, and no side.
    fn has_like_neighbours(&self) -> Result<bool> {
        let Some((deal, secret)) = self
            .secrets
            .deals
            .first()
            .and_then(|deal| Some((deal, deal.secret?)))
        else {
            return Ok(false);
        };
        let reply = |guess| self.lab.risk(&deal.start, guess);
        Ok(self.hints.warm_up == 0 && reply(secret - 1)?.is_like(&reply(secret + 1)?))
    }

    fn fit_limit(&mut self) -> Result {
        let lost = self.lost(0)?;
        let is_cut_short = lost.last().crash.is_some()
            && !read::consoles(&self.news(lost.last()), &Words::default());
        let is_confirmed = || {
            self.lost(1).map(|other| {
                other.is_over()
                    && other.moves.len() == lost.moves.len()
                    && other.last().is_waiting() == lost.last().is_waiting()
            })
        };
        self.limit = match lost.is_over() {
            _ if lost.is_won() || lost.moves.is_empty() || is_cut_short => Limit::Unsure,
            false => Limit::No(lost),
            true if is_confirmed()? => Limit::Yes(lost),
            true => Limit::Unsure,
        };
        if let Limit::Yes(round) | Limit::No(round) = &self.limit {
            self.player.survived = self.early(round.moves.len());
        }
        Ok(())
    }

    /// Searches for the secret of a game that has not begun. With no steady secret, it is played once and stays played.
    pub fn find(&self, mut deal: Round, aim: Option<i64>) -> Result<Found> {
        if self.secrets.is_unsteady {
            self.win(&mut deal, 1)?;
            return Ok(Found {
                clues: deal.clues(),
                deal,
            });
        }
        find_secret(self, deal, aim, !self.secrets.never_wins)
    }

    /// The game that follows the one that ended here, with its secret if that can be found.
    pub fn next_game(&self, end: &Turn, bounds: Bounds) -> Result<Option<Round>> {
        let Some(start) = self.sequel()?.play_on(self, end)? else {
            return Ok(None);
        };
        let round = self.begin(start, bounds);
        Ok(Some(if self.secrets.is_unsteady {
            round
        } else {
            self.find(round, None)?.deal
        }))
    }
}
