//! Fits a [`Game`] to a program: one fact after another, each from experiments of its own.
//!
//! Only the built-in lexicons steer play, so a rubric's words and a teacher's answers never change what is played.

mod answers;
mod dice;
mod game;
mod hints;
mod opening;
mod player;
mod probes;
mod reach;
mod round;
mod search;
mod secrets;
mod sequel;
mod terms;
mod way_in;

pub use dice::Die;
pub use game::{Game, Limit};
pub use hints::Sample;
pub use opening::{RangeSource, Step, low_and_high};
pub use round::{AIMS, Clues, Move, Round, along};
pub use search::Found;
pub use sequel::{Another, Offer};
