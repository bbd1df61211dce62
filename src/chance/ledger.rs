//! The file, named by `GUESS_CHANCE`, in which a launch's clock, entropy and draws are kept.
//!
//! It is a row of little-endian 64-bit words. Times are in nanoseconds.
//!
//! | Word | Holds |
//! |---|---|
//! | 0 | A constant made from the seed |
//! | 1 | The time, since 1970 |
//! | 2, 3 | When the machine booted, and when the program started |
//! | 4 | Readings of the clock in this reply. Reading `n` moves it by `n` × 1009, so a busy wait soon ends. |
//! | 5 | How long the pauses that were skipped in this reply would have lasted |
//! | 6 | The state of a SplitMix64 generator, which gives all entropy |
//! | 7 | How many draws have been made |
//! | 8 + 2n, 9 + 2n | Draw `n`'s size and value. A size that is not 0 beforehand forces the value. |
//!
//! These follow the last draw only if chance is [by program](Chance::is_by_program).
//!
//! | Word | Holds |
//! |---|---|
//! | 0 | The time at the start, until there has been input. The first process starts from it at each `exec`. |
//! | 1 + 2n, 2 + 2n | An executable's inode, and how far it has taken a generator of its own, which starts as word 6 did |
//! | 129 | What word 6 held at the start |

use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};
use tempfile::NamedTempFile;

use super::draws::{Chance, Draw};

const NOW: usize = 1;
const READINGS: usize = 4;
const DRAWS: usize = 7;
const LOG: usize = 8;

/// Later draws are neither logged nor forced.
const MAX_DRAWS: usize = 4096;

const OWN: usize = LOG + 2 * MAX_DRAWS;
const MAX_PROGRAMS: usize = 64;

const SECOND: u64 = 1_000_000_000;

pub struct Ledger {
    file: NamedTempFile,
    random: ChaCha8Rng,
    /// The draws that have been handed on.
    taken: usize,
    is_by_program: bool,
}

impl Ledger {
    pub fn new(chance: &Chance) -> io::Result<Self> {
        let mut random = ChaCha8Rng::seed_from_u64(chance.seed.into());
        let second = 1_700_000_000 + random.next_u64() % 100_000_000;
        let now = early_in(second, &mut random);
        let boot = now - 100 * SECOND - random.next_u64() % (1_000_000 * SECOND);
        let start = now - random.next_u64() % (SECOND / 100);
        let (constant, entropy) = (random.next_u64(), random.next_u64());
        let ledger = Self {
            file: NamedTempFile::with_prefix("guess-chance-")?,
            random,
            taken: 0,
            is_by_program: chance.is_by_program,
        };
        ledger.file.as_file().set_len(8 * OWN as u64)?;
        if chance.is_by_program {
            ledger.write(OWN, &[now])?;
            ledger.write(OWN + 1 + 2 * MAX_PROGRAMS, &[entropy])?;
        }
        ledger.write(0, &[constant, now, boot, start, 0, 0, entropy])?;
        for (number, &value) in chance.forced.range(..MAX_DRAWS) {
            ledger.write(LOG + 2 * number, &[1, value])?;
        }
        Ok(ledger)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Moves the clock on by the second or two that a person takes to type.
    pub fn begin_reply(&mut self) -> io::Result<()> {
        let second = self.read(NOW, 1)?[0] / SECOND + 1 + self.random.next_u64() % 2;
        let now = early_in(second, &mut self.random);
        self.write(NOW, &[now])?;
        if self.is_by_program {
            self.write(OWN, &[0])?;
        }
        self.write(READINGS, &[0, 0])
    }

    /// The draws since the last call.
    pub fn take_draws(&mut self) -> io::Result<Vec<Draw>> {
        // The program can write anything here.
        let made = self.read(DRAWS, 1)?[0].clamp(self.taken as u64, MAX_DRAWS as u64) as usize;
        let words = self.read(LOG + 2 * self.taken, 2 * (made - self.taken))?;
        self.taken = made;
        let draws = words.as_chunks().0.iter().map(|&[size, value]| Draw {
            size: size.max(1),
            value: value % size.max(1),
        });
        Ok(draws.collect())
    }

    fn read(&self, at: usize, count: usize) -> io::Result<Vec<u64>> {
        let mut words = vec![[0; 8]; count];
        let file = self.file.as_file();
        file.read_exact_at(words.as_flattened_mut(), 8 * at as u64)?;
        Ok(words.into_iter().map(u64::from_le_bytes).collect())
    }

    fn write(&self, at: usize, words: &[u64]) -> io::Result<()> {
        let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        self.file.as_file().write_all_at(&bytes, 8 * at as u64)
    }
}

/// A moment that leaves a reply time to finish within the same second.
fn early_in(second: u64, random: &mut ChaCha8Rng) -> u64 {
    let fraction = random.next_u64() % (SECOND * 9 / 10);
    second.saturating_mul(SECOND).saturating_add(fraction)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seeded(seed: u32) -> Ledger {
        let forced = [(1, 7), (MAX_DRAWS, 7)].into();
        Ledger::new(&Chance {
            seed,
            forced,
            ..Chance::default()
        })
        .unwrap()
    }

    #[test]
    fn each_reply_is_a_second_or_two_after_the_last() {
        let mut ledger = seeded(0);
        for _ in 0..100 {
            let before = ledger.read(NOW, 1).unwrap()[0] / SECOND;
            ledger.begin_reply().unwrap();
            let after = ledger.read(NOW, 1).unwrap()[0] / SECOND;
            assert!([1, 2].contains(&(after - before)));
        }
    }

    #[test]
    fn a_draw_is_handed_on_once() {
        let mut ledger = seeded(0);
        ledger.write(DRAWS, &[1, 100, 42]).unwrap();
        let (size, value) = (100, 42);
        assert_eq!(ledger.take_draws().unwrap(), [Draw { size, value }]);
        assert_eq!(ledger.take_draws().unwrap(), []);
    }

    #[test]
    fn a_ledger_that_was_scribbled_on_gives_only_possible_draws() {
        let mut ledger = seeded(0);
        ledger.write(DRAWS, &[u64::MAX, 0, 5, 3, 9]).unwrap();
        let draws = ledger.take_draws().unwrap();
        assert_eq!(draws.len(), MAX_DRAWS);
        assert!(draws.iter().all(|draw| draw.value < draw.size));
    }
}
