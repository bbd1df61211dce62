//! A whole class: from a course site's download to marks, feedback and the upload.

mod decisions;
mod gradebook;
pub mod gradescope;
mod intake;
mod mark_again;
mod records;
mod report;
mod results;
mod run;
mod sheet;

pub use gradebook::Gradebook;
pub use intake::Class;
pub use mark_again::mark_again;
pub use records::Records;
pub use report::{Out, tell_remedies, write_list};
pub use results::{Results, Row};
pub use run::{grade, with_unpacked};
