//! What a program's words say. Nothing here runs a program.

pub mod figures;
pub mod menu;
pub mod prompts;
mod replies;
mod text;

pub use replies::*;
pub use text::*;
