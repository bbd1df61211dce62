//! The results of `guess check` as text, JSON and JUnit XML.

use std::io::{self, Write};

use anstyle::Style;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde::Serialize;

use super::excerpt::Row;
use super::{Checked, Failure, Outcome};
use crate::printable::{self, BAD, DOUBTFUL, GOOD};

const STATUSES: [&str; 5] = ["passed", "failed", "skipped", "updated", "error"];

impl Outcome {
    fn status(&self) -> &'static str {
        STATUSES[match self {
            Self::Passed => 0,
            Self::Failed(_) => 1,
            Self::Skipped(_) => 2,
            Self::Updated(_) => 3,
            Self::Error(_) => 4,
        }]
    }
}

fn count(checks: &[Checked], status: &str) -> usize {
    checks
        .iter()
        .filter(|check| check.outcome.status() == status)
        .count()
}

/// `anstream` strips the colour where it is unwanted.
fn coloured(rows: &[Row]) -> String {
    let row = |row: &Row| {
        let style = match row.sign {
            '-' => BAD,
            '+' => GOOD,
            _ => Style::new(),
        };
        let line = row.line.map(|line| line.to_string()).unwrap_or_default();
        let text = format!("{} {line:>4} | {}", row.sign, printable::line(&row.text));
        format!("{style}{}{style:#}\n", text.trim_end())
    };
    rows.iter().map(row).collect()
}

/// An error's cause, with the file's name before it unless it starts with that.
fn placed(path: &str, cause: &str) -> String {
    let cause = printable::lines(cause);
    match cause.starts_with(path) {
        true => cause,
        false => format!("{path}: {cause}"),
    }
}

impl Checked {
    fn name(&self) -> String {
        printable::line(self.path.as_os_str().as_encoded_bytes())
    }
}

impl Failure {
    /// The lines up to the fault, and the diff.
    pub fn plain_excerpt(&self) -> String {
        anstream::adapter::strip_str(&coloured(&self.rows)).to_string()
    }
}

pub fn write_text(check: &Checked, out: &mut impl Write) -> io::Result<()> {
    let path = check.name();
    match &check.outcome {
        Outcome::Passed => writeln!(out, "{GOOD}ok{GOOD:#}      {path}"),
        Outcome::Updated(rows) => {
            writeln!(
                out,
                "{DOUBTFUL}updated{DOUBTFUL:#} {path}\n{}",
                coloured(rows)
            )
        }
        Outcome::Skipped(reason) => writeln!(out, "{DOUBTFUL}skipped{DOUBTFUL:#} {path}: {reason}"),
        Outcome::Error(cause) => writeln!(out, "{BAD}ERROR{BAD:#}   {}", placed(&path, cause)),
        Outcome::Failed(failure) => {
            let Failure { line, message, .. } = failure;
            let message = printable::line(message);
            writeln!(out, "{BAD}FAILED{BAD:#}  {path}:{line}: {message}")?;
            writeln!(out, "{}", coloured(&failure.rows))
        }
    }
}

pub fn write_summary(checks: &[Checked], out: &mut impl Write) -> io::Result<()> {
    let counts = STATUSES.map(|status| (status, count(checks, status)));
    let shown = counts
        .iter()
        .enumerate()
        .filter(|(at, (_, count))| *at < 2 || *count != 0);
    let words = shown.map(|(_, (status, count))| match *status {
        "error" => format!("{count} could not be run"),
        _ => format!("{count} {status}"),
    });
    writeln!(out, "{}", words.collect::<Vec<_>>().join(", "))
}

pub fn write_json(checks: &[Checked], out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Entry<'a> {
        path: String,
        status: &'static str,
        #[serde(flatten)]
        failure: Option<&'a Failure>,
        #[serde(rename = "message", skip_serializing_if = "Option::is_none")]
        reason: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        changes: Option<&'a [Row]>,
    }
    let entries = checks.iter().map(|check| Entry {
        path: check.path.display().to_string(),
        status: check.outcome.status(),
        failure: match &check.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        },
        reason: match &check.outcome {
            Outcome::Skipped(reason) | Outcome::Error(reason) => Some(reason),
            _ => None,
        },
        changes: match &check.outcome {
            Outcome::Updated(rows) => Some(rows),
            _ => None,
        },
    });
    let counts = STATUSES.map(|status| (status, count(checks, status)));
    let report = serde_json::json!({
        "summary": std::collections::BTreeMap::from(counts),
        "transcripts": entries.collect::<Vec<_>>(),
    });
    writeln!(out, "{report:#}")
}

pub fn write_junit(checks: &[Checked]) -> anyhow::Result<String> {
    let mut suite = TestSuite::new("transcripts");
    for check in checks {
        // Many viewers show only an element's body.
        let trouble = |kind, body: String| {
            let mut status = TestCaseStatus::non_success(kind);
            status.set_description(body);
            status
        };
        let path = check.name();
        let (mut status, message) = match &check.outcome {
            Outcome::Passed | Outcome::Updated(_) => (TestCaseStatus::success(), String::new()),
            Outcome::Skipped(reason) => (TestCaseStatus::skipped(), reason.clone()),
            Outcome::Error(cause) => {
                let status = trouble(NonSuccessKind::Error, placed(&path, cause));
                (status, cause.clone())
            }
            Outcome::Failed(failure) => {
                let Failure { line, message, .. } = failure;
                let body = format!("{path}:{line}: {message}\n{}", failure.plain_excerpt());
                let status = trouble(NonSuccessKind::Failure, body);
                (status, format!("line {line}: {message}"))
            }
        };
        status.set_message(message);
        let mut case = TestCase::new(check.path.display().to_string(), status);
        case.set_classname("transcripts").set_time(check.time);
        suite.add_test_case(case);
    }
    let mut report = Report::new("guess check");
    report.add_test_suite(suite);
    Ok(printable::xml(&report.to_string()?))
}
