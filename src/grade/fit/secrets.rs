//! Finds some games whose secrets we know, and the draw that decides them.

use guess_cli::game::Bounds;
use itertools::Itertools;

use super::dice::{Dice, Die};
use super::opening::low_and_high;
use super::player::Player;
use super::round::{AIMS, Round, along};
use super::search::{Found, find_secret};
use crate::grade::lab::Result;
use crate::grade::record::Setup;
use crate::grade::turn::Turn;

/// The most dice that are forced in turn.
const CANDIDATES: usize = 4;
/// Unforced seeds to try, for secrets that no draw decides.
const SEEDS: usize = 4;

#[derive(Default)]
pub struct Secrets {
    /// Games before their first guess, with different secrets.
    pub deals: Vec<Round>,
    /// The searches that found no secret in the range.
    pub failed: Vec<Found>,
    /// The draw that moves the secret.
    pub die: Option<Die>,
    /// The replies that call one number wrong as a first guess, and right as a later one.
    pub redrawn: Option<[Turn; 2]>,
    /// A miss is told the secret, and another is drawn: each guess is a game of its own.
    pub is_spent_at_once: bool,
    /// The secret gets a hint, as if it were wrong.
    pub never_wins: bool,
    /// The same setup gives another secret each time, so that only what one launch shows is known.
    pub is_unsteady: bool,
    base: Setup,
    /// With no taunts to hold still, later games take turns at two secrets. These draws make up two games.
    period: Option<usize>,
}

impl Secrets {
    /// `base` is a setup whose secret is likely to lie well within the range.
    pub fn fit(player: &Player<'_>, dice: &Dice, base: Setup) -> Result<Self> {
        let bounds = player.bounds();
        let mut secrets = Self {
            base,
            ..Self::default()
        };
        if dice.all.is_empty() || player.lab.shim_trouble.is_some() {
            let play = |repeat| {
                let mut round = player.deal(
                    &Setup {
                        repeat,
                        ..secrets.base.clone()
                    },
                    bounds,
                )?;
                player.win(&mut round, 1).map(|()| {
                    Vec::from_iter(round.moves.iter().map(|step| (step.guess, step.hint)))
                })
            };
            secrets.is_unsteady =
                play(0)? != play(1)? || player.lab.shim_trouble.is_some() && play(0)? != play(2)?;
        }
        if secrets.is_unsteady {
            return Ok(secrets);
        }
        secrets.search(player, &secrets.base.clone(), None)?;
        secrets.find_redraws(player, dice)?;
        // Two values may leave the same remainder, where the program divides by another number than it says.
        for (nudge, &die) in [0, 1]
            .into_iter()
            .cartesian_product(dice.all.iter().take(CANDIDATES))
        {
            if secrets.die.is_none() && !secrets.deals.is_empty() {
                secrets.try_steering(player, die, nudge)?;
            }
        }
        for seed in 0..SEEDS {
            if secrets.deals.len().max(secrets.failed.len()) < AIMS.len() {
                secrets.search(
                    player,
                    &Setup::seeded(seed),
                    secrets
                        .deals
                        .first()
                        .and_then(|deal| deal.secret)
                        .filter(|_| dice.all.is_empty()),
                )?;
            }
        }
        secrets.redrawn.take_if(|_| secrets.is_spent_at_once);
        secrets.deals.sort_by_key(|deal| {
            !deal
                .secret
                .is_some_and(|secret| bounds.min() < secret && secret < bounds.max())
        });
        Ok(secrets)
    }

    /// The setup in which the secret's draw gives this value.
    pub fn forced(&self, die: Die, value: u64) -> Setup {
        let mut setup = self.base.clone();
        let is_its_turn = |number: usize| {
            self.period
                .is_some_and(|period| number % period == die.number)
        };
        let moved = setup.chance.forced.iter_mut().filter(|&(&number, _)| {
            self.redrawn.is_some() || self.is_spent_at_once || is_its_turn(number)
        });
        moved.for_each(|(_, later)| *later = value);
        setup.chance.forced.insert(die.number, value);
        setup
    }

