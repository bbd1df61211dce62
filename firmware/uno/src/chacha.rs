//! ChaCha8, drawing the same numbers as the host's `rand_chacha`.
//!
//! The crates unroll their rounds and buffer four blocks. The smallest,
//! `chacha20`, takes a sixth of the flash and a third of the RAM that we may
//! use. A game needs one number, so this works a block out afresh for each.

use core::convert::Infallible;

use rand_core::{SeedableRng, TryRng, utils};

type Block = [u32; 16];

pub struct ChaCha8 {
    key: [u8; 32],
    /// Words drawn so far. At 9600 baud it takes years of wins to wrap.
    position: u32,
}

impl SeedableRng for ChaCha8 {
    type Seed = [u8; 32];

    fn from_seed(key: Self::Seed) -> Self {
        Self { key, position: 0 }
    }
}

impl TryRng for ChaCha8 {
    type Error = Infallible;

    #[inline(never)]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        let (counter, index) = (self.position / 16, self.position as usize % 16);
        self.position = self.position.wrapping_add(1);
        let mut block = [0; 16];
        let words = b"expand 32-byte k".as_chunks().0.iter();
        for (word, bytes) in block.iter_mut().zip(words.chain(self.key.as_chunks().0)) {
            *word = u32::from_le_bytes(*bytes);
        }
        block[12] = counter;
        let input = block[index];
        for round in 0..8 {
            for column in 0..4 {
                quarter_round(&mut block, column, round % 2);
            }
        }
        Ok(block[index].wrapping_add(input))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

/// Mixes a column of the block, or with a `slant` of 1 a diagonal.
fn quarter_round(block: &mut Block, column: usize, slant: usize) {
    let at = |row: usize| 4 * row + (column + row * slant) % 4;
    let (a, b, c, d) = (at(0), at(1), at(2), at(3));
    mix(block, a, b, d, 16);
    mix(block, c, d, b, 12);
    mix(block, a, b, d, 8);
    mix(block, c, d, b, 7);
}

#[inline(never)]
fn mix(block: &mut Block, sum: usize, addend: usize, turned: usize, bits: u8) {
    let (sum, addend, turned) = (sum % 16, addend % 16, turned % 16);
    block[sum] = block[sum].wrapping_add(block[addend]);
    block[turned] = (block[turned] ^ block[sum]).rotate_left(bits.into());
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    use super::*;

    #[test]
    fn the_stream_is_that_of_rand_chacha() {
        for seed in [0, 42, 713_483, u64::MAX] {
            let mut ours = ChaCha8::seed_from_u64(seed);
            let mut theirs = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
            for _ in 0..3000 {
                assert_eq!(ours.next_u64(), theirs.next_u64());
            }
        }
    }
}
