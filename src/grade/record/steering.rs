//! The draw that moves the secret, and what to force it to.

use std::ops::Range;

use guess_cli::game::Bounds;
use serde::{Deserialize, Serialize};

use super::run::Setup;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Steering {
    /// The draw's number; or many, to hold still a secret that is drawn again and again.
    pub draws: Range<usize>,
    pub size: u64,
    /// The program asks its generator for a number below about the range's size.
    pub is_bounded: bool,
}

impl Steering {
    pub fn new(draws: Range<usize>, size: u64, bounds: Bounds) -> Self {
        // Generators' own sizes are powers of two, from bash's 2^15 up.
        let is_bounded = size < 1 << 15 || size.abs_diff(bounds.width()) <= 2;
        Self {
            draws,
            size,
            is_bounded,
        }
    }

    /// The value that should make `secret` the secret, whether the program
    /// reduces it by `%` or scales it as a fraction.
    pub fn value_for(&self, secret: i64, bounds: Bounds) -> u64 {
        let count = u128::from(bounds.width() + 1);
        let offset = i128::from(secret - bounds.min()).rem_euclid(count as i128) as u128;
        let middle = (2 * offset + 1) * u128::from(self.size) / (2 * count);
        let both = middle - middle % count + offset;
        (if self.is_bounded || both >= self.size.into() {
            offset
        } else {
            both
        }) as u64
    }

    pub fn force(&self, mut setup: Setup, value: u64) -> Setup {
        setup.chance.forced = self.draws.clone().map(|draw| (draw, value)).collect();
        setup
    }

    /// The range that the secrets are drawn from, if the draw alone gives each in
    /// the plain way. `points` are values of the draw with their secrets, and
    /// hold the lowest and the highest that it could be forced to give.
    pub fn drawn_range(&self, points: &[(u64, i64)]) -> Option<Bounds> {
        let secrets = || points.iter().map(|point| point.1);
        let (low, high) = (secrets().min()?, secrets().max()?);
        // The lowest secret of all may end the program before a guess, and so be missing.
        let whole = high.saturating_sub_unsigned(self.size - 1);
        let fits = |&range: &Bounds| {
            let count = range.width() + 1;
            // The secret may rise from the bottom of the range with the value, or fall from its top.
            [range.min(), range.max()].into_iter().any(|end| {
                let by_remainder =
                    |&(value, secret): &(u64, i64)| secret.abs_diff(end) == value % count;
                let by_scaling = |&(value, secret): &(u64, i64)| {
                    let offset = u128::from(value) * u128::from(count) / u128::from(self.size);
                    secret.abs_diff(end).abs_diff(offset as u64) <= 1
                };
                match self.is_bounded {
                    true => self.size == count && points.iter().all(by_remainder),
                    false => points.iter().all(by_remainder) || points.iter().all(by_scaling),
                }
            })
        };
        let ranges = [low, whole, low - 1]
            .into_iter()
            .filter(|&min| min <= low && (self.is_bounded || low - min <= 1));
        ranges
            .filter_map(|min| Bounds::new(min, high))
            .filter(|_| low < high && points.len() >= 4)
            .find(fits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RAW: u64 = 1 << 31;

    fn steering(size: u64) -> Steering {
        Steering::new(0..1, size, Bounds::USUAL)
    }

    #[test]
    fn remainder_and_scaling_give_the_same_secret() {
        for count in [2, 10, 30, 100, 1000, 10_000] {
            let bounds = Bounds::new(1, count as i64).unwrap();
            for offset in 0..count {
                let value = steering(RAW).value_for(offset as i64 + 1, bounds);
                assert_eq!([value % count, value * count / RAW], [offset; 2]);
            }
        }
    }

    #[test]
    fn the_drawn_range_is_fitted_to_the_points_or_not_at_all() {
        let fit = |size, values: [u64; 5], secret: fn(u64) -> u64| {
            let range =
                steering(size).drawn_range(&values.map(|value| (value, secret(value) as i64)));
            range.map(|range| (range.min(), range.max()))
        };
        assert_eq!(
            fit(RAW, [0, 1, 80, 81, 123_456], |value| 20 + value % 81),
            Some((20, 100))
        );
        assert_eq!(
            fit(RAW, [1, 2, RAW - 9, RAW / 3, 77], |value| 1 + value * 99
                / RAW),
            Some((1, 99))
        );
        assert_eq!(fit(100, [35, 72, 99, 1, 8], |value| value), Some((0, 99)));
        assert_eq!(fit(150, [0, 149, 35, 20, 8], |value| 1 + value % 100), None);
        assert_eq!(
            fit(RAW, [0, 1, 99, 100, 123_456], |value| 1
                + (value >> 4) % 100),
            None
        );
    }
}
