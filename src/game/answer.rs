//! Cuts a stream of bytes into answers.

use super::{Number, Out};
use crate::text;

/// Bytes of an answer that are kept. A longer answer is never a number.
pub const MAX_ANSWER: usize = 40;

/// This many bytes with no white space are no dialogue, and end the session.
pub const MAX_RUN: u32 = 64 * 1024;

/// A word of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer<'a> {
    kept: &'a [u8],
    whole: bool,
}

impl<'a> Answer<'a> {
    #[inline]
    pub fn number(self) -> Option<Number<'a>> {
        Number::parse(self.kept).filter(|_| self.whole)
    }

    pub fn yes_or_no(self) -> Option<bool> {
        if text!("y").matches(self.kept) || text!("yes").matches(self.kept) {
            Some(true)
        } else if text!("n").matches(self.kept) || text!("no").matches(self.kept) {
            Some(false)
        } else {
            None
        }
    }

    /// Writes the answer as typed, in a form that is safe on a terminal.
    pub fn write(self, out: &mut impl Out) {
        write_printable(self.kept, out);
    }
}

/// Writes `bytes`, with control characters and invalid UTF-8 as `\xNN`.
#[inline(never)]
pub fn write_printable(mut bytes: &[u8], out: &mut impl Out) {
    while let [first, rest @ ..] = bytes {
        if let Some(len) = printable_len(bytes) {
            out.bytes(&bytes[..len]);
            bytes = &bytes[len..];
        } else {
            out.text(text!("\\x"));
            for nibble in [first >> 4, first & 0xf] {
                out.byte(if nibble < 10 { b'0' } else { b'a' - 10 } + nibble);
            }
            bytes = rest;
        }
    }
}

/// The length of the printable character that starts `bytes`. The UTF-8
/// decoder of `core` would put a 256-byte table in the Uno's RAM.
fn printable_len(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [0x20..=0x7e, ..] => Some(1),
        [0xc2, 0xa0..=0xbf, ..] | [0xc3..=0xdf, 0x80..=0xbf, ..] => Some(2),
        [0xe0, 0x80..=0x9f, ..] | [0xed, 0xa0..=0xbf, ..] => None,
        [0xe0..=0xef, 0x80..=0xbf, 0x80..=0xbf, ..] => Some(3),
        [0xf0, 0x80..=0x8f, ..] | [0xf4, 0x90..=0xbf, ..] => None,
        [0xf0..=0xf4, 0x80..=0xbf, 0x80..=0xbf, 0x80..=0xbf, ..] => Some(4),
        _ => None,
    }
}

/// [`MAX_RUN`] bytes came with no white space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunTooLong;

/// Collects bytes until white space completes an answer.
#[derive(Clone, Debug)]
pub struct Scanner {
    kept: [u8; MAX_ANSWER],
    run: u32,
}

impl Default for Scanner {
    fn default() -> Self {
        Self {
            kept: [0; MAX_ANSWER],
            run: 0,
        }
    }
}

impl Scanner {
    #[inline]
    pub fn push(&mut self, byte: u8) -> Result<Option<Answer<'_>>, RunTooLong> {
        // White space as `scanf` knows it.
        if matches!(byte, b' ' | b'\t'..=b'\r') {
            return Ok(self.finish());
        }
        if let Some(slot) = self.kept.get_mut(self.run as usize) {
            *slot = byte;
        }
        self.run += 1;
        if self.run == MAX_RUN {
            self.run = 0;
            return Err(RunTooLong);
        }
        Ok(None)
    }

    /// Takes the answer that no white space has ended yet, if there is one.
    #[inline]
    pub fn finish(&mut self) -> Option<Answer<'_>> {
        let run = core::mem::take(&mut self.run) as usize;
        (run != 0).then(|| Answer {
            kept: &self.kept[..run.min(MAX_ANSWER)],
            whole: run <= MAX_ANSWER,
        })
    }
}
