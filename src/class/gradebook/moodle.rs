//! Moodle's grading worksheet. Its headers are in the teacher's language, so
//! where they are not English we go by the order of the columns, which is fixed:
//! the identifier, the name, some more, the grade, and the maximum grade.

use anyhow::{Context, Result};

use super::{Layout, Person};
use crate::class::results::Site;
use crate::class::sheet::{self, Sheet};

/// The identifier, the status, the grade and its maximum are always there.
const FEWEST_COLUMNS: usize = 4;

pub fn find_header(rows: &[Vec<String>]) -> Option<usize> {
    let english = |row: &Vec<String>| sheet::position(row, "Identifier").is_some();
    rows.iter().position(english).or_else(|| {
        let is_wide = |row: &[String]| row.len() >= FEWEST_COLUMNS && !row[0].trim().is_empty();
        let first = (rows.iter()).position(|row| is_wide(row) && participant(&row[0]).is_some())?;
        rows[..first].iter().rposition(|row| is_wide(row))
    })
}

pub fn layout(sheet: &Sheet, wanted: Option<&str>) -> Result<Layout> {
    let identifier = sheet.column("Identifier").unwrap_or(0);
    let name = sheet.column("Full name").unwrap_or(identifier + 1);
    let ids = sheet.body().filter_map(|line| {
        let id = participant(sheet.cell(line, identifier))?;
        Some((line, id))
    });
    let ids: Vec<_> = ids.collect();
    let &(first, _) = ids.first().context("it lists no participant")?;

    let width = sheet.rows[sheet.header].len();
    let is_maximum = |&column: &usize| {
        let number = |line| sheet::number(sheet.cell(line, column));
        number(first).is_some() && ids.iter().all(|&(line, _)| number(line) == number(first))
    };
    let maximum = sheet.column("Maximum grade");
    let maximum = maximum.or_else(|| (name + 2..width).rfind(is_maximum));
    let maximum = maximum.context(
        "it has no maximum grade; export a Canvas gradebook, or the Moodle grading worksheet \
         of an assignment that is graded in points",
    )?;
    let column = match wanted {
        Some(name) => (sheet.column(name)).with_context(|| format!("it has no column `{name}`"))?,
        None => (sheet.column("Grade").or(maximum.checked_sub(1)))
            .context("it has no column `Grade`; name it with --column")?,
    };

    let others = (0..width).filter(|at| ![identifier, column, maximum].contains(at));
    let person = |&(line, id): &(usize, &str)| Person {
        line,
        id: id.to_owned(),
        name: sheet.cell(line, name).to_owned(),
        aliases: ([identifier].into_iter().chain(others.clone()))
            .map(|at| sheet::id(sheet.cell(line, at)).to_owned())
            .collect(),
    };
    Ok(Layout {
        site: Site::Moodle,
        column,
        full: sheet.cell(first, maximum).to_owned(),
        people: ids.iter().map(person).collect(),
    })
}

/// `12`, from `Participant 12` or `Teilnehmer/in12`.
fn participant(cell: &str) -> Option<&str> {
    let cell = cell.trim();
    let word = cell.trim_end_matches(|last: char| last.is_ascii_digit());
    let id = &cell[word.len()..];
    (word.starts_with(char::is_alphabetic) && !id.is_empty()).then_some(id)
}
