//! Moodle's grading worksheet. Its headers are in the teacher's language, so
//! where they are not English we go by the order of the columns, which is fixed:
//! the identifier, the name, some more, the grade, the maximum grade, some dates,
//! and last any feedback comments.

use anyhow::{Context, Result};

use super::layout::{Layout, Person};
use crate::class::cell;
use crate::class::sheet::{self, Sheet};
use crate::class::student::Site;

/// The identifier, the status, the grade and its maximum are always there.
const FEWEST_COLUMNS: usize = 4;

/// Our part of a comment stands between these, so that a later upload replaces only that.
const OPEN: &str = r#"<div class="guess-feedback">"#;
const CLOSE: &str = "</div>";

pub fn find_header(rows: &[Vec<String>]) -> Option<usize> {
    let english = |row: &Vec<String>| sheet::position(row, "Identifier").is_some();
    rows.iter().position(english).or_else(|| {
        let is_wide = |row: &[String]| row.len() >= FEWEST_COLUMNS && !row[0].trim().is_empty();
        let first = (rows.iter()).position(|row| is_wide(row) && participant(&row[0]).is_some())?;
        // Another site's usernames may end in digits too.
        let word = |row: &[String]| {
            Some(
                row.first()?
                    .trim()
                    .trim_end_matches(|last: char| last.is_ascii_digit())
                    .to_owned(),
            )
        };
        let header = rows[..first].iter().rposition(|row| is_wide(row))?;
        let body = || rows[first..].iter().filter(|row| is_wide(row));
        let has_date = |row: &Vec<String>| row.iter().any(|cell| is_date(cell.trim()));
        let has_maximum = |row: &Vec<String>| row[2..].iter().any(|cell| is_maximum(cell.trim()));
        let is_worksheet =
            body().all(|row| word(row) == word(&rows[first]) && has_date(row) && has_maximum(row));
        (is_worksheet && sheet::position(&rows[header], "Username") != Some(0)).then_some(header)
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

    let width = sheet.width();
    let all = |column, fits: &dyn Fn(&str) -> bool| {
        ids.iter().all(|&(line, _)| fits(sheet.cell(line, column)))
    };
    let is_maximum = |&column: &usize| {
        all(column, &|cell| {
            is_maximum(cell) && cell == sheet.cell(first, column)
        })
    };
    let maximum = sheet.column("Maximum grade");
    let maximum = maximum.or_else(|| (name + 2..width).rfind(is_maximum));
    let maximum = maximum.context(
        "it has no maximum grade; export a Canvas gradebook, or the Moodle grading worksheet \
         of an assignment that is graded in points",
    )?;
    let grade = sheet.column("Grade").or(maximum.checked_sub(1));
    let column = match wanted {
        Some(name) => (sheet.column(name)).with_context(|| format!("it has no column `{name}`"))?,
        None => grade.context("it has no column `Grade`; name it with --column")?,
    };
    let follows_date =
        |&last: &usize| last > maximum + 1 && all(last - 1, &is_date) && !all(last, &is_date);
    let comments = match sheet.column("Identifier") {
        Some(_) => sheet.column("Feedback comments"),
        None => Some(width - 1).filter(follows_date),
    };

    let others = (0..width)
        .filter(|&at| ![identifier, column, maximum].contains(&at) && comments != Some(at));
    let person = |&(line, id): &(usize, &str)| Person {
        line,
        id: id.to_owned(),
        name: sheet.cell(line, name).to_owned(),
        aliases: ([identifier].into_iter().chain(others.clone()))
            .map(|at| cell::id(sheet.cell(line, at)).to_owned())
            .collect(),
    };
    Ok(Layout {
        has_statuses: false,
        site: Some(Site::Moodle),
        column,
        full: Some(sheet.cell(first, maximum).to_owned()),
        comments,
        // A worksheet is of one assignment, and Moodle reads marks from one column.
        kept: (0..width).filter(|&at| grade != Some(at)).collect(),
        heading: vec![sheet.header],
        people: ids.iter().map(person).collect(),
    })
}

/// The `old` comment, with these lines as our part of it.
pub fn comment(old: &str, lines: &[String]) -> String {
    let escaped = |line: &String| {
        line.replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
    };
    let ours = Vec::from_iter(lines.iter().map(escaped)).join("<br>");
    let around = old
        .split_once(OPEN)
        .and_then(|(before, rest)| Some((before, rest.split_once(CLOSE)?.1)));
    let (before, after) = around.unwrap_or((old, ""));
    format!("{before}{OPEN}{ours}{CLOSE}{after}")
}

/// It may have three decimals.
fn is_maximum(text: &str) -> bool {
    let digits = text.replace(['.', ','], "");
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A date with its year and time, in any language, or `-` for never.
fn is_date(text: &str) -> bool {
    let numbers: Vec<_> = text
        .split(|letter: char| !letter.is_numeric())
        .filter(|digits| !digits.is_empty())
        .collect();
    let has_year = numbers.iter().any(|digits| digits.chars().count() == 4);
    text == "-" || (has_year && numbers.len() > 3 && !text.contains('<'))
}

/// `12`, from `Participant 12` or `Teilnehmer/in12`.
fn participant(cell: &str) -> Option<&str> {
    let cell = cell.trim();
    let word = cell.trim_end_matches(|last: char| last.is_ascii_digit());
    let id = &cell[word.len()..];
    (word.starts_with(char::is_alphabetic) && !id.is_empty()).then_some(id)
}
