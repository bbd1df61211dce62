//! Chooses the random numbers that a program draws.
//!
//! Each draw is one 31-bit number, which a program may reduce by `%` or scale
//! as a fraction; both give the same secret. Every draw is one that the real
//! generator could have made, and nothing is assumed to have worked: the
//! verdicts rest on what the program then does.

const SCALE: u64 = 1 << 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw(pub u64);

impl Draw {
    /// Number `offset`, from 0, of `size`.
    pub fn at(offset: u64, size: u64) -> Self {
        let size = size.clamp(1, SCALE);
        let middle = (2 * (offset % size) + 1) * SCALE / (2 * size);
        Self((middle - middle % size + offset % size).min(SCALE - 1))
    }

    /// The lowest of about `size` numbers. It is not 0, which `ceil` would tell from the rest.
    pub fn lowest(size: u64) -> Self {
        Self(step(size))
    }

    /// The highest of about `size` numbers.
    pub fn highest(size: u64) -> Self {
        Self((SCALE - 1) / step(size) * step(size) - 1)
    }
}

/// A small multiple of `size` and, if it can be, of the sizes that are off by one.
fn step(size: u64) -> u64 {
    let size = size.clamp(2, 1 << 15);
    let multiples = [size * (size + 1) * (size - 1), size * (size + 1)];
    multiples
        .into_iter()
        .find(|&step| step < SCALE / (2 * size + 2))
        .unwrap_or(size)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The offsets that `%` and scaling make of a draw.
    fn both_ways(draw: Draw, size: u64) -> [u64; 2] {
        [draw.0 % size, draw.0 * size / SCALE]
    }

    #[test]
    fn remainder_and_scaling_give_the_same_secret() {
        for size in [2, 10, 30, 100, 1000, 10_000] {
            for offset in 0..size {
                assert_eq!(both_ways(Draw::at(offset, size), size), [offset; 2]);
            }
        }
    }

    #[test]
    fn the_ends_are_reached_in_a_range_that_is_off_by_one() {
        for size in [99, 100, 101] {
            assert_eq!(both_ways(Draw::lowest(100), size), [0; 2]);
            assert_eq!(both_ways(Draw::highest(100), size), [size - 1; 2]);
        }
    }
}
