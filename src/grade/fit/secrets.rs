//! Finds some games whose secrets we know, and the draw that decides them.

use guess_cli::game::Bounds;

use super::dice::{Dice, Die};
use super::opening::low_and_high;
use super::player::Player;
use super::round::{Round, along};
use super::search::{Found, find_secret};
use crate::grade::lab::Result;
use crate::grade::record::Setup;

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
    /// A game in which one number was wrong, and then right.
    pub redrawn: Option<Round>,
    /// The secret gets a hint, as if it were wrong.
    pub never_wins: bool,
    /// The same setup gives another secret each time, so that only what one launch shows is known.
    pub is_unsteady: bool,
    base: Setup,
}

impl Secrets {
    /// `base` is a setup whose secret is likely to lie well within the range.
    pub fn fit(player: &Player<'_>, dice: &Dice, base: Setup) -> Result<Self> {
        let (bounds, mut secrets) = (
            player.bounds(),
            Self {
                base,
                ..Self::default()
            },
        );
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
        for &die in dice.all.iter().take(CANDIDATES) {
            if secrets.die.is_none() && !secrets.deals.is_empty() {
                secrets.try_steering(player, die)?;
            }
        }
        for seed in 0..SEEDS {
            if secrets.deals.len() < 2 && secrets.failed.len() < 2 {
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
        setup.chance.forced.insert(die.number, value);
        if self.redrawn.is_some() {
            setup
                .chance
                .forced
                .values_mut()
                .for_each(|later| *later = value);
        }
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
        self.deals.extend(is_new.then(|| found.deal.clone()));
        if found.deal.secret.is_none() || found.stray().is_some() {
            self.failed.push(found);
        }
        Ok(is_new)
    }

    /// Forces this die alone to another value, and sees whether the secret moves.
    fn try_steering(&mut self, player: &Player<'_>, die: Die) -> Result {
        let (bounds, mut won) = (player.bounds(), self.deals[0].clone());
        let Some(secret) = won.secret else {
            return Ok(());
        };
        let aims = [along(bounds, 36), bounds.min(), bounds.max()];
        let aim = aims
            .into_iter()
            .find(|&aim| aim != secret)
            .unwrap_or(secret);
        let setup = self.forced(die, die.value_for(aim, bounds));
        // Where a miss draws, the later draws still give the old secret, which must not win.
        if player
            .hints
            .misses
            .iter()
            .any(|miss| miss.reply.has_drawn())
            && !player.hints.is_one_chance
        {
            player.guess(&mut won, secret)?;
            let is_win = |round: &Round| {
                player.looks_won(round)
                    || !player.news(won.last()).is_empty() && round.last().is_like(won.last())
            };
            for guesses in [
                &[secret, secret][..],
                &[secret, low_and_high(bounds)[0], secret],
            ] {
                let mut round = player.deal(&setup, bounds)?;
                player.guess(&mut round, secret)?;
                let has_moved = is_win(&won) && !is_win(&round);
                guesses[1..]
                    .iter()
                    .filter(|_| has_moved)
                    .try_for_each(|&guess| player.guess(&mut round, guess))?;
                if has_moved && round.moves.len() == guesses.len() && is_win(&round) {
                    self.redrawn.get_or_insert(round);
                }
            }
        }
        if self.search(
            player,
            &self.forced(die, die.value_for(aim, bounds)),
            Some(aim),
        )? {
            self.die = Some(die);
        }
        Ok(())
    }
}
