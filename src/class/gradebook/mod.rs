//! Fills in the gradebook that the teacher exported from their course site.

mod canvas;
mod export;
mod fill;
mod layout;
mod matching;
mod moodle;
mod numbers;
mod other;
mod read;

pub use fill::Filled;
pub use read::Gradebook;
