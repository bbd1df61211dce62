//! Marks and their evidence, for people and as JSON.

pub mod evidence;
mod text;

pub use text::*;
