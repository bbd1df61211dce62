//! What the firmware and `guess check --serial` agree on, beyond the games' text.

use super::options::Rules;
use super::{Bounds, Options};

pub const BAUD: u32 = 9600;

/// Ctrl-D, which ends a line and then the session.
pub const END_OF_INPUT: u8 = 0x04;

/// Bytes that the board keeps while the game is busy. A line's ending counts as one.
pub const QUEUE_SIZE: usize = 128;

/// The longest `!` line, less the `!` and the ending.
pub const MAX_COMMAND: usize = 160;

/// Bytes that a session with `marks=true` adds to its output. The games' text
/// never holds them: it shows control characters as `\xNN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Mark {
    /// Comes before the session's first output. One of the others follows that
    /// output, and then the reply to each line.
    Started = 0x02,
    Waiting = 0x06,
    Ended = 0x03,
    /// The session has ended, with an error as its last line.
    Failed = 0x15,
}

/// Whether this is the one game whose scores the EEPROM has room for.
pub fn is_stored(options: &Options<'_>) -> bool {
    matches!(options.rules, Rules::Leaderboard(Bounds::USUAL, _))
}
