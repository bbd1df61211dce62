//! All of the firmware that touches no register, so that it can be tested on the host.
//!
//! [`run`] plays sessions of `guess_cli::game` on any [`Board`].

#![cfg_attr(not(test), no_std)]

mod chacha;
mod command;
mod console;
mod crc;
mod eeprom;
mod host;
mod inbox;
mod printer;
mod seed;
mod store;

pub use console::run;
pub use eeprom::Eeprom;
pub use inbox::{Inbox, Received};

/// The hardware, as the games see it.
pub trait Board: Eeprom {
    fn send(&mut self, byte: u8);

    /// Waits for the next thing in the [`Inbox`].
    fn receive(&mut self) -> Received;

    fn pause(&mut self, millis: u16);

    /// A byte that is hard to predict, if the board's surroundings allow.
    fn noise(&mut self) -> u8;
}
