//! Where a site's gradebook keeps what we need.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use crate::class::sheet::Sheet;
use crate::class::student::Site;
use crate::grade::pattern::re;

pub struct Layout {
    /// Canvas or Moodle, whose downloads and gradebooks have the same IDs.
    pub site: Option<Site>,
    /// The column for the marks.
    pub column: usize,
    /// The points possible, as written, if the sheet says.
    pub full: Option<String>,
    /// The column for feedback, as HTML.
    pub comments: Option<usize>,
    /// The other columns that go into the upload.
    pub kept: Vec<usize>,
    /// The rows that say what the columns are, the header first.
    pub heading: Vec<usize>,
    pub people: Vec<Person>,
    /// A cell may say how a hand-in stands, as Blackboard's "Needs Marking(55.00)" does.
    pub has_statuses: bool,
}

impl Layout {
    /// A cell less any status: empty if it has no mark. A single word may be a mark, or say that none is due.
    pub fn mark_in<'a>(&self, cell: &'a str) -> &'a str {
        let status =
            re!(r"^[^\d(]+\(([\d.,]+)\)$|^(?:[^\d\s]+(?: [^\d\s]+)+|[^\x00-\x{52f}]{3,})$")
                .captures(cell);
        match status.filter(|_| self.has_statuses) {
            Some(status) => status.get(1).map_or("", |mark| mark.as_str()),
            None if cell == "-" => "",
            None => cell,
        }
    }

    /// Those that say who is who, and ours.
    pub fn columns(&self) -> Vec<usize> {
        let ours = [self.column].into_iter().chain(self.comments);
        Vec::from_iter(BTreeSet::from_iter(ours.chain(self.kept.iter().copied())))
    }

    /// The heading, and then these.
    pub fn rows(&self, lines: impl IntoIterator<Item = usize>) -> impl Iterator<Item = usize> {
        self.heading.iter().copied().chain(lines)
    }
}

pub struct Person {
    /// The index of their row in the sheet.
    pub line: usize,
    pub id: String,
    pub name: String,
    /// What else a file or folder of theirs may be called, starting with the site's identifier.
    pub aliases: Vec<String>,
}

/// The column that `wanted` names, by its header or its title, or else the only one that has a
/// `title`, as an assignment's has.
pub fn assignment(
    sheet: &Sheet,
    wanted: Option<&str>,
    title: fn(&str) -> Option<&str>,
) -> Result<Option<usize>> {
    if let Some(column) = wanted.and_then(|name| sheet.column(name)) {
        return Ok(Some(column));
    }
    let header = |column| sheet.cell(sheet.header, column);
    let all: Vec<_> = (0..sheet.width())
        .filter(|&at| title(header(at)).is_some())
        .collect();
    let loosely = |title: &str| title.trim().to_lowercase();
    let mut fitting = all.clone();
    fitting.retain(|&at| wanted.is_none() || title(header(at)).map(loosely) == wanted.map(loosely));
    if fitting.len() == 1 || all.is_empty() {
        return Ok(fitting.pop());
    }
    let list: String = all.iter().flat_map(|&at| ["\n  ", header(at)]).collect();
    match wanted {
        Some(name) => bail!("no one assignment is called `{name}`; give --column one of:{list}"),
        None => bail!("it has several assignments; give --column one of:{list}"),
    }
}
