//! The board, and what outlasts its resets: the program and the EEPROM.

use std::fs::{File, TryLockError};
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use guess_sim::{Analog, BLANK_EEPROM, Board, EEPROM_SIZE, Event, Image};

pub struct Bench<'a> {
    pub image: &'a Image,
    pub board: Board,
    eeprom: [u8; EEPROM_SIZE],
    file: Option<(File, PathBuf)>,
    earlier_peak: usize,
}

impl<'a> Bench<'a> {
    pub fn new(image: &'a Image, path: Option<&Path>, analog: Analog) -> Result<Self> {
        let mut eeprom = BLANK_EEPROM;
        let file = path.map(|path| {
            open(path, &mut eeprom)
                .map(|file| (file, path.to_owned()))
                .with_context(|| format!("cannot keep the EEPROM in {}", path.display()))
        });
        Ok(Self {
            image,
            file: file.transpose()?,
            board: Board::power_on(image, &eeprom, analog),
            eeprom,
            earlier_peak: 0,
        })
    }

    pub fn reset(&mut self) {
        self.earlier_peak = self.peak_stack();
        self.board.reset(self.image, &self.eeprom);
    }

    /// As [`Board::run`]. Each write reaches the file at once, so killing us is a power cut.
    pub fn run(&mut self, until: u64) -> Result<Option<Event>> {
        let event = self.board.run(until)?;
        if let Some(Event::Wrote { address, value }) = event {
            self.eeprom[usize::from(address)] = value;
            if let Some((file, path)) = &self.file {
                file.write_all_at(&[value], address.into())
                    .with_context(|| format!("cannot write the EEPROM to {}", path.display()))?;
            }
        }
        Ok(event)
    }

    /// Runs until the time is `until`, and returns what the UART sent.
    pub fn output_until(&mut self, until: u64) -> Result<Vec<u8>> {
        let mut output = Vec::new();
        loop {
            match self.run(until)? {
                Some(Event::Sent(byte)) => output.push(byte),
                None | Some(Event::Halted) => return Ok(output),
                Some(_) => {}
            }
        }
    }

    pub fn peak_stack(&self) -> usize {
        self.earlier_peak.max(self.board.peak_stack())
    }
}

fn open(path: &Path, eeprom: &mut [u8; EEPROM_SIZE]) -> Result<File> {
    let mut options = File::options();
    let mut file = options.read(true).write(true).create(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            bail!("another simulator is using it; stop that one, or pass another --eeprom")
        }
        other => other?,
    }
    let metadata = file.metadata()?;
    match metadata.len() {
        _ if !metadata.is_file() => bail!("it is not a regular file"),
        0 => file.write_all(eeprom)?,
        len if len == EEPROM_SIZE as u64 => file.read_exact_at(eeprom, 0)?,
        len => bail!(
            "it has {len} bytes, not {EEPROM_SIZE}; pass a raw dump of the whole EEPROM, \
             or a new file to start blank"
        ),
    }
    Ok(file)
}
