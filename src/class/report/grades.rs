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
            &row.doubt()
                .unwrap_or_else(|| row.decided.comments.join(" ")),
        ]
        .map(cell::text);
        let verdicts = ids.iter().map(|&id| {
            let check = marks.checks.iter().find(|check| check.id == id);
            let verdict = check.map_or("", |check| word(check.verdict));
            row.given(id)
                .map_or(verdict.into(), |points| rounded(points).to_string())
        });
        sheet.rows.push(cells.into_iter().chain(verdicts).collect());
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
