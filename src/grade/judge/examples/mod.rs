//! Holds a program to examples: what is typed, and what must be shown in return.
//!
//! An example is a transcript, or games that are played to a plan. Either gives turns that are wanted,
//! and the program's replies are held to those by their text, or by their figures and their messages.

pub mod decimals;
mod difference;
pub mod draws;
mod figures;
pub mod games;
mod lists;
mod message;
mod moved;
mod pair;
mod places;
mod reply;
mod results;
mod rivals;
mod sample;
mod script;
mod spelling;
mod text;
mod trial;
mod verdict;
pub mod wording;

pub use sample::sample_turns;
pub use trial::judge_all;
pub use verdict::UnknownMessages;
