//! A whole class: `guess grade --class`, `--out`, `guess report` and `guess gradescope`.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod decisions;
mod gradebook;
mod gradescope;
mod guide;
mod intake;
mod large;
mod records;
mod reports;
mod support;
