//! Finding transcripts, and checking one file from end to end.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use walkdir::WalkDir;

use super::excerpt::Row;
use super::{Failure, Runner, Spacing, Target, Transcript, Verdict, folder, update, verify};
use crate::files::{self, Replacement};

/// The files named, and the `*.transcript` files in and below the folders named.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        let before = found.len();
        for entry in WalkDir::new(path).sort_by_file_name() {
            let entry = entry.map_err(files::walk_error);
            let entry = entry.with_context(|| format!("cannot read {}", path.display()))?;
            let wanted = entry.depth() == 0 || folder::is_transcript(entry.path());
            if wanted && !entry.path().is_dir() {
                found.push(entry.into_path());
            }
        }
        ensure!(
            found.len() > before,
            "there is no *.transcript file in {}; make one with guess record",
            path.display()
        );
    }
    Ok(found.into_iter().unique().collect())
}

/// What became of one file. Every report is made from these.
#[derive(Debug)]
pub struct Checked {
    pub path: PathBuf,
    pub outcome: Outcome,
    pub time: Duration,
}

#[derive(Debug)]
pub enum Outcome {
    Passed,
    /// With the lines that changed.
    Updated(Vec<Row>),
    Failed(Failure),
    Skipped(String),
    /// It could not be read or run, which says nothing about the program.
    Error(String),
}

/// How files are checked.
pub struct Manner<'a> {
    pub runner: &'a Runner,
    pub spacing: Spacing,
    pub ignore_colour: bool,
    pub update: bool,
    /// Accepts what an update may do only if it is meant.
    pub force: bool,
}

impl Checked {
    pub fn run<'a>(
        path: &Path,
        manner: &Manner<'_>,
        target: impl FnOnce(&Transcript) -> Result<Box<dyn Target + 'a>>,
    ) -> Self {
        let start = Instant::now();
        let outcome = (|| {
            let (saved, text) = Transcript::read_saved(path)?;
            let mut transcript = Transcript::parse(path.display(), &text)?;
            if manner.ignore_colour {
                transcript.ignore_colour();
            }
            let spacing = manner.spacing;
            let mut target = target(&transcript)?;
            let (verdict, new) = match manner.update {
                true => update::update(&transcript, &mut *target, spacing, manner.force)?,
                false => (verify(&transcript, &mut *target, spacing)?, None),
            };
            Ok(match (verdict, new) {
                (Verdict::Passed, None) => Outcome::Passed,
                (Verdict::Passed, Some(new)) => {
                    let is_ours = manner.runner.runs_own_game(&transcript.setup);
                    ensure!(!is_ours || transcript.is_of_own_game(new.lost), NOT_OURS);
                    let written = Replacement::write(path, new.text.as_bytes());
                    let renamed = written.and_then(|new| new.rename_over(Some(&saved)));
                    ensure!(
                        renamed.context("cannot rewrite it")?.is_some(),
                        "not updated: it was saved while the program ran; run the command again"
                    );
                    Outcome::Updated(new.rows)
                }
                (Verdict::Failed(failure), _) => Outcome::Failed(failure),
                (Verdict::Skipped(reason), _) => Outcome::Skipped(reason),
            })
        })();
        Self {
            path: path.to_owned(),
            outcome: outcome
                .unwrap_or_else(|error: anyhow::Error| Outcome::Error(format!("{error:#}"))),
            time: start.elapsed(),
        }
    }
}

const NOT_OURS: &str = "not updated: it names no command, and does not look like a transcript of \
    our own game; name its program after --, which is `guess` if it is one";

impl Transcript {
    /// A recording of our own game always fixes the secrets, and most of its text is still printed.
    pub fn is_of_own_game(&self, lost_lines: usize) -> bool {
        let stated = self.turns().flat_map(|turn| &turn.expected);
        let stated = stated.filter(|line| line.pattern.has_text());
        self.names_secrets() && 2 * lost_lines <= stated.count()
    }
}
