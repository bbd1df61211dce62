//! Grades a student's game by playing it.
//!
//! [`build`] makes a confined program of a submission, [`player`] learns to play
//! it, [`read`] says what its words mean, and [`checks`] judge what it did.

#[allow(dead_code)]
mod build;
mod checks;
mod halt;
mod language;
#[allow(dead_code)]
mod launch;
mod marks;
mod pattern;
mod player;
mod read;
pub mod report;
mod rubric;
mod steer;

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use anyhow::Result;
pub use marks::{Check, Marks, Piece, Verdict};
pub use rubric::Rubric;

use crate::printable;
use crate::program::Protections;
use build::Builder;
use halt::Halt;

pub struct Grader {
    pub rubric: Rubric,
    pub protections: Protections,
    builder: Builder,
}

impl Grader {
    /// No program may read what lies under the `private` paths.
    pub fn new(rubric: Rubric, private: &[PathBuf]) -> Result<Self> {
        let builder = Builder::new(&rubric.languages, private)?;
        Ok(Self {
            rubric,
            protections: builder.protections,
            builder,
        })
    }

    /// Marks a file or a folder that intake has unpacked, and so held to its
    /// limits. Whatever goes wrong is told in the marks.
    pub fn grade(&self, name: &str, submission: &Path) -> Marks {
        // A bug of ours that one program brings out must not cost a class its marks.
        let graded = panic::catch_unwind(AssertUnwindSafe(|| {
            self.build_and_examine(name, submission)
        }));
        graded
            .unwrap_or_else(|_| self.ungraded(name, "guess met a bug of its own; please report it"))
    }

    fn build_and_examine(&self, name: &str, submission: &Path) -> Marks {
        let received = match self.builder.receive(submission) {
            Ok(received) => received,
            Err(error) => return self.ungraded(name, &format!("{error:#}")),
        };
        let (language, code) = (received.language().to_owned(), received.code());
        let graded = received.main().display().to_string();
        let rivals = received.rivals().iter();
        let rivals: Vec<_> = rivals.map(|path| path.display().to_string()).collect();
        let built = received.build(self.rubric.mode).map_err(Halt::from);
        let mut marks = checks::examine(
            name,
            &self.rubric,
            Some(code.as_deref()),
            built.as_ref().map_err(Halt::clone),
        );
        marks.language = Some(language);
        marks.remarks.extend(
            built
                .iter()
                .filter_map(|built| built.shim_trouble())
                .map(String::from),
        );
        if !rivals.is_empty() {
            let remark = format!(
                "{graded} was graded, but the program could also be {}",
                rivals.join(" or ")
            );
            marks.remarks.push(printable::line(remark));
            marks.needs_review = true;
        }
        marks
    }

    /// The marks of a submission that could not be looked at: all unjudged.
    pub fn ungraded(&self, name: &str, reason: &str) -> Marks {
        checks::examine(name, &self.rubric, None, Err(Halt::unjudged(reason)))
    }
}
