//! `123-456 - First Last - Dec 5, 2024 1149 AM`, as a folder or before a file's name.

use std::sync::LazyLock;

use regex::Regex;

use super::label::{Label, part, pattern};

/// The site's own list of the download.
pub const LIST: &str = "index.html";

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?<id>\d+)-\d+ - (?<student>.+?) ?- (?<time>[^-]*\d{4}[^-]*?)(?: - (?<file>.+))?")
});
static TIME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)(?<before>\d\d? )?(?<month>[a-z]{3})[a-z.]*(?<after> \d\d?)?,? (?<year>\d{4}) ",
        r"(?<hour>\d\d?)\D?(?<minute>\d\d)\W*(?<half>[ap]m)?"
    ))
});

pub fn label(name: &str) -> Option<Label> {
    let parts = NAME.captures(name)?;
    Some(Label {
        order: time(part(&parts, "time")),
        ..Label::new(&parts)
    })
}

/// As the digits of year, month, day, hour and minute.
fn time(text: &str) -> Option<u64> {
    let parts = TIME.captures(text)?;
    let number = |name| part(&parts, name).trim().parse::<u64>().ok();
    let is_month = |month: &&str| part(&parts, "month").eq_ignore_ascii_case(month);
    let month = MONTHS.iter().position(is_month)? as u64;
    let hour = match &*part(&parts, "half").to_lowercase() {
        "am" => number("hour")? % 12,
        "pm" => number("hour")? % 12 + 12,
        _ => number("hour")?,
    };
    let rest = [
        month,
        number("before").or(number("after"))?,
        hour,
        number("minute")?,
    ];
    Some(
        rest.into_iter()
            .fold(number("year")?, |time, part| time * 100 + part),
    )
}
