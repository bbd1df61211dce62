//! The gradebook that Canvas exports. Its headers are English in every language.

use anyhow::{Context, Result};

use super::layout::{self, Layout, Person};
use crate::class::cell;
use crate::class::sheet::{self, Sheet};
use crate::class::student::Site;

/// Canvas takes any other cell that differs from its own for a change, and so would undo the marks
/// entered since the export.
const IDENTITY: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];

pub fn is_header(row: &[String]) -> bool {
    let has = |name| sheet::position(row, name).is_some();
    has("ID") && (has("Student") || has("LastName"))
}

/// A teacher's own sheet may have `Student` and `ID` too.
pub fn is_gradebook(sheet: &Sheet) -> bool {
    let header = &sheet.rows[sheet.header];
    is_header(header)
        && (points_row(sheet).is_some() || header.iter().any(|cell| title(cell.trim()).is_some()))
}

pub fn layout(sheet: &Sheet, wanted: Option<&str>) -> Result<Layout> {
    let column = layout::assignment(sheet, wanted, title)?
        .context("it has no assignment; create and publish one in Canvas, and export again")?;
    let points =
        points_row(sheet).context("it has no `Points Possible` row; export the gradebook again")?;
    let person = |line| {
        let cell = |name| sheet.column(name).map_or("", |at| sheet.cell(line, at));
        let name = match cell("Student") {
            "" => format!("{}, {}", cell("LastName"), cell("FirstName")),
            name => name.to_owned(),
        };
        let aliases =
            ["ID", "SIS User ID", "SIS Login ID"].map(|name| cell::id(cell(name)).to_owned());
        // The rows of points and of posting policies have no ID.
        (!cell("ID").is_empty()).then(|| Person {
            line,
            id: cell::id(cell("ID")).to_owned(),
            name,
            aliases: aliases.into(),
        })
    };
    Ok(Layout {
        has_statuses: false,
        site: Some(Site::Canvas),
        column,
        full: Some(sheet.cell(points, column).to_owned()),
        comments: None,
        kept: IDENTITY
            .into_iter()
            .filter_map(|name| sheet.column(name))
            .collect(),
        heading: vec![sheet.header, points],
        people: sheet.body().filter_map(person).collect(),
    })
}

fn points_row(sheet: &Sheet) -> Option<usize> {
    (sheet.body()).find(|&line| sheet::position(&sheet.rows[line], "Points Possible").is_some())
}

/// `Guessing Game`, from an assignment's header such as `Guessing Game (1234)`.
fn title(header: &str) -> Option<&str> {
    let (title, id) = header.strip_suffix(')')?.rsplit_once(" (")?;
    id.parse::<u64>().ok().map(|_| title)
}
