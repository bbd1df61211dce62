//! The score table in EEPROM.
//!
//! Each save writes a whole record to the slot after the newest, which it never
//! touches. Until the last write has ended the new record fails its checksum,
//! so a power cut leaves the old table or the new one.

use guess_cli::game::{PLACES, Scores, Table};

use crate::crc::crc32;
use crate::eeprom::{Eeprom, RECORDS, SKETCH};

const VERSION: u8 = 1;

// A record is the version, the best ten, the last ten, a serial number and a
// CRC-32 of all those. Numbers are little-endian.
const BEST: usize = 1;
const RECENT: usize = BEST + 2 * PLACES;
const SERIAL: usize = RECENT + 2 * PLACES;
const CHECKSUM: usize = SERIAL + 1;
const SIZE: usize = CHECKSUM + 4;
const SLOTS: u8 = ((RECORDS.end - RECORDS.start) / SIZE as u16) as u8;

type Record = [u8; SIZE];

/// No slot would take the record.
#[derive(Debug, PartialEq, Eq)]
pub struct WornOut;

/// The newest table or, if none was ever saved, what the sketch left.
#[inline(never)]
pub fn load(eeprom: &mut impl Eeprom) -> Table {
    let Some((slot, _)) = newest(eeprom) else {
        return from_sketch(eeprom);
    };
    let mut list = |offset: usize| -> Scores {
        let first = address(slot) + offset as u16;
        let cells = (0..PLACES as u16).map(|place| first + 2 * place);
        cells
            .map(|cell| u16::from_le_bytes([eeprom.read(cell), eeprom.read(cell + 1)]))
            .collect()
    };
    Table {
        best: list(BEST),
        recent: list(RECENT),
    }
}

/// Returns once the table is safe. A slot with a worn cell is passed over.
#[inline(never)]
pub fn save(eeprom: &mut impl Eeprom, table: &Table) -> Result<(), WornOut> {
    let (mut slot, serial) = newest(eeprom).unwrap_or((SLOTS - 1, u8::MAX));
    let record = encode(table, serial.wrapping_add(1));
    for _ in 1..SLOTS {
        slot = (slot + 1) % SLOTS;
        let mut cells = (address(slot)..).zip(&record);
        if cells.all(|(cell, &value)| update(eeprom, cell, value)) {
            return Ok(());
        }
    }
    Err(WornOut)
}

/// Spares a cell that is right already, and tells whether the cell is right now.
fn update(eeprom: &mut impl Eeprom, cell: u16, value: u8) -> bool {
    if eeprom.read(cell) != value {
        eeprom.write(cell, value);
    }
    eeprom.read(cell) == value
}

fn address(slot: u8) -> u16 {
    RECORDS.start + u16::from(slot) * SIZE as u16
}

/// The slot and serial number of the newest sound record.
#[inline(never)]
fn newest(eeprom: &mut impl Eeprom) -> Option<(u8, u8)> {
    let mut newest = None;
    let mut record = [0; SIZE];
    for slot in 0..SLOTS {
        for (cell, byte) in (address(slot)..).zip(&mut record) {
            *byte = eeprom.read(cell);
        }
        // Serial numbers wrap, but those in the ring are never 128 apart.
        let serial = record[SERIAL];
        let later = newest.is_none_or(|(_, other)| serial.wrapping_sub(other).cast_signed() > 0);
        if later && record[0] == VERSION && record.ends_with(&checksum(&record)) {
            newest = Some((slot, serial));
        }
    }
    newest
}

fn encode(table: &Table, serial: u8) -> Record {
    let mut record = [0; SIZE];
    record[0] = VERSION;
    put(&table.best, &mut record[BEST..RECENT]);
    put(&table.recent, &mut record[RECENT..SERIAL]);
    record[SERIAL] = serial;
    let checksum = checksum(&record);
    record[CHECKSUM..].copy_from_slice(&checksum);
    record
}

fn put(scores: &Scores, field: &mut [u8]) {
    for (pair, score) in field.as_chunks_mut().0.iter_mut().zip(scores.as_slice()) {
        *pair = score.to_le_bytes();
    }
}

fn checksum(record: &Record) -> [u8; 4] {
    crc32(&record[..CHECKSUM]).to_le_bytes()
}

/// The sketch keeps a byte a score, newest first, with 0 and 255 for none.
fn from_sketch(eeprom: &mut impl Eeprom) -> Table {
    let mut table = Table::default();
    for cell in SKETCH.rev() {
        if let score @ 1..=254 = eeprom.read(cell) {
            table.add(score.into());
        }
    }
    table
}

#[cfg(test)]
mod tests;