    /// The setup that should give `secret` within `bounds`, or else an unforced one.
    pub fn aimed(&self, secret: i64, bounds: Bounds) -> Setup {
        let unforced = || Setup::seeded(secret.unsigned_abs() as usize);
        self.die.map_or_else(unforced, |die| {
            self.forced(die, die.value_for(secret, bounds))
        })
    }

    /// Keeps the game of this setup if its secret is a new one, and tells whether it is.
    fn search(&mut self, player: &Player<'_>, setup: &Setup, aim: Option<i64>) -> Result<bool> {
        let found = find_secret(
            player,
            player.deal(setup, player.bounds())?,
            aim,
            !self.never_wins,
        )?;
        let is_new = found.deal.secret.is_some()
            && self
                .deals
                .iter()
                .all(|known| known.secret != found.deal.secret);
        self.never_wins |= is_new && found.clues.gap() == Some(1);
        self.deals.splice(..0, is_new.then(|| found.deal.clone()));
        if found.deal.secret.is_none() || found.stray().is_some() {
            self.failed.push(found);
        }
        Ok(is_new)
    }

    /// Another secret than the first that was found, to aim at.
    fn other_secret(&self, bounds: Bounds) -> Option<i64> {
        let known = self.deals.last()?.secret;
        [along(bounds, AIMS[1]), bounds.min(), bounds.max()]
            .into_iter()
            .find(|&aim| Some(aim) != known)
    }

    /// Forces this die alone to another value, and sees whether the secret moves.
    fn try_steering(&mut self, player: &Player<'_>, die: Die, nudge: i64) -> Result {
        let Some(aim) = self.other_secret(player.bounds()).map(|aim| aim + nudge) else {
            return Ok(());
        };
        if self.search(
            player,
            &self.forced(die, die.value_for(aim, player.bounds())),
            Some(aim),
        )? {
            self.die = Some(die);
        }
        Ok(())
    }

    /// Forces the first draws to another secret. The later ones still give the old, which must not win.
    fn find_redraws(&mut self, player: &Player<'_>, dice: &Dice) -> Result {
        let bounds = player.bounds();
        let is_drawn = player
            .hints
            .misses
            .iter()
            .any(|miss| miss.reply.has_drawn());
        self.period = Some(2 * dice.all.len()).filter(|&period| !is_drawn && period != 0);
        let (Some(deal), Some(aim), true) = (
            self.deals.last(),
            self.other_secret(bounds),
            is_drawn && !player.hints.is_one_chance,
        ) else {
            return Ok(());
        };
        let play = |setup: &Setup, guesses: &[i64]| {
            let mut round = player.deal(setup, bounds)?;
            guesses
                .iter()
                .try_for_each(|&guess| player.guess(&mut round, guess))
                .map(|()| round)
        };
        // Where nothing wins, the number below the secret is known by its hint.
        let secret = deal.secret.unwrap_or_default() - i64::from(self.never_wins);
        let [low, high] = low_and_high(bounds);
        let won = play(&self.base, &[secret])?;
        let is_won = |round: &Round| {
            player.looks_won(round)
                || (self.never_wins || !player.news(won.last()).is_empty())
                    && round.last().is_like(won.last())
        };
        // The first guess is compared with a draw that came before it, or else with one that follows it.
        for first_draws in [deal.start.draws().len(), usize::MAX] {
            let mut setup = self.base.clone();
            setup.chance.forced.extend(
                dice.all
                    .iter()
                    .filter(|die| die.number < first_draws)
                    .map(|die| (die.number, die.value_for(aim, bounds))),
            );
            let missed = play(&setup, &[secret])?;
            for earlier in [secret, low, high]
                .into_iter()
                .filter(|_| is_won(&won) && !is_won(&missed))
            {
                let round = play(&setup, &[earlier, secret])?;
                if round.moves.len() == 2 && is_won(&round) {
                    let usual = player.hints.misses[0].reply.numbers();
                    let is_spent = |told: &i64| {
                        told.abs_diff(aim) <= 1 && *told != secret && !usual.contains(told)
                    };
                    self.is_spent_at_once = missed.last().numbers().iter().any(is_spent);
                    self.redrawn = Some([missed.last().clone(), round.last().clone()]);
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
