//! The score file.

mod book;
mod file;
mod keeper;
mod show;

pub use file::ScoreFile;
pub use keeper::Keeper;
pub use show::{write_json, write_text};
