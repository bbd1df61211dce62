//! Grades a student's game by playing it.
//!
//! ```text
//! build -> launch -> learn -> scenarios -> Record -> judge -> findings -> score -> Marks
//! |--------------- runs programs ---------------|   |-------------- pure --------------|
//! ```

mod build;
mod check;
mod grader;
mod hint;
mod judge;
mod language;
mod launch;
mod learn;
mod lexicon;
mod marks;
mod model;
pub mod pattern;
mod play;
mod read;
mod record;
mod replay;
pub mod report;
mod rubric;
mod scenarios;
mod score;

pub use build::{ListedFile, Listing, installable};
pub use grader::{Grader, mark};
pub use hint::Hint;
pub use judge::{Judged, unrecorded};
pub use lexicon::BUILT_IN as LEXICONS;
pub use marks::{CheckMark, Marks, Piece, Review, ReviewCause, Verdict};
pub use model::{Choices, Handout, rubric_from};
pub use record::Record;
pub use replay::replay;
pub use rubric::{ManualRow, Rubric, RubricCopy, Taught};
pub use score::mark_of;
