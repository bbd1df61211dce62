//! What an assignment asks, and what each part is worth. `docs/rubrics.md` has the format.

mod copy;
mod entries;
mod file;
mod manual;
mod rules;
mod spec;
mod taught;
mod terms;

pub use copy::RubricCopy;
pub use entries::refuse_what_cannot_be_graded;
pub use file::{Rubric, Weights};
pub use manual::ManualRow;
pub use rules::*;
pub use spec::*;
pub use taught::Taught;
pub use terms::*;
