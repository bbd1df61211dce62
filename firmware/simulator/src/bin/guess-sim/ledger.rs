//! The file, named by `GUESS_CHANCE`, through which `guess` fixes a sketch's chance.
//! Its `src/chance/ledger.rs` describes it.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::{env, io};

use anyhow::{Context, Result};

const CONSTANT: u64 = 0;
const DRAWS: u64 = 7;
const LOG: u64 = 8;
const MAX_DRAWS: u64 = 4096;

pub struct Ledger(File);

impl Ledger {
    pub fn from_environment() -> Result<Option<Self>> {
        let open = |path| File::options().read(true).write(true).open(path);
        let file = env::var_os("GUESS_CHANCE").map(open).transpose();
        Ok(file.context("cannot open GUESS_CHANCE")?.map(Self))
    }

    pub fn seed(&self) -> io::Result<u64> {
        self.get(CONSTANT)
    }

    /// Logs a draw, and returns its value or the one that is forced.
    pub fn draw(&self, size: u32, value: u32) -> io::Result<u32> {
        let number = self.get(DRAWS)?;
        if number >= MAX_DRAWS || size == 0 {
            return Ok(value);
        }
        let at = LOG + 2 * number;
        let given = match self.get(at)? {
            0 => value,
            _ => (self.get(at + 1)? % u64::from(size)) as u32,
        };
        self.set(at, size.into())?;
        self.set(at + 1, given.into())?;
        self.set(DRAWS, number + 1)?;
        Ok(given)
    }

    fn get(&self, at: u64) -> io::Result<u64> {
        let mut word = [0; 8];
        self.0.read_exact_at(&mut word, 8 * at)?;
        Ok(u64::from_le_bytes(word))
    }

    fn set(&self, at: u64, word: u64) -> io::Result<()> {
        self.0.write_all_at(&word.to_le_bytes(), 8 * at)
    }
}
