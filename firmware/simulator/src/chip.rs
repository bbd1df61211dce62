//! The safe side of `chip.c`.

use std::ffi::c_void;

use crate::{EEPROM_SIZE, FLASH_SIZE};

/// Why [`Chip::run`] returned. The C code makes the values.
#[allow(dead_code)]
#[derive(Clone, Copy, Debug, Default)]
#[repr(u8)]
pub enum Kind {
    #[default]
    TimeUp,
    Sent,
    Wrote,
    Reached,
    Halted,
    Crashed,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Status {
    pub cycle: u64,
    pub cycles_per_byte: u32,
    pub lowest_sp: u16,
    pub address: u16,
    pub value: u8,
    pub kind: Kind,
    /// The receiver is on, and the program has taken the last byte.
    pub can_receive: bool,
}

unsafe extern "C" {
    fn chip_new(flash: &[u8; FLASH_SIZE], eeprom: &[u8; EEPROM_SIZE], start: u16) -> *mut c_void;
    fn chip_free(chip: *mut c_void);
    fn chip_run(chip: *mut c_void, until: u64) -> Status;
    fn chip_receive(chip: *mut c_void, byte: u8);
    fn chip_set_analog(chip: *mut c_void, reading: u16);
    fn chip_watch(chip: *mut c_void, address: u16);
    fn chip_address(chip: *mut c_void) -> u16;
    fn chip_registers(chip: *mut c_void) -> *mut [u8; 32];
    fn chip_flash(chip: *mut c_void) -> *const [u8; FLASH_SIZE];
    fn chip_doze(chip: *mut c_void);
}

/// Holds a live `struct chip`, and is its only owner.
pub struct Chip(*mut c_void);

impl Chip {
    /// `start` is the address that a reset leads to.
    pub fn new(flash: &[u8; FLASH_SIZE], eeprom: &[u8; EEPROM_SIZE], start: u16) -> Self {
        // SAFETY: it copies both arrays, whose sizes are those in the C, and never returns null.
        Self(unsafe { chip_new(flash, eeprom, start) })
    }

    /// Runs until something happens, or the cycle count reaches `until`.
    pub fn run(&mut self, until: u64) -> Status {
        // SAFETY: the chip is live, and `Status` and `Kind` mirror the C types.
        unsafe { chip_run(self.0, until) }
    }

    /// Starts a byte on the wire. The program sees it one frame later.
    pub fn receive(&mut self, byte: u8) {
        // SAFETY: the chip is live.
        unsafe { chip_receive(self.0, byte) }
    }

    pub fn set_analog(&mut self, reading: u16) {
        // SAFETY: the chip is live.
        unsafe { chip_set_analog(self.0, reading) }
    }

    pub fn watch(&mut self, address: u16) {
        // SAFETY: the chip is live, and the address is brought within the flash.
        unsafe { chip_watch(self.0, address) }
    }

    pub fn address(&self) -> u16 {
        // SAFETY: the chip is live.
        unsafe { chip_address(self.0) }
    }

    pub fn registers(&mut self) -> &mut [u8; 32] {
        // SAFETY: the chip's memory starts with its 32 registers, and it cannot run while borrowed.
        unsafe { &mut *chip_registers(self.0) }
    }

    pub fn flash(&self) -> &[u8; FLASH_SIZE] {
        // SAFETY: the chip has that much flash, and it cannot run while borrowed.
        unsafe { &*chip_flash(self.0) }
    }

    pub fn doze(&mut self) {
        // SAFETY: the chip is live.
        unsafe { chip_doze(self.0) }
    }
}

impl Drop for Chip {
    fn drop(&mut self) {
        // SAFETY: the chip is live, and is not used again.
        unsafe { chip_free(self.0) }
    }
}
