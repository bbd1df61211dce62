//! The receive queue, which the interrupts fill and the game empties.
//!
//! Whatever ends a line (LF, CR, CRLF or a silence) comes out as one LF. Once a
//! byte is lost, so is all that follows, until the game has caught up and a line
//! has ended. The two sides of a gap can thus never join to make a guess.

use guess_cli::game::wire::{END_OF_INPUT, QUEUE_SIZE};

/// The silence that ends a line, as it does for the sketch's `parseInt`.
const SILENCE_MILLIS: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Received {
    Byte(u8),
    /// Input was lost here. The next byte starts a line.
    Gap,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Intake {
    Open,
    /// The game has yet to reach the gap.
    Overrun,
    /// It has, but the sender is still in a line whose start was lost.
    RestOfLine,
}

pub struct Inbox {
    ring: [u8; QUEUE_SIZE],
    first: usize,
    len: usize,
    intake: Intake,
    after_cr: bool,
    /// Milliseconds until silence ends the sender's line; 0 between lines.
    patience: u16,
}

impl Inbox {
    pub const EMPTY: Self = Self {
        ring: [0; _],
        first: 0,
        len: 0,
        intake: Intake::Open,
        after_cr: false,
        patience: 0,
    };

    pub fn push(&mut self, byte: u8) {
        let after_cr = core::mem::replace(&mut self.after_cr, byte == b'\r');
        match byte {
            b'\n' if after_cr => {}
            b'\n' | b'\r' => self.end_line(b'\n'),
            END_OF_INPUT => self.end_line(byte),
            _ => {
                self.patience = SILENCE_MILLIS;
                self.keep(byte);
            }
        }
    }

    /// Notes that the UART missed or garbled a byte.
    pub fn lose(&mut self) {
        self.patience = SILENCE_MILLIS;
        self.after_cr = false;
        if self.intake == Intake::Open {
            self.intake = Intake::Overrun;
        }
    }

    /// Notes that a millisecond has passed. Silences are timed here, as they
    /// happen, so that lines stay apart while the game is busy.
    pub fn tick(&mut self) {
        match self.patience {
            0 => {}
            1 => self.end_line(b'\n'),
            _ => self.patience -= 1,
        }
    }

    pub fn pop(&mut self) -> Option<Received> {
        if self.len != 0 {
            let byte = self.ring[self.first % QUEUE_SIZE];
            self.first = self.first.wrapping_add(1);
            self.len -= 1;
            return Some(Received::Byte(byte));
        }
        (self.intake == Intake::Overrun).then(|| {
            self.intake = match self.patience {
                0 => Intake::Open,
                _ => Intake::RestOfLine,
            };
            Received::Gap
        })
    }

    fn end_line(&mut self, ending: u8) {
        self.patience = 0;
        match self.intake {
            Intake::RestOfLine => self.intake = Intake::Open,
            _ => self.keep(ending),
        }
    }

    fn keep(&mut self, byte: u8) {
        match self.intake {
            Intake::Open if self.len == QUEUE_SIZE => self.intake = Intake::Overrun,
            Intake::Open => {
                self.ring[self.first.wrapping_add(self.len) % QUEUE_SIZE] = byte;
                self.len += 1;
            }
            Intake::Overrun | Intake::RestOfLine => {}
        }
    }
}

#[cfg(test)]
mod tests;
