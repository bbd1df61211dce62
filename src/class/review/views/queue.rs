//! The list of students: searched, filtered and sorted.

use std::cmp::Reverse;

use askama::Template;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::outcome::outcome;
use crate::class::review::params::Params;
use crate::class::review::state::key;
use crate::class::row::Row;
use crate::grade::Verdict;

/// So many are listed at a time, since a browser is slowed by thousands.
const STEP: usize = 100;

#[derive(Template)]
#[template(path = "queue.html", config = "src/class/report/askama.toml")]
pub struct Queue<'a> {
    rows: Vec<Row<'a>>,
    limit: usize,
    /// Of the whole class.
    size: usize,
}

#[derive(Template)]
#[template(path = "entry.html", config = "src/class/report/askama.toml")]
pub struct Entry<'a> {
    pub row: &'a Row<'a>,
}

impl<'a> Queue<'a> {
    pub fn new(rows: Vec<Row<'a>>, query: &Params) -> Self {
        Self {
            size: rows.len(),
            rows: chosen(rows, query),
            limit: query.get("limit").parse().unwrap_or(STEP),
        }
    }
}

/// Those who fit the query, in its order.
pub fn chosen<'a>(mut rows: Vec<Row<'a>>, query: &Params) -> Vec<Row<'a>> {
    let words = folded(query.get("q"));
    let [status, check, late] = ["status", "check", "late"].map(|name| query.get(name));
    rows.retain(|row| {
        let (student, language) = (row.student, row.student.marks.language.as_deref());
        let about = [language.map(String::from), row.doubt(), Some(row.comment())];
        let about = Vec::from_iter(about.into_iter().flatten()).join(" ");
        let text = folded(&format!("{} {about}", student.label()));
        words.split_whitespace().all(|word| text.contains(word))
            && ["", row.status()].contains(&status)
            && ["", if student.late { "late" } else { "on-time" }].contains(&late)
            && (check.is_empty() || outcome(row, check).is_some_and(|it| it != Verdict::Pass))
    });
    // The class is in the order of its names already. Those with no mark yet come last.
    let mark = |row: &Row| row.mark(1e6).map(|mark| mark as u32);
    match query.get("sort") {
        "name" => {}
        "lowest" => rows.sort_by_cached_key(|row| mark(row).unwrap_or(u32::MAX)),
        "highest" => rows.sort_by_cached_key(|row| Reverse(mark(row))),
        _ => rows.sort_by_cached_key(|row| (row.question().is_none(), row.doubt().is_none())),
    }
    rows
}

/// Without case or accents.
fn folded(text: &str) -> String {
    let letters = text.nfd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).collect()
}
