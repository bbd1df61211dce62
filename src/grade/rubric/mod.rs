//! What an assignment asks, and what each part is worth. `docs/rubrics.md` has the format.

mod file;
mod manual;
mod spec;

pub use file::{Rubric, Weights};
pub use manual::ManualRow;
pub use spec::*;
