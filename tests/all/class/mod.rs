//! A whole class: `guess grade --class`, `--out`, `guess report` and `guess gradescope`.

mod assignment;
mod build_server;
mod cases;
mod decisions;
mod feedback;
mod gradebook;
mod gradescope;
mod guide;
mod intake;
mod large;
mod partial_decisions;
mod records;
mod reports;
mod reuse;
pub mod review;
mod sites;
pub mod support;
mod term;
mod widely_lost;
