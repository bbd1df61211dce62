//! The moves that learning and the scenarios are made of. All that is played is recorded.

mod between;
mod guessing;
mod recorder;
mod search;
mod session;

pub use recorder::Recorder;
pub use search::Found;
pub use session::{Result, Session};
