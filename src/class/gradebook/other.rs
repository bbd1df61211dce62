//! Any other site's gradebook: a column of usernames or IDs, and one for each assignment.
//! Blackboard and Brightspace say in a header what the column holds.

use anyhow::{Context, Result, ensure};

use super::layout::{self, Layout, Person};
use crate::class::cell;
use crate::class::sheet::Sheet;

/// Headers, less their case and spacing. The first that is there names a student in our lists.
const IDS: [&str; 14] = [
    "username",
    "login",
    "loginid",
    "orgdefinedid",
    "studentid",
    "studentnumber",
    "userid",
    "id",
    "idnumber",
    "sid",
    "netid",
    "sisuserid",
    "email",
    "emailaddress",
];
const WHOLE_NAMES: [&str; 4] = ["name", "fullname", "student", "studentname"];
const NAME_PARTS: [&str; 3] = ["firstname", "lastname", "surname"];

/// Brightspace refuses a file without it.
const LAST_COLUMN: &str = "endoflineindicator";

pub fn is_header(row: &[String]) -> bool {
    row.len() > 1 && !columns(row, &IDS).is_empty()
}

pub fn layout(sheet: &Sheet, wanted: Option<&str>) -> Result<Layout> {
    let header = &sheet.rows[sheet.header];
    let column = layout::assignment(sheet, wanted, title)?.with_context(|| {
        format!(
            "give --column the header of the column for these marks; it has: {}",
            header.join(", ")
        )
    })?;
    let name = sheet.cell(sheet.header, column);
    let full = points(name);
    ensure!(
        full.is_some() || title(name).is_none(),
        "`{name}` does not hold points"
    );

    let ids = columns(header, &IDS);
    let names = match columns(header, &WHOLE_NAMES)[..] {
        [whole, ..] => vec![whole],
        [] => columns(header, &NAME_PARTS),
    };
    let person = |line| {
        // Brightspace writes `#` before an ID.
        let id = |&at: &usize| {
            cell::id(sheet.cell(line, at))
                .trim_start_matches('#')
                .to_owned()
        };
        let aliases: Vec<_> = ids.iter().map(id).filter(|id| !id.is_empty()).collect();
        let name = Vec::from_iter(names.iter().map(|&at| sheet.cell(line, at))).join(" ");
        let id = aliases.first()?.clone();
        Some(Person {
            line,
            id,
            name,
            aliases,
        })
    };
    Ok(Layout {
        site: None,
        column,
        full: full.map(String::from),
        comments: None,
        heading: vec![sheet.header],
        people: sheet.body().filter_map(person).collect(),
        kept: columns(
            header,
            &[&IDS[..], &WHOLE_NAMES, &NAME_PARTS, &[LAST_COLUMN]].concat(),
        ),
    })
}

/// Those with any of these names, in the names' order.
fn columns(header: &[String], names: &[&str]) -> Vec<usize> {
    let plain = |cell: &String| {
        cell.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    let header: Vec<_> = header.iter().map(plain).collect();
    names
        .iter()
        .filter_map(|name| header.iter().position(|cell| cell == name))
        .collect()
}

/// `Quiz`, from `Quiz [Total Pts: 10 Score] |664617` or `Quiz Points Grade <Numeric MaxPoints:10>`.
fn title(header: &str) -> Option<&str> {
    let ends = [
        " [Total Pts:",
        " Points Grade",
        " Text Grade",
        " Grade Symbol",
        " Scheme Symbol",
    ];
    ends.into_iter()
        .find_map(|end| Some(header.split_once(end)?.0))
}

/// `10`, from the same. Blackboard has `Letter`, `Percentage` or the like in place of `Score`.
fn points(header: &str) -> Option<&str> {
    let blackboard = || {
        header
            .split_once("[Total Pts: ")?
            .1
            .split_once(" Score]")
            .map(|(full, _)| full)
    };
    let brightspace = || {
        header
            .split_once("<Numeric MaxPoints:")?
            .1
            .split([' ', '>'])
            .next()
    };
    blackboard().or_else(brightspace)
}
