//! Digests of all that a record, or a mark, depends on. While they are the same, it need not be
//! made again.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use crate::grade::{Grader, Rubric};

/// The algorithm may change with the build, which is a part of every digest anyway.
pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Of what makes a record of a source, but for the toolchain.
pub fn playing(grader: &Grader) -> String {
    digest((asking(&grader.rubric), format!("{:?}", grader.protections)))
}

/// Of what makes marks of a record.
pub fn marking(rubric: &Rubric) -> String {
    digest((
        asking(rubric),
        &rubric.weights,
        format!("{:?}", rubric.taught),
    ))
}

pub fn toolchain(grader: &Grader, language: &str) -> String {
    let real = |tool: &PathBuf| (fs::canonicalize(tool).ok(), edition(tool));
    digest(Vec::from_iter(grader.tools(language).iter().map(real)))
}

/// Of this build of ours, and all that the rubric asks.
fn asking(rubric: &Rubric) -> String {
    let us = (
        env!("CARGO_PKG_VERSION"),
        edition("/proc/self/exe".as_ref()),
    );
    digest((us, format!("{:?}", rubric.spec)))
}

/// What changes when a program is upgraded.
fn edition(program: &Path) -> impl Hash + use<> {
    let about = fs::metadata(program).ok();
    about.map(|about| (about.len(), about.modified().ok()))
}
