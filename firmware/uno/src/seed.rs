//! Seeds for unpinned sessions.
//!
//! A0 may read the same at every start, so a count of sessions goes into the
//! seed as well. The count is the sum of its cells, which take turns to go up
//! by one. Any contents are a valid count, so a power cut cannot harm it.

use crate::Board;
use crate::crc::crc32;
use crate::eeprom::{Eeprom, SESSIONS};

const NOISE_SAMPLES: u8 = 64;

/// It divides 256, so the turns stay in order when the sum wraps.
const CELLS: u8 = (SESSIONS.end - SESSIONS.start) as u8;

#[inline(never)]
pub fn fresh(board: &mut impl Board) -> u64 {
    let mut bytes = [0; (CELLS + NOISE_SAMPLES) as usize];
    for (cell, byte) in (SESSIONS.start..).zip(&mut bytes) {
        *byte = if SESSIONS.contains(&cell) {
            board.read(cell)
        } else {
            board.noise()
        };
    }
    crc32(&bytes).into()
}

/// Makes the next seed differ from the last. It does not wait for the write.
pub fn count_session(eeprom: &mut impl Eeprom) {
    let count = SESSIONS.fold(0_u8, |sum, cell| sum.wrapping_add(eeprom.read(cell)));
    let cell = SESSIONS.start + u16::from(count % CELLS);
    let value = eeprom.read(cell).wrapping_add(1);
    eeprom.write(cell, value);
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::eeprom::fake::Cells;

    #[test]
    fn sessions_leave_distinct_counts_and_wear_the_cells_evenly() {
        for fill in [0x00, 0xff, 0x5a] {
            let mut cells = Cells::filled(fill);
            let mut seen = HashSet::new();
            for _ in 0..3200 {
                count_session(&mut cells);
                assert!(seen.insert(cells.bytes));
            }
            assert!(cells.writes.iter().all(|(cell, _)| SESSIONS.contains(cell)));
            assert_eq!(cells.most_writes_to_a_cell(), 100);
        }
    }
}
