//! The page, and the parts of it that are sent again.

use anyhow::Result;
use askama::Template;

use super::class::{Adjust, Checks, Downloads, End, Phrases, rules};
use super::queue::Queue;
use super::student::Student;
use crate::class::folder::GRADEBOOK;
use crate::class::reuse::digest;
use crate::class::review::disk::Disk;
use crate::class::review::params::Params;
use crate::class::review::reports::gradebook;
use crate::class::review::state::State;
use crate::class::review::{bulk, lists};
use crate::class::{report, widely_lost};
use crate::printable::{counted, line};

/// Of a long list of warnings, so many are shown.
const WARNED: usize = 10;

pub struct View<'a> {
    pub state: &'a State,
    pub disk: &'a Disk,
    /// Its `view` is a student's key, or the name of a view of the class.
    pub query: Params,
    /// The students who are listed.
    pub list: Vec<usize>,
    pub news: String,
    /// The id of a row that is to be chosen.
    pub part: String,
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
    hand_in: &'a str,
    content: String,
    overwritten: Vec<[String; 4]>,
}

impl View<'_> {
    pub fn page(mut self) -> Result<String> {
        let rows = self.state.rows()?;
        if self.query.get("view").is_empty() && widely_lost::find(&rows).is_empty() {
            let first = lists::step(self.state, &self.list, "", "first");
            self.query.set("view", &first);
        }
        let page = Page {
            view: &self,
            rules: rules(&rows),
            queue: self.queue()?,
            main: self.main()?,
        };
        Ok(page.render()?)
    }

    /// All of the page that can change, unless it is as it has been `since` the query's version.
    pub fn parts(&self) -> Result<String> {
        match self.query.get("since") == self.version() {
            true => Ok(String::new()),
            false => Ok(self.main()? + &self.queue()?),
        }
    }

    fn version(&self) -> String {
        let export = self.disk.stamp(GRADEBOOK);
        digest((self.state.stamps, export, self.trouble, self.can_undo))
    }

    fn queue(&self) -> Result<String> {
        Ok(Queue::new(self.state, &self.list, self.query.get("view"))?.render()?)
    }

    /// The view that is asked for, with the bar above it.
    fn main(&self) -> Result<String> {
        let (state, mut name, mut hand_in) = (self.state, self.query.get("view"), "");
        let waiting = state.waiting;
        let content = match (name, state.place(name)) {
            (_, Some(student)) => {
                let row = state.row(student)?;
                // Edits stay about the work that was opened, until the teacher turns to the new.
                hand_in = match self.query.get("hand_in") {
                    "" => &row.student.hand_in,
                    opened => opened,
                };
                let listing = self.disk.folder.records().listing(row.student);
                Student {
                    row,
                    hand_in,
                    listing,
                }
                .render()?
            }
            ("phrases", _) => {
                let (phrases, students) = (&state.phrases, &state.results.submissions);
                Phrases { phrases, students }.render()?
            }
            ("adjust", _) => {
                let rows = state.rows_of(self.list.iter().copied())?;
                let seen = bulk::seen(state, &self.list);
                Adjust { rows, seen }.render()?
            }
            ("downloads", _) => {
                let rows = state.rows()?;
                let filled = gradebook(self.disk)?.map(|book| book.fill(&rows, report::summary));
                let filled = filled.transpose()?;
                Downloads { waiting, filled }.render()?
            }
            (lists::END, _) => {
                let is_empty = self.list.is_empty();
                End { is_empty, waiting }.render()?
            }
            _ => {
                name = "checks";
                let (rows, remarked) = (state.rows()?, &state.results.remarked);
                Checks { rows, remarked }.render()?
            }
        };
        let main = Main {
            view: self,
            name,
            hand_in,
            content,
            overwritten: overwritten(state)?,
        };
        Ok(main.render()?)
    }

    fn open_phrases(&self) -> usize {
        let phrases = self.state.phrases.iter();
        phrases.filter(|phrase| phrase.meaning.is_none()).count()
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
