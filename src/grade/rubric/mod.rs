//! What an assignment asks, and what each part is worth. `docs/rubrics.md` has the format.

mod entries;
mod file;
mod manual;
mod rules;
mod spec;
mod terms;

pub use entries::refuse_what_cannot_be_graded;
pub use file::{Rubric, Weights};
pub use manual::ManualRow;
pub use rules::*;
pub use spec::*;
pub use terms::*;
