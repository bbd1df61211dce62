//! A whole class: from a course site's download to marks, feedback and the upload.

mod decisions;
mod gradebook;
pub mod gradescope;
mod intake;
mod report;
mod results;
mod run;
mod sheet;

pub use gradebook::Gradebook;
pub use intake::Class;
pub use report::{Out, write_list};
pub use results::{Results, Row};
pub use run::grade;
