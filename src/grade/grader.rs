//! The pipeline: a hand-in to its record, and a record to its marks.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::build::{BuildError, Builder, Built};
use super::check::CheckId;
use super::judge::{self, Judged};
use super::marks::{CheckMark, Marks, UnknownHints, Verdict};
use super::play::Recorder;
use super::record::{Hint, Obstacle, Record};
use super::rubric::Rubric;
use super::{scenarios, score};
use crate::program::Protections;

pub struct Grader {
    pub rubric: Rubric,
    pub protections: Protections,
    builder: Builder,
}

impl Grader {
    /// No program may read what lies under the `private` paths.
    pub fn new(rubric: Rubric, private: &[PathBuf]) -> Result<Self> {
        let builder = Builder::new(&rubric.spec.terms.languages, private)?;
        Ok(Self {
            rubric,
            protections: builder.protections,
            builder,
        })
    }

    /// Builds and plays a file or a folder that intake has unpacked, and so held
    /// to its limits. Whatever goes wrong is told in the record.
    pub fn record(&self, submission: &Path) -> Record {
        let spec = &self.rubric.spec;
        let mut record = Record {
            terms: spec.terms.clone(),
            ..Record::default()
        };
        // A bug of ours that one program brings out must not cost a class its marks.
        let played = panic::catch_unwind(AssertUnwindSafe(|| {
            let built = build(&self.builder, submission, &mut record)?;
            scenarios::play(&mut Recorder::new(&built, spec, &mut record))
        }));
        let bug = |_| {
            Err(Obstacle::Trouble(
                "guess met a bug of its own; please report it".into(),
            ))
        };
        record.obstacle = played.unwrap_or_else(bug).err();
        record
    }

    /// The compilers and interpreters that a record in this language depends on.
    pub fn tools(&self, language: &str) -> Vec<PathBuf> {
        self.builder.tools(language)
    }

    pub fn is_source(&self, file: &Path) -> bool {
        self.builder.is_source(file)
    }

    /// The record of a hand-in that could not be looked at.
    pub fn refuse(&self, reason: String) -> Record {
        let (terms, obstacle) = (
            self.rubric.spec.terms.clone(),
            Some(Obstacle::NoProgram(reason)),
        );
        Record {
            terms,
            obstacle,
            ..Record::default()
        }
    }
}

/// Builds under the record's terms, and notes there what was found.
pub(super) fn build<'a>(
    builder: &'a Builder,
    submission: &Path,
    record: &mut Record,
) -> Result<Built<'a>, Obstacle> {
    let received = builder
        .receive(submission)
        .map_err(|error| Obstacle::NoProgram(format!("{error:#}")))?;
    (record.language, record.code) = (Some(received.language().into()), received.code());
    let rivals: Vec<_> = received
        .rivals()
        .iter()
        .map(|path| path.display().to_string())
        .collect();
    record.rivals = (!rivals.is_empty()).then(|| {
        format!(
            "{} was graded, but the program could also be {}",
            received.main().display(),
            rivals.join(" or ")
        )
    });
    let built = received
        .build(record.terms.mode, &mut record.libraries)
        .map_err(|error| match error {
            BuildError::DoesNotCompile(reason) => Obstacle::DoesNotCompile(reason),
            BuildError::Lacks(lack) => lack.into(),
            BuildError::Trouble(reason) => Obstacle::Trouble(reason),
        })?;
    record.shim_trouble = built.shim_trouble().map(String::from);
    Ok(built)
}

/// Judges and scores a record. It runs nothing.
pub fn mark(name: &str, record: &Record, rubric: &Rubric) -> (Marks, Vec<Judged>) {
    let spec = rubric.taught.added_to(&rubric.spec);
    let findings = judge::judge(record, &spec);
    let mut marks = score::score(name, record, &findings, &rubric.weights);
    let is_doubt = |check: &CheckMark| {
        check.id == CheckId::HintDirection.name() && check.verdict == Verdict::Unjudged
    };
    if marks.checks.iter().any(is_doubt) {
        let [higher, lower] = Hint::BOTH.map(|side| record.unknown_hints(side, &spec.words));
        marks.unknown_hints = UnknownHints { higher, lower };
    }
    (marks, findings)
}
