//! The folder of reports that `--out` names.

mod feedback;
mod grades;
mod page;
mod terminal;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::decisions::Decisions;
use super::gradebook::Gradebook;
use super::records::Records;
use super::results::{Results, Row};
use crate::grade::CheckMark;
use crate::{files, printable};
pub use terminal::{tell_remedies, write_list};

const RESULTS: &str = "results.json";
const DECISIONS: &str = "decisions.csv";
const GRADES: &str = "grades.csv";
const PAGE: &str = "index.html";
const UPLOAD: &str = "upload.csv";
const FEEDBACK: &str = "feedback";
const RECORDS: &str = "records";

pub struct Out {
    folder: PathBuf,
    gradebook: Option<Gradebook>,
}

impl Out {
    pub fn new(folder: &Path, gradebook: Option<Gradebook>) -> Self {
        let folder = folder.to_owned();
        Self { folder, gradebook }
    }

    /// Makes the folder, and finds before any grading what would fail after it.
    /// Returns a place for new records, where they stay until all are graded.
    pub fn prepare(&self) -> Result<TempDir> {
        let folder = self.folder.display();
        let mut ours = [RESULTS, GRADES, PAGE, UPLOAD, FEEDBACK].into_iter();
        if let Some(name) = ours.find(|name| self.path(name).exists())
            && self.results().is_err()
        {
            bail!(
                "{folder} holds a {name}, but no results that this guess can read; \
                 move it away, or give --out another folder"
            );
        }
        let staging = fs::create_dir_all(&self.folder)
            .and_then(|()| TempDir::with_prefix_in(".guess-", &self.folder));
        let staging = staging.with_context(|| format!("cannot write in {folder}"))?;
        Decisions::read(&self.path(DECISIONS)).map(|_| staging)
    }

    pub fn records(&self) -> Records {
        Records(self.path(RECORDS))
    }

    pub fn results(&self) -> Result<Results> {
        Results::read(&self.path(RESULTS))
    }

    /// Replaces the results, and removes the feedback and records of those who are no longer among them.
    pub fn save(&self, results: &Results) -> Result<()> {
        let earlier = self.results();
        self.write(RESULTS, results.to_json()?.as_bytes())?;
        let Ok(earlier) = earlier else {
            return Ok(());
        };
        self.records()
            .remove(&earlier.submissions, &results.submissions)?;
        let current = feedback::file_names(results);
        for name in feedback::file_names(&earlier) {
            let path = self.path(FEEDBACK).join(&name);
            if !current.contains(&name) && path.exists() {
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        Ok(())
    }

    /// Applies the teacher's decisions and writes every report. `show` gets the rows
    /// before we say what is left to do.
    pub fn report(&self, results: &Results, show: impl FnOnce(&[Row]) -> Result<()>) -> Result<()> {
        let mut rows = results.rows();
        let decisions = Decisions::read(&self.path(DECISIONS))?;
        decisions.apply(&mut rows)?;

        let folder = self.path(FEEDBACK);
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        for (row, name) in rows.iter().zip(feedback::file_names(results)) {
            self.write(&format!("{FEEDBACK}/{name}"), &feedback::render(row)?)?;
        }
        self.write(GRADES, &grades::render(&rows)?)?;
        self.write(PAGE, page::render(results, &rows)?.as_bytes())?;
        let filled = self.gradebook.as_ref().map(|book| book.fill(&rows));
        let filled = filled.transpose()?;
        if let Some(filled) = &filled {
            self.write(UPLOAD, &filled.csv)?;
        }
        decisions.ask(&rows)?;

        show(&rows)?;
        let upload = self.path(UPLOAD);
        match filled {
            Some(filled) => terminal::tell_filled(&filled, &upload),
            None if upload.exists() => printable::complain(
                "warning",
                format_args!(
                    "{} is from an earlier run; add --gradebook",
                    upload.display()
                ),
            ),
            None => {}
        }
        printable::tell(format_args!("The report is {}", self.path(PAGE).display()));
        if rows.iter().any(|row| row.doubt().is_some()) {
            printable::tell(format_args!(
                "Write the marks that need review in {}, then run `guess report` on {}",
                self.path(DECISIONS).display(),
                self.folder.display()
            ));
        }
        Ok(())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path(name);
        files::replace(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
    }
}

/// One of each check that applied to anyone, in the order in which they first come.
fn checks<'a>(rows: &[Row<'a>]) -> Vec<&'a CheckMark> {
    let mut seen = HashSet::new();
    let all = rows.iter().flat_map(|row| &row.student.marks.checks);
    all.filter(|check| seen.insert(&check.id)).collect()
}
