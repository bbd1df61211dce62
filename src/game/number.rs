//! Whole numbers as people type them.

use core::cmp::Ordering;

use super::Out;

/// An optional sign and digits, of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number<'a> {
    negative: bool,
    /// Without leading zeros, so empty for zero.
    digits: &'a [u8],
    /// `None` beyond 64 bits.
    magnitude: Option<u64>,
}

impl<'a> Number<'a> {
    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub fn parse(word: &'a [u8]) -> Option<Self> {
        let (negative, mut digits) = match word {
            [b'-', rest @ ..] => (true, rest),
            [b'+', rest @ ..] => (false, rest),
            _ => (false, word),
        };
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        while let [b'0', rest @ ..] = digits {
            digits = rest;
        }
        let magnitude = digits.iter().try_fold(0_u64, |sum, digit| {
            // On an AVR, this comparison is far cheaper than `checked_mul`.
            if sum > u64::MAX / 10 {
                return None;
            }
            (sum * 10).checked_add(u64::from(digit - b'0'))
        });
        Some(Self {
            negative: negative && !digits.is_empty(),
            digits,
            magnitude,
        })
    }

    #[cfg_attr(target_arch = "avr", inline(never))]
    #[cfg_attr(not(target_arch = "avr"), inline)]
    pub fn to_i64(self) -> Option<i64> {
        if self.negative {
            0_i64.checked_sub_unsigned(self.magnitude?)
        } else {
            self.magnitude?.try_into().ok()
        }
    }

    pub fn to_u64(self) -> Option<u64> {
        self.magnitude.filter(|_| !self.negative)
    }

    /// A number beyond 64 bits is above or below every other.
    #[inline]
    pub fn compare(self, other: i64) -> Ordering {
        match self.to_i64() {
            Some(value) => value.cmp(&other),
            None if self.negative => Ordering::Less,
            None => Ordering::Greater,
        }
    }

    /// Writes the plain form: no plus sign and no leading zeros.
    pub fn write(self, out: &mut impl Out) {
        if self.negative {
            out.byte(b'-');
        }
        match self.digits {
            [] => out.byte(b'0'),
            digits => out.bytes(digits),
        }
    }
}
