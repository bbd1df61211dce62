//! The numbers that a secret is drawn from.

use core::cmp::Ordering;

use super::Number;

/// An inclusive range that is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    min: i64,
    max: i64,
}

impl Bounds {
    /// The range of all four originals.
    pub const USUAL: Self = Self { min: 1, max: 100 };

    pub fn new(min: i64, max: i64) -> Option<Self> {
        (min <= max).then_some(Self { min, max })
    }

    pub fn min(self) -> i64 {
        self.min
    }

    pub fn max(self) -> i64 {
        self.max
    }

    pub fn contains(self, value: i64) -> bool {
        (self.min..=self.max).contains(&value)
    }

    /// The number's value if it lies inside, or else the side that it lies on.
    pub fn admit(self, number: Number<'_>) -> Result<i64, Ordering> {
        let value = number.to_i64().filter(|&value| self.contains(value));
        value.ok_or_else(|| number.compare(self.min))
    }

    /// One less than the size, which may itself be 2^64.
    pub fn width(self) -> u64 {
        self.max.abs_diff(self.min)
    }

    /// The range game's formula: log2 of the size rounded up, and at least 1.
    pub fn chances(self) -> u32 {
        self.width().checked_ilog2().unwrap_or(0) + 1
    }

    /// Draws evenly from the range. The secrets of a seed are a promise to
    /// users, so this may never change, nor be left to a crate that could.
    pub fn draw(self, mut next_u64: impl FnMut() -> u64) -> i64 {
        let Some(size) = self.width().checked_add(1) else {
            return self.min.wrapping_add_unsigned(next_u64());
        };
        let surplus = size.wrapping_neg() % size; // 2^64 mod size
        loop {
            let value = next_u64();
            if value <= u64::MAX - surplus {
                return self.min.wrapping_add_unsigned(value % size);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw(bounds: Bounds, values: &[u64]) -> i64 {
        let mut values = values.iter().copied();
        bounds.draw(|| values.next().unwrap())
    }

    #[test]
    fn values_in_the_uneven_tail_are_drawn_again() {
        // 2^64 mod 100 is 16.
        assert_eq!(draw(Bounds::USUAL, &[u64::MAX - 15, 6]), 7);
        assert_eq!(draw(Bounds::USUAL, &[u64::MAX - 16]), 100);
    }

    #[test]
    fn a_power_of_two_has_no_tail() {
        assert_eq!(draw(Bounds::new(0, 63).unwrap(), &[u64::MAX]), 63);
        let all = Bounds::new(i64::MIN, i64::MAX).unwrap();
        assert_eq!(draw(all, &[u64::MAX]), i64::MAX);
    }
}
