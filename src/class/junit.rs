//! The grader's findings as JUnit XML: a suite for each student, and a case for each check.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::results::Results;
use super::student::Student;
use crate::grade::{Verdict, report};
use crate::printable;

pub fn junit(results: &Results) -> Result<String> {
    let mut report = Report::new(&*results.title);
    report.add_test_suites(results.submissions.iter().map(suite));
    Ok(printable::xml(&report.to_string()?))
}

fn suite(student: &Student) -> TestSuite {
    let marks = &student.marks;
    let mut suite = TestSuite::new(student.label());
    let mut add = |name: String, status| {
        let mut case = TestCase::new(name, status);
        case.set_classname(student.label());
        suite.add_test_case(case);
    };
    for check in &marks.checks {
        let status = match check.verdict {
            Verdict::Pass => TestCaseStatus::success(),
            Verdict::Fail => not_passed(NonSuccessKind::Failure, &report::explanation(check)),
            Verdict::Unjudged => not_passed(NonSuccessKind::Error, &report::explanation(check)),
        };
        add(format!("{}: {}", check.id, check.rule), status);
    }
    if let Some(rivals) = &student.rivals {
        let name = "It is clear which file is the program.";
        add(name.into(), not_passed(NonSuccessKind::Error, rivals));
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
