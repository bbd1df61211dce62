//! A class at a glance, on the terminal.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::Path;

use crate::class::gradebook::Filled;
use crate::class::results::Results;
use crate::class::row::Row;
use crate::class::widely_lost::{self, WidelyLost};
use crate::grade::{ReviewCause, Taught};
use crate::printable::{self, DOUBTFUL, counted};

/// A line for each student. The mark comes first, since names differ in width.
pub fn write_list(rows: &[Row], out: &mut impl Write) -> io::Result<()> {
    for row in rows {
        let name = printable::line(row.student.label());
        let late = if row.student.late { ", late" } else { "" };
        match row.fraction() {
            Some(mark) => writeln!(out, "{mark:>9}  {name}{late}")?,
            None => {
                let why = printable::line(row.doubt().unwrap_or_default());
                writeln!(out, "{DOUBTFUL}   review{DOUBTFUL:#}  {name}{late}: {why}")?;
            }
        }
    }
    let waiting = rows.iter().filter_map(Row::doubt).count();
    let marked = rows.len() - waiting;
    writeln!(out, "\n{marked} marked, {waiting} for review")
}

pub fn tell_filled(filled: &Filled, upload: &Path) {
    for (heading, names) in &filled.lists {
        printable::tell(format_args!("{heading}:"));
        for name in names {
            printable::tell(format_args!("  {}", printable::line(name)));
        }
    }
    if let Some(full) = filled.assumed_full {
        let warning = format_args!(
            "the gradebook does not say what the column is out of, so the marks are out of {full}"
        );
        printable::complain("warning", warning);
    }
    match filled.count {
        0 => printable::complain(
            "warning",
            "no mark went into the gradebook; is it the one for this class and assignment?",
        ),
        count => printable::tell(format_args!("Marks in {}: {count}", upload.display())),
    }
}

/// Warns of decisions that a spreadsheet saved in its own format, beside the file that we read.
pub fn tell_workbooks(decisions: &Path) {
    let workbooks = ["xlsx", "xls", "ods", "numbers"].map(|end| decisions.with_extension(end));
    for workbook in workbooks.iter().filter(|workbook| workbook.exists()) {
        let (workbook, csv) = (workbook.display(), decisions.display());
        printable::complain(
            "warning",
            format_args!("{workbook} is not read; save it as CSV, over {csv}"),
        );
    }
}

/// Names the checks that most of the class lost, and those that are `remarked` already, each with
/// its command. `folder` is quoted for a shell.
pub fn tell_widely_lost(rows: &[Row], remarked: &BTreeSet<String>, folder: &str) {
    let tell = |news: String, option: &str, id: &str| {
        let id = shlex::try_quote(id).unwrap_or_default();
        printable::tell(printable::line(news));
        printable::tell(printable::line(format!(
            "  guess report {folder} {option} {id}"
        )));
    };
    for WidelyLost { id, rule, count } in widely_lost::find(rows) {
        let news = format!(
            "{count} of {} students lost {id}: {rule} If your handout does not ask that, make it a remark:",
            rows.len()
        );
        tell(news, "--remark", id);
    }
    for id in remarked {
        let news = format!("You made {id} a remark. To give it the rubric's points again:");
        tell(news, "--unremark", id);
    }
}

/// Says what would settle several students at once.
pub fn tell_remedies(results: &Results) {
    tell_what_is_missing(results);
    tell_unknown_hints(results);
    tell_unknown_messages(results);
}

/// Lists once each thing that this machine lacks, with the command that installs it.
fn tell_what_is_missing(results: &Results) {
    let mut missing = BTreeMap::<_, usize>::new();
    for review in results
        .submissions
        .iter()
        .filter_map(|student| student.marks.review.as_ref())
    {
        if let ReviewCause::Lacks { what, install } = &review.cause {
            *missing.entry((what, install)).or_default() += 1;
        }
    }
    if !missing.is_empty() {
        printable::tell("This machine lacks what some hand-ins need. Install it, and grade again:");
    }
    for ((what, install), count) in missing {
        let install = install
            .as_ref()
            .map(|command| format!(": {command}"))
            .unwrap_or_default();
        let count = counted(count, "hand-in");
        printable::tell(printable::line(format!("  {what}, for {count}{install}")));
    }
}

/// Lists once each other line that could not be read, with what it may mean.
fn tell_unknown_messages(results: &Results) {
    let all = results
        .submissions
        .iter()
        .flat_map(|student| &student.marks.unknown_messages);
    let once = BTreeMap::from_iter(all.map(|(text, lines)| (Taught::key(text), (text, lines))));
    if !once.is_empty() {
        printable::tell(
            "Say what these lines mean, in `guess review` or under `words.means` in the rubric:",
        );
    }
    for (text, lines) in once.into_values() {
        let lines = Vec::from_iter(lines.iter().map(|line| format!("{line:?}"))).join(" or ");
        printable::tell(printable::line(format!("  Does {text:?} mean {lines}?")));
    }
}

/// Lists once each hint that could not be read, as the field of a rubric that would teach it.
fn tell_unknown_hints(results: &Results) {
    let all = || {
        results
            .submissions
            .iter()
            .map(|student| &student.marks.unknown_hints)
    };
    let higher: BTreeSet<_> = all().flat_map(|hints| &hints.higher).collect();
    let lower: BTreeSet<_> = all().flat_map(|hints| &hints.lower).collect();
    if higher.is_empty() && lower.is_empty() {
        return;
    }
    printable::tell(
        "These hints were said when the secret was higher, or lower, than the guess. If that is \
         what they mean, say so in `guess review`, or paste this into the rubric and run \
         `guess report --rubric`:\nwords: (",
    );
    for (side, phrases) in [("higher", higher), ("lower", lower)] {
        printable::tell(format_args!(
            "    {side}: {},",
            ron::to_string(&phrases).unwrap_or_default()
        ));
    }
    printable::tell("),");
}
