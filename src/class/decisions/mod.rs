//! `decisions.csv`: what the teacher decides by hand. It is read and written only here.
//!
//! We add questions, take back those that are still exactly as we wrote them, and fill in blank
//! cells. No cell that the teacher typed is changed, but by the teacher through an [`Editor`].

mod apply;
mod editor;
mod file;
mod questions;
mod set;
mod update;
mod whose;

pub use editor::Editor;
pub use file::Decisions;
