//! The students who fit a filter. A list keeps its order while the teacher works down it.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::params::Params;
use super::state::{State, key};
use crate::class::row::Row;
use crate::grade::Verdict;

/// The view that follows the last student.
pub const END: &str = "end";
/// So many lists are remembered, for other tabs and for going back.
const KEPT: usize = 50;
/// The page changes `list` to have the same filter applied anew.
const FILTER: [&str; 6] = ["list", "q", "status", "check", "late", "sort"];

/// The one that was used last comes last.
#[derive(Default)]
pub struct Lists(Vec<List>);

#[derive(Default)]
struct List {
    filter: [String; FILTER.len()],
    keys: Vec<String>,
    /// The reading of the files that it has taken in.
    reading: Option<usize>,
}

impl Lists {
    /// Indices into the class. Nobody leaves for having been marked, and newcomers go last.
    pub fn students(&mut self, state: &State, query: &Params) -> Result<Vec<usize>> {
        let filter = FILTER.map(|name| query.get(name).to_owned());
        let known = self.0.iter().position(|list| list.filter == filter);
        let mut list = known.map_or_else(List::default, |at| self.0.remove(at));
        list.filter = filter;
        if list.reading.replace(state.reading) != Some(state.reading) {
            let had: HashSet<_> = list.keys.iter().cloned().collect();
            let fitting = chosen(state.rows()?, query).into_iter();
            let keys = fitting.map(|row| key(row.student));
            list.keys.extend(keys.filter(|key| !had.contains(key)));
        }
        let students = list.keys.iter().filter_map(|key| state.place(key));
        let students = students.collect();
        self.0.drain(..self.0.len().saturating_sub(KEPT - 1));
        self.0.push(list);
        Ok(students)
    }
}

/// The view to which a step in a `list` leads `from` another.
pub fn step(state: &State, list: &[usize], from: &str, way: &str) -> String {
    let open = state.place(from);
    let at = list.iter().position(|&student| Some(student) == open);
    let (behind, ahead) = list.split_at(at.map_or(0, |at| at + 1));
    let waits = |&&student: &&usize| state.row(student).is_ok_and(|row| row.doubt().is_some());
    let found = match (way, at) {
        ("next", _) if from == END => None,
        ("next", _) => ahead.first(),
        ("previous", Some(at)) => list.get(at.saturating_sub(1)),
        ("previous", None) => list.last(),
        ("waiting", _) => ahead.iter().chain(behind).find(waits),
        _ => list.first(),
    };
    found.map_or(END.into(), |&at| key(&state.results.submissions[at]))
}

/// Those who fit the query, in its order.
fn chosen<'a>(mut rows: Vec<Row<'a>>, query: &Params) -> Vec<Row<'a>> {
    let [status, check, late] = ["status", "check", "late"].map(|name| query.get(name));
    rows.retain(|row| {
        let is_unpassed = || (row.outcome(check)).is_some_and(|it| it.verdict() != Verdict::Pass);
        ["", row.status()].contains(&status)
            && ["", if row.student.late { "late" } else { "on-time" }].contains(&late)
            && (check.is_empty() || is_unpassed())
    });
    // The class is in the order of its names already. Those with no mark yet come last.
    let mark = |row: &Row| row.mark(1e6).map(|mark| mark as u32);
    match query.get("sort") {
        "name" => {}
        "lowest" => rows.sort_by_cached_key(|row| mark(row).unwrap_or(u32::MAX)),
        "highest" => rows.sort_by_cached_key(|row| Reverse(mark(row))),
        _ => rows.sort_by_cached_key(|row| (row.question().is_none(), row.doubt().is_none())),
    }
    match &*folded(query.get("q")) {
        "" => rows,
        words => found(rows, words),
    }
}

/// Those with all the words. First come those whom they name, since Enter opens the first.
fn found<'a>(mut rows: Vec<Row<'a>>, words: &str) -> Vec<Row<'a>> {
    let has_all = |text: &str| words.split_whitespace().all(|word| text.contains(word));
    rows.retain(|row| {
        let language = row.student.marks.language.clone();
        let whole = [Some(row.student.label()), language, row.doubt()];
        let mut about = Vec::from_iter(whole.into_iter().flatten().chain([row.comment()]));
        for outcome in row.outcomes() {
            if outcome.verdict() != Verdict::Pass {
                about.push(outcome.id.into());
                about.extend(outcome.finding.map(|check| check.reason.clone()));
            }
        }
        has_all(&folded(&about.join(" ")))
    });
    let spaced = |text: &str| format!(" {} ", text.replace(|it: char| !it.is_alphanumeric(), " "));
    rows.sort_by_cached_key(|row| {
        let label = folded(&row.student.label());
        Reverse((spaced(&label).contains(&spaced(words)), has_all(&label)))
    });
    rows
}

/// Without case or accents.
fn folded(text: &str) -> String {
    let letters = text.nfd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).collect()
}
