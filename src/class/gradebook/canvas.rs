//! The gradebook that Canvas exports. Its headers are English in every language.

use anyhow::{Context, Result, bail};

use super::{Layout, Person};
use crate::class::results::Site;
use crate::class::sheet::{self, Sheet};

pub fn is_header(row: &[String]) -> bool {
    let has = |name| sheet::position(row, name).is_some();
    has("ID") && (has("Student") || has("LastName"))
}

pub fn layout(sheet: &Sheet, wanted: Option<&str>) -> Result<Layout> {
    let column = assignment(sheet, wanted)?;
    let is_points = |&line: &usize| sheet::position(&sheet.rows[line], "Points Possible").is_some();
    let points = sheet.body().find(is_points);
    let points = points.context("it has no `Points Possible` row; export the gradebook again")?;
    let person = |line| {
        let cell = |name| sheet.column(name).map_or("", |at| sheet.cell(line, at));
        let name = match cell("Student") {
            "" => format!("{}, {}", cell("LastName"), cell("FirstName")),
            name => name.to_owned(),
        };
        let aliases =
            ["ID", "SIS User ID", "SIS Login ID"].map(|name| sheet::id(cell(name)).to_owned());
        // The rows of points and of posting policies have no ID.
        (!cell("ID").is_empty()).then(|| Person {
            line,
            id: sheet::id(cell("ID")).to_owned(),
            name,
            aliases: aliases.into(),
        })
    };
    Ok(Layout {
        site: Site::Canvas,
        column,
        full: sheet.cell(points, column).to_owned(),
        people: sheet.body().filter_map(person).collect(),
    })
}

/// The column that `wanted` names, with or without its number, or else the only assignment.
fn assignment(sheet: &Sheet, wanted: Option<&str>) -> Result<usize> {
    if let Some(column) = wanted.and_then(|name| sheet.column(name)) {
        return Ok(column);
    }
    let header = |column| sheet.cell(sheet.header, column);
    let columns = 0..sheet.rows[sheet.header].len();
    let all: Vec<_> = columns.filter(|&at| title(header(at)).is_some()).collect();
    let wanted_title = wanted.map(|name| name.trim().to_lowercase());
    let mut fitting = all.clone();
    fitting.retain(|&at| wanted.is_none() || title(header(at)) == wanted_title);
    if let [only] = fitting[..] {
        return Ok(only);
    }
    if all.is_empty() {
        bail!("it has no assignment; create and publish one in Canvas, and export again");
    }
    let list: String = all.iter().flat_map(|&at| ["\n  ", header(at)]).collect();
    match wanted {
        Some(name) => bail!("no one assignment is called `{name}`; give --column one of:{list}"),
        None => bail!("it has several assignments; give --column one of:{list}"),
    }
}

/// `guessing game`, from an assignment's header such as `Guessing Game (1234)`.
fn title(header: &str) -> Option<String> {
    let (title, id) = header.strip_suffix(')')?.rsplit_once(" (")?;
    id.parse::<u64>().ok().map(|_| title.trim().to_lowercase())
}
