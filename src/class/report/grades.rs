//! `grades.csv`: a row for each student, and a column for each check.

use anyhow::Result;

use super::checks;
use crate::class::results::{Row, rounded};
use crate::class::sheet::{self, Sheet};
use crate::grade::Verdict;

const COLUMNS: [&str; 9] = [
    "student", "id", "mark", "out_of", "percent", "status", "late", "language", "note",
];

pub fn render(rows: &[Row]) -> Result<Vec<u8>> {
    let checks = checks(rows);
    let ids = checks.iter().map(|check| check.id.as_str());
    let mut sheet = Sheet::new(COLUMNS.into_iter().chain(ids).map(sheet::text).collect());
    for row in rows {
        let marks = &row.student.marks;
        let mark = |full: u32| row.mark(full).map(|mark| rounded(mark).to_string());
        let cells = [
            marks.name.as_str(),
            row.student.id(),
            &mark(marks.max_score).unwrap_or_default(),
            &marks.max_score.to_string(),
            &mark(100).unwrap_or_default(),
            row.status(),
            if row.student.late { "late" } else { "" },
            marks.language.as_deref().unwrap_or_default(),
            row.doubt().unwrap_or(&row.comment),
        ]
        .map(sheet::text);
        let verdicts = checks.iter().map(|column| {
            let check = marks.checks.iter().find(|check| check.id == column.id);
            check.map_or("", |check| word(check.verdict)).to_owned()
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
