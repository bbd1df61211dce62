//! The options of `guess grade` that a build server reads.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use walkdir::{DirEntry, WalkDir};

use crate::class::{self, Results, Row};
use crate::grade::report;
use crate::{Exit, files, printable};

#[derive(Debug, Args)]
pub struct BuildServer {
    /// Exit with 1 if any mark is under this; points that were not judged do not count
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    fail_under: Option<f64>,

    /// Also write each check and its dialogue as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,

    /// Also have GitHub Actions show each loss at its line of the source
    #[arg(long, conflicts_with_all = ["class", "out"])]
    annotate: bool,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number
        .filter(|number| (0.0..=100.0).contains(number))
        .ok_or("give a number from 0 to 100")
}

impl BuildServer {
    pub fn is_waiting(&self) -> bool {
        self.fail_under.is_some() || self.junit.is_some()
    }

    pub fn answer(&self, results: &Results, rows: &[Row], submissions: &[PathBuf]) -> Result<Exit> {
        for (row, submission) in rows.iter().zip(submissions).filter(|_| self.annotate) {
            annotate(row, submission);
        }
        if let Some(path) = &self.junit {
            files::replace(path, class::junit(results, rows)?.as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let exits = rows.iter().filter_map(|row| judge(row, self.fail_under?));
        Ok(exits.max().unwrap_or(Exit::Done))
    }
}

/// Writes a workflow command for each loss that names a line.
fn annotate(row: &Row, submission: &Path) {
    let data = |text: &str| {
        text.replace('%', "%25")
            .replace('\r', "%0D")
            .replace('\n', "%0A")
    };
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    for group in report::losses(&row.student.marks.checks) {
        let Some(source) = &group[0].source else {
            continue;
        };
        // A file is named from the deepest folder that holds all that was handed in.
        let found = WalkDir::new(submission)
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .find(|entry| entry.path().ends_with(&source.file));
        let path = found.map_or(submission.into(), DirEntry::into_path);
        let file = printable::line(
            path.strip_prefix(".")
                .unwrap_or(&path)
                .as_os_str()
                .as_encoded_bytes(),
        );
        let title = property(&group[0].rule);
        let message = data(&report::explanation(group[0]));
        printable::tell(format_args!(
            "::error file={},line={},title={title}::{message}",
            property(&file),
            source.line
        ));
    }
}

/// Says why, if the row is under the least that will do.
fn judge(row: &Row, least: f64) -> Option<Exit> {
    let (student, mark) = (row.student, row.mark(100));
    let percent = class::rounded(mark.unwrap_or(100.0 * student.share()));
    if percent >= least {
        return None;
    }
    let name = printable::line(student.label());
    if let Some(trouble) = student.our_trouble().filter(|_| mark.is_none()) {
        printable::complain("error", format_args!("{name} was not graded: {trouble}"));
        return Some(Exit::Trouble);
    }
    let so_far = if mark.is_none() { " before review" } else { "" };
    printable::tell(format_args!(
        "{name} has {percent}%{so_far}, which is under {least}%."
    ));
    Some(Exit::Failed)
}
