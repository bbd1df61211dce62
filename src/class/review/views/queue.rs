//! The list of students beside every view.

use anyhow::Result;
use askama::Template;

use crate::class::review::state::{State, key};
use crate::class::row::Row;

/// So many are listed at a time, since a browser is slowed by thousands.
const LISTED: usize = 100;

#[derive(Template)]
#[template(path = "queue.html", config = "src/class/report/askama.toml")]
pub struct Queue<'a> {
    rows: Vec<Row<'a>>,
    /// The key of the student who is open.
    open: &'a str,
    /// The keys of those who come just before the rows, and just after.
    beyond: [Option<String>; 2],
    fitting: usize,
    /// Of the whole class.
    size: usize,
}

impl<'a> Queue<'a> {
    /// The part of the `list` that has the student who is `open`.
    pub fn new(state: &'a State, list: &[usize], open: &'a str) -> Result<Self> {
        let (class, student) = (&state.results.submissions, state.place(open));
        let at = list.iter().position(|&it| Some(it) == student).unwrap_or(0);
        let start = at / LISTED * LISTED;
        let key_at = |at: Option<usize>| Some(key(&class[*list.get(at?)?]));
        Ok(Self {
            rows: state.rows_of(list.iter().copied().skip(start).take(LISTED))?,
            open,
            beyond: [start.checked_sub(1), Some(start + LISTED)].map(key_at),
            fitting: list.len(),
            size: class.len(),
        })
    }
}
