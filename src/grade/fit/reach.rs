//! The secrets that the draw can give, which need not be those that the program names.

use guess_cli::game::Bounds;

use super::dice::Die;
use super::game::Game;
use super::round::Round;
use super::search::Found;
use crate::grade::lab::Result;
use crate::grade::record::Setup;
use crate::grade::rubric::MAX_BOUND;

/// Runs in which the other draws are left to chance. A draw of two values stays the same in all of them once in 256 times.
const OTHER_SEEDS: usize = 8;

impl Game<'_> {
    /// The games in which the secret's draw is forced to give its lowest and its highest secret, each with its value.
    pub fn extremes(&self) -> Result<Vec<(u64, Found)>> {
        let (Some(die), bounds, mut all) = (self.secrets.die, self.bounds(), Vec::new()) else {
            return Ok(Vec::new());
        };
        let mut secret_for = |value: u64, aim: i64| {
            let found = self.find(
                self.deal(&self.secrets.forced(die, value), bounds)?,
                Some(aim),
            )?;
            let secret = found.deal.secret;
            all.push((value, found));
            Result::Ok(secret)
        };
        let (min, max) = (bounds.min(), bounds.max());
        if die.is_bounded(bounds) {
            let lowest = secret_for(0, min)?.unwrap_or(min - 1);
            secret_for(die.size - 1, lowest.saturating_add_unsigned(die.size - 1))?;
        } else if let Some(one) = secret_for(1, min + 1)? {
            // A fraction of exactly 0 is too rare to count, and `ceil` would tell it from the rest.
            let top = max.abs_diff(one - 1);
            let reached = secret_for(top, max)?;
            let near_the_top = die.size - 1 - die.size / 16 / (bounds.width() + 1);
            match reached {
                // It scales the draw.
                Some(same)
                    if same == one
                        && secret_for(near_the_top, max)?
                            .is_none_or(|secret| secret >= max - 1) => {}
                // It takes a remainder. Where that wraps round shows what it divides by.
                Some(wrapped) if wrapped < max => drop((
                    secret_for(0, one - 1)?,
                    secret_for(top.saturating_sub(wrapped.abs_diff(one - 1) + 1), max)?,
                )),
                _ => drop((secret_for(0, one - 1)?, secret_for(top + 1, one - 1)?)),
            }
        }
        Ok(all)
    }

    /// The range that the secrets come from, if the draw alone gives each of them in one of the two plain ways.
    pub fn drawn(&self) -> Result<Option<Bounds>> {
        let (Some(die), all) = (self.secrets.die, self.extremes()?) else {
            return Ok(None);
        };
        let mut points: Vec<_> = all
            .iter()
            .filter_map(|(value, found)| Some((*value, found.deal.secret?)))
            .collect();
        let is_whole = points.len() == all.len();
        // The upper half of a generator's values may be negative numbers, whose remainders run the other way.
        let value = |deal: &Round| {
            Some((
                *deal.start.setup.chance.forced.get(&die.number)?,
                deal.secret?,
            ))
        };
        points.extend(
            self.secrets
                .deals
                .iter()
                .filter_map(value)
                .filter(|point| point.0 < 1 << 31),
        );
        let secrets = || points.iter().map(|point| point.1);
        let (Some(low), Some(high)) = (secrets().min(), secrets().max()) else {
            return Ok(None);
        };
        let fits = |range: &Bounds| {
            let count = range.width() + 1;
            // The secret may rise from the bottom of the range with the value, or fall from its top.
            [range.min(), range.max()].into_iter().any(|end| {
                let by_remainder =
                    |&(value, secret): &(u64, i64)| secret.abs_diff(end) == value % count;
                let by_scaling = |&(value, secret): &(u64, i64)| {
                    secret.abs_diff(end).abs_diff(
                        (u128::from(value) * u128::from(count) / u128::from(die.size)) as u64,
                    ) <= 1
                };
                match die.is_bounded(self.bounds()) {
                    true => die.size == count && points.iter().all(by_remainder),
                    false => {
                        points.iter().any(|point| point.0 >= count)
                            && (points.iter().all(by_remainder) || points.iter().all(by_scaling))
                    }
                }
            })
        };
        // The lowest secret of all may end the program before a guess, or be refused, and so be missing.
        let whole = die.size.min(MAX_BOUND as u64) as i64 - 1;
        let ranges = [
            (low, high),
            (low - 1, high),
            (low, high + 1),
            (high - whole, high),
            (low, low + whole),
        ]
        .into_iter()
        .take(if is_whole { 1 } else { 5 });
        let range = ranges
            .filter_map(|(min, max)| Bounds::new(min, max))
            .find(fits);
        Ok(match range {
            Some(range) if range != self.bounds() && self.is_shared(die, points[0])? => None,
            range => range,
        })
    }

    /// Whether other draws have a part in the secret, as where one gives its tens and another its ones.
    fn is_shared(&self, die: Die, (value, secret): (u64, i64)) -> Result<bool> {
        for seed in (0..OTHER_SEEDS)
            .filter(|_| self.start.draws().len() > 1 && self.secrets.redrawn.is_none())
        {
            let mut setup = Setup::seeded(seed);
            setup.chance.forced.insert(die.number, value);
            let found = self.find(self.deal(&setup, self.bounds())?, Some(secret))?;
            if found.deal.secret.is_some_and(|other| other != secret) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
