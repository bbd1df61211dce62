//! Any other site's gradebook: a column of usernames or IDs, and one for each assignment.
//! Blackboard and Brightspace say in a header what the column holds.

use anyhow::{Context, Result, ensure};

use super::layout::{self, Layout, Person};
use crate::class::cell;
use crate::class::sheet::Sheet;
use crate::grade::pattern::re;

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
    row.len() > 1 && !columns(row, &IDS).is_empty() || is_blackboards(row)
}

fn is_blackboards(header: &[String]) -> bool {
    header.iter().any(|cell| blackboard(cell).is_some())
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

    let (ids, names) = match columns(header, &WHOLE_NAMES)[..] {
        // In any language, Blackboard starts with the last name, the first, the username and the student's ID.
        _ if is_blackboards(header) && columns(header, &IDS[..1]).is_empty() && column > 3 => {
            (vec![2, 3], vec![1, 0])
        }
        [whole, ..] => (columns(header, &IDS), vec![whole]),
        [] => (columns(header, &IDS), columns(header, &NAME_PARTS)),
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
        kept: [
            &ids[..],
            &names,
            &columns(
                header,
                &[&WHOLE_NAMES[..], &NAME_PARTS, &[LAST_COLUMN]].concat(),
            ),
        ]
        .concat(),
        has_statuses: is_blackboards(header),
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
        " Points Grade",
        " Text Grade",
        " Grade Symbol",
        " Scheme Symbol",
    ];
    let brightspace = ends
        .into_iter()
        .find_map(|end| Some(header.split_once(end)?.0));
    blackboard(header).map(|[title, ..]| title).or(brightspace)
}

/// `10`, from the same. Blackboard has `Letter`, `Percentage` or the like in place of `Score`.
fn points(header: &str) -> Option<&str> {
    let is_a_score = |[.., shown]: &[&str; 3]| {
        !re!(r"(?i)p(e|ou?|ro)r?[cz]ent|pro[cz]ent|let+(er|r)|buchstabe|te[xk]s?t|/")
            .is_match(shown)
    };
    let brightspace = || {
        header
            .split_once("<Numeric MaxPoints:")?
            .1
            .split([' ', '>'])
            .next()
    };
    blackboard(header)
        .filter(is_a_score)
        .map(|[_, full, _]| full)
        .or_else(brightspace)
}

/// The title, the points and how they are shown, from Blackboard's header in any language.
fn blackboard(header: &str) -> Option<[&str; 3]> {
    let parts =
        re!(r"^(.*) \[[^\[:：]*[:：] *([^\]]*\d) *([^\]\d]*)\] *\|\d+$").captures(header.trim())?;
    Some(parts.extract().1)
}
