//! A whole class: from a course site's download to marks, feedback and the upload.

mod cell;
pub mod changes;
mod decided;
mod decisions;
mod edit_log;
mod field;
mod folder;
mod gradebook;
pub mod gradescope;
mod intake;
mod junit;
mod mark_again;
mod outcome;
mod records;
mod report;
mod results;
mod reuse;
mod review;
mod row;
mod run;
mod sheet;
mod student;
pub mod widely_lost;
mod work;

pub use folder::Folder;
pub use gradebook::Gradebook;
pub use intake::Class;
pub use junit::junit;
pub use mark_again::mark_again;
pub use report::{Reports, tell_remedies, write_list};
pub use results::Results;
pub use review::Server;
pub use row::{Row, rounded};
pub use run::Run;
pub use student::{Student, sort_key};
pub use work::with_unpacked;
