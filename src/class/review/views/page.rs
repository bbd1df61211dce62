//! The page, and the parts of it that are sent again.

use anyhow::Result;
use askama::Template;

use super::class::{Adjust, Checks, Downloads, Phrases};
use super::outcome::rules;
use super::queue::{self, Entry, Queue};
use super::student::Student;
use crate::class::report;
use crate::class::reuse::digest;
use crate::class::review::disk::Disk;
use crate::class::review::params::Params;
use crate::class::review::reports::gradebook;
use crate::class::review::state::{State, key};
use crate::printable::{counted, line};

/// Of a long list of warnings, so many are shown.
const WARNED: usize = 10;

pub struct View<'a> {
    pub state: &'a State,
    pub disk: &'a Disk,
    /// Its `view` is a student's key, or the name of a view of the class.
    pub query: Params,
    pub news: String,
    pub can_undo: bool,
    pub trouble: Option<&'a str>,
}

#[derive(Template)]
#[template(path = "review.html", config = "src/class/report/askama.toml")]
struct Page<'a> {
    view: &'a View<'a>,
    rules: Vec<(&'a str, &'a str)>,
    queue: String,
    main: String,
}

#[derive(Template)]
#[template(path = "main.html", config = "src/class/report/askama.toml")]
struct Main<'a> {
    view: &'a View<'a>,
    name: &'a str,
    content: String,
    overwritten: Vec<[String; 4]>,
}

impl View<'_> {
    pub fn page(mut self) -> Result<String> {
        let rows = self.state.rows()?;
        let rules = rules(&rows);
        if self.query.get("view").is_empty()
            && let Some(first) = queue::chosen(rows, &self.query).first()
        {
            self.query.set("view", &key(first.student));
        }
        let (view, queue, main) = (&self, self.queue()?, self.main()?);
        Ok(Page {
            view,
            rules,
            queue,
            main,
        }
        .render()?)
    }

    pub fn queue(&self) -> Result<String> {
        Ok(Queue::new(self.state.rows()?, &self.query).render()?)
    }

    pub fn queue_entry(&self, student: &str) -> Result<String> {
        let row = &self.state.row(self.state.find(student)?)?;
        Ok(Entry { row }.render()?)
    }

    /// The view that is asked for, with the bar above it.
    pub fn main(&self) -> Result<String> {
        let (state, name) = (self.state, self.query.get("view"));
        let (name, content) = match (name, state.find(name)) {
            (_, Ok(student)) => {
                let row = state.row(student)?;
                let listing = self.disk.folder.records().listing(row.student);
                (name, Student { row, listing }.render()?)
            }
            ("phrases", _) => {
                let (phrases, students) = (&state.phrases, &state.results.submissions);
                (name, Phrases { phrases, students }.render()?)
            }
            ("adjust", _) => {
                let rows = queue::chosen(state.rows()?, &self.query);
                (name, Adjust { rows }.render()?)
            }
            ("downloads", _) => {
                let (rows, waiting) = (state.rows()?, state.waiting);
                let filled = gradebook(self.disk)?.map(|book| book.fill(&rows, report::summary));
                let filled = filled.transpose()?;
                (name, Downloads { waiting, filled }.render()?)
            }
            _ => (
                "checks",
                Checks {
                    rows: state.rows()?,
                }
                .render()?,
            ),
        };
        let (view, overwritten) = (self, overwritten(state)?);
        Ok(Main {
            view,
            name,
            content,
            overwritten,
        }
        .render()?)
    }

    fn open_phrases(&self) -> usize {
        (self.state.phrases).partition_point(|phrase| phrase.meaning.is_none())
    }
}

/// Of the list that the page shows.
pub fn overwritten_digest(state: &State) -> Result<String> {
    Ok(digest(overwritten(state)?))
}

/// For each edit that was saved over: the student, the field, the page's value and the file's.
fn overwritten(state: &State) -> Result<Vec<[String; 4]>> {
    let mut all = Vec::new();
    for lost in &state.overwritten {
        let (row, field) = (state.row(lost.student)?, &lost.field);
        let [ours, theirs] = [&lost.value, &field.value(&row)].map(|it| field.shown(it, &row));
        all.push([row.student.label(), field.to_string(), ours, theirs]);
    }
    Ok(all)
}
