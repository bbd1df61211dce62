//! What a program's words say, and what its replies mean. Nothing here runs a program.

mod direction;
mod ending;
pub mod figures;
mod hints;
pub mod menu;
pub mod prompts;
pub mod sample;
mod screen;
mod text;

pub use direction::*;
pub use ending::*;
pub use hints::*;
pub use screen::*;
pub use text::*;
