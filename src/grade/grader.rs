//! The pipeline: a hand-in to its record, and a record to its marks.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::build::{BuildError, Builder, Built};
use super::check::CheckId;
use super::judge::examples::UnknownMessages;
use super::judge::{self, Finding, Judged, Why};
use super::lab::Lab;
use super::launch::Runner;
use super::marks::{Marks, UnknownHints};
use super::record::{Obstacle, Record};
use super::rubric::{Rubric, Spec};
use super::score;
use crate::program::Protections;

pub struct Grader {
    pub rubric: Rubric,
    pub protections: Protections,
    pub(super) builder: Builder,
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
        let mut record = Record::new(spec.terms.clone());
        let built = match build(&self.builder, submission, &mut record) {
            Ok(built) => built,
            Err(obstacle) => {
                record.obstacle = Some(obstacle);
                return record;
            }
        };
        let runner = Runner::new(&built, &spec.terms.limits);
        let lab = Lab::new(record, Some(&runner));
        examine(&lab, spec);
        let mut record = lab.into_record();
        record.was_blind = runner.was_blind.get();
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
        let mut record = Record::new(self.rubric.spec.terms.clone());
        record.obstacle = Some(Obstacle::NoProgram(reason));
        record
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
    record.files = received.files();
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

/// What the experiments come to.
#[derive(Default)]
struct Examined {
    findings: Vec<Judged>,
    /// We could choose its secrets.
    steered: bool,
    unknown_hints: UnknownHints,
    unknown_messages: UnknownMessages,
}

fn examine(lab: &Lab<'_>, spec: &Spec) -> Examined {
    let examine = || {
        let fitted = judge::fit(lab, spec);
        let (findings, unknown_messages) = judge::judge(lab, fitted.as_ref(), spec);
        let game = fitted.and_then(Result::ok);
        let is_doubt = |id: &str| {
            findings.iter().any(|judged| {
                judged.id == id && matches!(judged.finding, Finding::Unknown(Why::Words, _))
            })
        };
        let hinting = game
            .as_ref()
            .filter(|game| game.hints.exist() && is_doubt(CheckId::HintDirection.name()));
        let [higher, lower] = hinting
            .and_then(|game| judge::unknown_hints(game, &spec.words).ok())
            .unwrap_or_default();
        Examined {
            unknown_messages,
            unknown_hints: UnknownHints { higher, lower },
            steered: game.is_some_and(|game| game.secrets.die.is_some()),
            findings,
        }
    };
    // A bug of ours that one program brings out must not cost a class its marks.
    panic::catch_unwind(AssertUnwindSafe(examine)).unwrap_or_else(|_| {
        let bug = Obstacle::Trouble("guess met a bug of its own; please report it".into());
        lab.stop(bug.clone());
        let mut blank = lab.record().clone();
        blank.runs.clear();
        let lab = Lab::new(blank, None);
        Examined {
            findings: judge::judge(&lab, Some(&Err(bug)), spec).0,
            ..Examined::default()
        }
    })
}

/// Makes the rubric's experiments on a record, and scores the findings. It runs nothing.
pub fn mark(name: &str, record: &Record, rubric: &Rubric) -> (Marks, Vec<Judged>) {
    let spec = rubric.taught.added_to(&rubric.spec);
    let Examined {
        findings,
        steered,
        unknown_hints,
        unknown_messages,
    } = examine(&Lab::new(record.clone(), None), &spec);
    let marks = score::score(name, record, &findings, &rubric.weights);
    (
        Marks {
            steered,
            unknown_hints,
            unknown_messages,
            ..marks
        },
        findings,
    )
}

/// Scores stored findings again, for a record that can no longer be judged.
pub fn weigh_again(marks: &Marks, record: &Record, findings: &[Judged], rubric: &Rubric) -> Marks {
    Marks {
        steered: marks.steered,
        unknown_hints: marks.unknown_hints.clone(),
        unknown_messages: marks.unknown_messages.clone(),
        ..score::score(&marks.name, record, findings, &rubric.weights)
    }
}

/// What the rubric needs played that the record could have held, and does not.
pub fn unrecorded(record: &Record, spec: &Spec, findings: &[Judged]) -> Vec<String> {
    let terms = record.terms.differences(&spec.terms);
    let lacking = findings.iter().filter(|judged| {
        terms.is_empty() && matches!(judged.finding, Finding::Unknown(Why::Unrecorded, _))
    });
    let checks = lacking.map(|judged| format!("the check `{}`", judged.id));
    terms
        .iter()
        .map(|field| format!("a changed `{field}`"))
        .chain(checks)
        .collect()
}
