//! `decisions.csv`: what the teacher decides by hand. It is read and written only here.
//!
//! We add questions, take back those that are still exactly as we wrote them, and fill in blank
//! cells. No cell that the teacher typed is changed.

mod apply;
mod file;
mod questions;
mod whose;

pub use file::Decisions;
