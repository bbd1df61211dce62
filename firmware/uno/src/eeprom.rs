//! The EEPROM, and who owns which of its 1,024 cells. Boards in use hold this
//! layout, so it may be added to but never changed.

use core::ops::Range;

/// The original sketch's scores, which are read and never written.
pub const SKETCH: Range<u16> = 0..10;
/// A count of unpinned sessions, for their seeds.
pub const SESSIONS: Range<u16> = 10..42;
/// A ring of score records.
pub const RECORDS: Range<u16> = 42..1008;

pub trait Eeprom {
    /// Waits for any write to finish first.
    fn read(&mut self, address: u16) -> u8;

    /// Starts a write. Should the power fail before it ends, the cell may hold anything.
    fn write(&mut self, address: u16, value: u8);
}

#[cfg(test)]
pub mod fake {
    /// An EEPROM that logs its writes.
    #[derive(Clone)]
    pub struct Cells {
        pub bytes: [u8; 1024],
        pub writes: Vec<(u16, u8)>,
        /// Cells that no longer take a write.
        pub worn: core::ops::Range<u16>,
    }

    impl Cells {
        pub fn filled(value: u8) -> Self {
            Self {
                bytes: [value; _],
                writes: Vec::new(),
                worn: 0..0,
            }
        }

        pub fn most_writes_to_a_cell(&self) -> usize {
            let mut counts = [0; 1024];
            for &(address, _) in &self.writes {
                counts[usize::from(address)] += 1;
            }
            counts.into_iter().max().unwrap()
        }
    }

    impl super::Eeprom for Cells {
        fn read(&mut self, address: u16) -> u8 {
            self.bytes[usize::from(address)]
        }

        fn write(&mut self, address: u16, value: u8) {
            self.writes.push((address, value));
            if !self.worn.contains(&address) {
                self.bytes[usize::from(address)] = value;
            }
        }
    }
}
