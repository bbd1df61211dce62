//! Finding transcripts, and checking one file from end to end.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::{Failure, Spacing, Target, Transcript, Verdict, update, verify};
use crate::files;

/// The files named, and the `*.transcript` files in and below the folders named.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        let before = found.len();
        for entry in WalkDir::new(path).sort_by_file_name() {
            let entry = entry.map_err(std::io::Error::from);
            let entry = entry.with_context(|| format!("cannot read {}", path.display()))?;
            let extension = entry.path().extension().unwrap_or_default();
            let wanted = entry.depth() == 0 || extension.eq_ignore_ascii_case("transcript");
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
    let mut seen = std::collections::HashSet::new();
    found.retain(|path| seen.insert(path.clone()));
    Ok(found)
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
    Updated,
    Failed(Failure),
    Skipped(String),
    /// It could not be read or run, which says nothing about the program.
    Error(String),
}

impl Checked {
    pub fn run<'a>(
        path: &Path,
        spacing: Spacing,
        rewrite: bool,
        target: impl FnOnce(&Transcript) -> Result<Box<dyn Target + 'a>>,
    ) -> Self {
        let start = Instant::now();
        let outcome = (|| {
            let transcript = Transcript::read(path)?;
            let mut target = target(&transcript)?;
            let (verdict, text) = match rewrite {
                true => update::update(&transcript, &mut *target, spacing)?,
                false => (verify(&transcript, &mut *target, spacing)?, None),
            };
            Ok(match (verdict, text) {
                (Verdict::Passed, None) => Outcome::Passed,
                (Verdict::Passed, Some(text)) => {
                    files::replace(path, text.as_bytes()).context("cannot rewrite it")?;
                    Outcome::Updated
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
