//! Grades a student's game by playing it.
//!
//! ```text
//! build -> launch -> Lab <-> fit -> Game -> judge -> findings -> score -> Marks
//!                     |
//!                   Record, from which marking does all the same again
//! ```

mod build;
mod by_hand;
mod check;
mod fit;
mod grader;
mod hint;
mod judge;
mod lab;
mod language;
mod launch;
pub mod lexer;
mod lexicon;
mod marks;
mod model;
mod origin;
pub mod pattern;
mod read;
mod record;
mod replay;
pub mod report;
mod rubric;
mod score;
mod turn;

pub use build::{ListedFile, Listing, installable};
pub use by_hand::play_by_hand;
pub use grader::{Grader, mark, unrecorded, weigh_again};
pub use hint::{Hint, Sense};
pub use judge::Judged;
pub use lexicon::BUILT_IN as LEXICONS;
pub use marks::{CheckMark, Marks, Piece, Review, ReviewCause, SourceLine, Verdict};
pub use model::{Choices, Handout, rubric_from};
pub use record::Record;
pub use replay::{find as find_check, replay};
pub use rubric::{Guesses, ManualRow, Rubric, RubricCopy, Taught};
pub use score::mark_of;
