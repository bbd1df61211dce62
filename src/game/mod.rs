//! The four games, with no I/O and no heap: answers go in, events come out.
//!
//! A [`Scanner`] cuts input into [`Answer`]s. A [`Session`] takes them and
//! tells its [`Host`] what happened, and [`Wording`] turns those [`Event`]s into
//! the games' text. The same code runs in the 2 KB of an Arduino Uno.
//!
//! Many functions are `inline(never)` on the AVR, which reaches only 64 bytes of
//! a stack frame cheaply. Merged, they would overflow its flash and its stack.
//! Elsewhere the way from an event to its wording is `inline(always)`, so that
//! the choice of words is made at compile time.

mod answer;
mod bounds;
mod classic;
mod csc100;
mod event;
mod leaderboard;
mod number;
mod options;
mod range;
mod round;
mod secrets;
mod session;
mod settings;
mod table;
mod text;
pub mod wire;
mod wording;

pub use answer::{Answer, MAX_ANSWER, MAX_RUN, RunTooLong, Scanner, write_printable};
pub use bounds::Bounds;
pub use event::{EndReason, Event, Hint, Host, Outcome, Question, Rejection, Tally};
pub use leaderboard::PAUSE_MILLIS;
pub use number::Number;
pub use options::{Key, Layout, Mode, Named, Options, Rank};
pub use secrets::{Pin, SecretList, Secrets};
pub use session::Session;
pub use settings::{OptionError, Settings};
pub use table::{PLACES, Scores, Table};
pub use text::{Out, Text, Tone};
pub use wording::Wording;
