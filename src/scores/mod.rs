//! The score file.

mod book;
mod file;
mod keeper;
mod show;

#[cfg(target_os = "linux")]
pub use book::StoredMode;
pub use file::ScoreFile;
pub use keeper::Keeper;
pub use show::{write_json, write_text};
