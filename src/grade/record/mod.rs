//! Plain data: what was played, and what was learnt. It is stored, so its shape has a version.

mod contents;
mod game;
mod protocol;
mod purposes;
mod run;
mod steering;

pub use contents::*;
pub use game::*;
pub use protocol::*;
pub use run::*;
pub use steering::*;
