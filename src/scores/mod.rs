//! The score file.

mod book;
mod file;
mod show;
mod tally;

#[cfg(target_os = "linux")]
pub use book::StoredMode;
pub use file::ScoreFile;
pub use show::{write_json, write_text};
pub use tally::Tally;
