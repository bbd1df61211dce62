//! A terminal's settings at one moment.

use rustix::process::Signal;
use rustix::termios::{InputModes, LocalModes, SpecialCodeIndex, Termios};

use super::END_OF_INPUT;

pub struct Modes(pub(super) Termios);

impl Modes {
    /// Whether the program takes single keys, as line editors do.
    pub fn is_raw(&self) -> bool {
        !self.0.local_modes.contains(LocalModes::ICANON)
    }

    /// Whether the terminal prints back what is typed.
    pub fn echoes(&self) -> bool {
        self.0.local_modes.contains(LocalModes::ECHO)
    }

    /// See [`Pty::mark`](super::pty::Pty::mark).
    pub(super) fn mark(&self) -> u8 {
        self.0.special_codes[SpecialCodeIndex::VSWTC]
    }

    /// The signal that the terminal makes of these keys.
    pub(super) fn signal_of(&self, keys: &[u8]) -> Option<Signal> {
        let signals = [
            (SpecialCodeIndex::VINTR, Signal::INT),
            (SpecialCodeIndex::VQUIT, Signal::QUIT),
            (SpecialCodeIndex::VSUSP, Signal::TSTP),
        ];
        let is_on = self.0.local_modes.contains(LocalModes::ISIG) && keys != [0];
        let mut signals = signals.into_iter();
        let found = signals.find(|&(code, _)| is_on && keys == [self.0.special_codes[code]]);
        found.map(|(_, signal)| signal)
    }

    /// What the terminal prints back for a key, if it echoes.
    pub(super) fn echo_of(&self, key: u8) -> Option<u8> {
        match key {
            b'\r' if self.0.input_modes.contains(InputModes::ICRNL) => Some(b'\n'),
            END_OF_INPUT if !self.is_raw() => None,
            _ => Some(key),
        }
    }
}
