//! An Arduino Uno on simavr, for the `guess-sim` binary and the firmware's tests.

mod board;
mod chip;
mod image;

pub use board::{Analog, Board, Event};
pub use image::Image;

pub const FLASH_SIZE: usize = 32 * 1024;
pub const EEPROM_SIZE: usize = 1024;
pub const BLANK_EEPROM: [u8; EEPROM_SIZE] = [0xff; _];

/// Cycles in a millisecond, at 16 MHz. All simulated times are counted in cycles.
pub const MILLISECOND: u64 = 16_000;
pub const SECOND: u64 = 1000 * MILLISECOND;
