//! The marks as JUnit XML: a suite for each student, and a case for each check.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::results::Results;
use super::row::{Row, rounded};
use crate::grade::{SourceLine, Verdict, report};
use crate::printable;

pub fn junit(results: &Results, rows: &[Row]) -> Result<String> {
    let mut report = Report::new(&*results.title);
    report.add_test_suites(rows.iter().map(suite));
    Ok(printable::xml(&report.to_string()?))
}

fn suite(row: &Row) -> TestSuite {
    let (student, marks) = (row.student, &row.student.marks);
    let mut suite = TestSuite::new(student.label());
    let mut add = |name: String, status, source: Option<&SourceLine>| {
        let mut case = TestCase::new(name, status);
        case.set_classname(student.label());
        if let Some(SourceLine { file, line, .. }) = source {
            case.extra.extend(
                [("file", file.clone()), ("line", line.to_string())]
                    .map(|(name, value)| (name.into(), value.into())),
            );
        }
        suite.add_test_case(case);
    };
    for outcome in row.outcomes() {
        let why = match (outcome.finding, outcome.points) {
            (Some(check), _) => report::explanation(check),
            (None, Some(points)) => {
                format!("your teacher gave {}/{}", rounded(points), outcome.worth)
            }
            (None, None) => "your teacher has yet to mark this".into(),
        };
        let status = match outcome.verdict() {
            Verdict::Pass => TestCaseStatus::success(),
            Verdict::Fail => not_passed(NonSuccessKind::Failure, &why),
            Verdict::Unjudged => not_passed(NonSuccessKind::Error, &why),
        };
        add(
            format!("{}: {}", outcome.id, outcome.rule),
            status,
            outcome.finding.and_then(|check| check.source.as_ref()),
        );
    }
    if let Some(whole) = row.decided.mark {
        let why = format!("your teacher gave {}", row.fraction().unwrap_or_default());
        let status = match whole.share < 1.0 {
            true => not_passed(NonSuccessKind::Failure, &why),
            false => TestCaseStatus::success(),
        };
        add("The work as a whole.".into(), status, None);
    } else if let Some(rivals) = &student.rivals {
        let name = "It is clear which file is the program.";
        add(name.into(), not_passed(NonSuccessKind::Error, rivals), None);
    }
    if !marks.remarks.is_empty() {
        suite.set_system_out(marks.remarks.join("\n"));
    }
    suite
}

/// Some viewers show only an element's body, and others its message.
fn not_passed(kind: NonSuccessKind, why: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(why.lines().next().unwrap_or_default());
    status.set_description(why);
    status
}
