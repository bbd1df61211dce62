//! `grades.csv`: a row for each student, and a column for each check.

use anyhow::Result;

use super::checks;
use crate::class::cell;
use crate::class::results::Results;
use crate::class::row::{Row, rounded};
use crate::class::sheet::Sheet;
use crate::grade::Verdict;

const COLUMNS: [&str; 9] = [
    "student", "id", "mark", "out_of", "percent", "status", "late", "language", "note",
];

pub fn render(results: &Results, rows: &[Row]) -> Result<Vec<u8>> {
    let checks = checks(rows).into_iter().map(|check| &*check.id);
    let ids: Vec<_> = checks
        .chain(results.manual.iter().map(|row| &*row.id))
        .collect();
    let mut sheet = Sheet::new(
        COLUMNS
            .into_iter()
            .chain(ids.clone())
            .map(cell::text)
            .collect(),
    );
    for row in rows {
        let marks = &row.student.marks;
        let mark = |full: u32| row.mark(full).map(|mark| rounded(mark).to_string());
        let cells = [
            marks.name.as_str(),
            row.student.id(),
            &mark(row.out_of()).unwrap_or_default(),
            &row.out_of().to_string(),
            &mark(100).unwrap_or_default(),
            row.status(),
            if row.student.late { "late" } else { "" },
            marks.language.as_deref().unwrap_or_default(),
        ]
        .map(cell::text);
        let note = cell::lines(&row.doubt().unwrap_or_else(|| row.comment()));
        let outcomes = row.outcomes();
        let verdicts = ids.iter().map(|&id| {
            let outcome = outcomes.iter().find(|outcome| outcome.id == id);
            match outcome.map(|it| (it.finding, it.points)) {
                Some((Some(check), _)) => word(check.verdict).into(),
                Some((None, Some(points))) => rounded(points).to_string(),
                _ => String::new(),
            }
        });
        sheet
            .rows
            .push(cells.into_iter().chain([note]).chain(verdicts).collect());
    }
    sheet.to_bytes()
}

pub fn word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "pass",
        Verdict::Fail => "fail",
        Verdict::Unjudged => "unjudged",
    }
}
