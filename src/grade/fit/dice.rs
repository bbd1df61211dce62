//! The draws that may decide the secret, and what to force them to.

use guess_cli::game::Bounds;

use crate::chance::Draw;
use crate::grade::record::Setup;

/// The number under which the secret that a first player types is forced, as if it were drawn. No real draw has it.
pub const TYPED: usize = 1 << 20;
/// More draws before a guess are a shuffle or a search, which equal values could send round for ever.
const MOST_DICE: usize = 8;
/// The later draws that are held still, so that taunts, redraws and the next secret do not vary.
const HELD: usize = 200;
/// Generators' own sizes are powers of two, from bash's 2^15 up.
const SMALLEST_GENERATOR: u64 = 1 << 15;

/// One draw of a launch.
#[derive(Clone, Copy, Debug)]
pub struct Die {
    pub number: usize,
    pub size: u64,
}

impl Die {
    /// Whether the program asks its generator for a number below a bound of its own.
    pub fn is_bounded(self, bounds: Bounds) -> bool {
        self.size < SMALLEST_GENERATOR || self.size.abs_diff(bounds.width()) <= 2
    }

    /// The value that should make `secret` the secret, whether the program reduces it by `%` or scales it.
    pub fn value_for(self, secret: i64, bounds: Bounds) -> u64 {
        let count = u128::from(bounds.width() + 1);
        let offset = i128::from(secret - bounds.min()).rem_euclid(count as i128) as u128;
        let middle = (2 * offset + 1) * u128::from(self.size) / (2 * count);
        let both = middle - middle % count + offset;
        (if self.is_bounded(bounds) || both >= self.size.into() {
            offset
        } else {
            both
        }) as u64
    }
}

/// The secrets that a draw is likely to give: by `%`, by scaling, and those again from one lower.
pub fn likely_secrets(draw: Draw, bounds: Bounds) -> [i64; 4] {
    let count = bounds.width() + 1;
    let scaled = (u128::from(draw.value) * u128::from(count) / u128::from(draw.size)) as u64;
    let [reduced, scaled] = [draw.value % count, scaled].map(|offset| bounds.min() + offset as i64);
    let scaled = if draw.size < SMALLEST_GENERATOR {
        reduced
    } else {
        scaled
    };
    [reduced, scaled, reduced - 1, scaled - 1]
}

/// The top of a range from 1, if the program named one to its generator.
pub fn widest_bound(draws: &[Draw]) -> Option<i64> {
    draws
        .iter()
        .map(|draw| draw.size)
        .filter(|size| (2..SMALLEST_GENERATOR).contains(size))
        .max()
        .map(|size| size as i64)
}

/// The draws up to the reply to a first guess, the likeliest to be the secret's first.
#[derive(Clone, Debug, Default)]
pub struct Dice {
    pub all: Vec<Die>,
    made: usize,
}

impl Dice {
    pub fn new(draws: &[Draw], is_typed: bool, bounds: Bounds) -> Self {
        let die = |(number, draw): (usize, &Draw)| Die {
            number,
            size: draw.size,
        };
        let mut all: Vec<_> = draws
            .iter()
            .enumerate()
            .rev()
            .map(die)
            .filter(|_| draws.len() <= MOST_DICE)
            .collect();
        all.sort_by_key(|die| die.size.abs_diff(bounds.width()) > 2);
        all.splice(
            ..0,
            is_typed.then_some(Die {
                number: TYPED,
                size: bounds.width() + 1,
            }),
        );
        Self {
            all,
            made: draws.len(),
        }
    }

    /// The setup in which each die gives its `value`, and all later draws that of the likeliest.
    pub fn force(&self, value: impl Fn(Die) -> u64) -> Setup {
        let mut setup = Setup::seeded(0);
        if let Some(&likeliest) = self.all.first() {
            let later = (self.made..self.made + HELD).map(|number| (number, value(likeliest)));
            setup.chance.forced = self
                .all
                .iter()
                .map(|&die| (die.number, value(die)))
                .chain(later)
                .collect();
        }
        setup
    }

    pub fn aimed(&self, secret: i64, bounds: Bounds) -> Setup {
        self.force(|die| die.value_for(secret, bounds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remainder_and_scaling_give_the_same_secret() {
        let die = Die {
            number: 0,
            size: 1 << 31,
        };
        for count in [2, 10, 30, 100, 1000, 10_000] {
            let bounds = Bounds::new(1, count as i64).unwrap();
            for offset in 0..count {
                let value = die.value_for(offset as i64 + 1, bounds);
                assert_eq!([value % count, value * count / die.size], [offset; 2]);
            }
        }
    }
}
