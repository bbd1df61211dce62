//! The text file that each student gets.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};

use anstream::StripStream;
use anyhow::{Context, Result};

use crate::class::folder::{FEEDBACK, Folder};
use crate::class::outcome::Outcome;
use crate::class::results::Results;
use crate::class::row::{Row, rounded};
use crate::grade::{Verdict, report};
use crate::printable;

const BY_TEACHER: &str = "Marked by your teacher.";

/// A name for each student's file, distinct and valid on Windows and macOS too.
pub fn file_names(results: &Results) -> Vec<String> {
    let mut taken = HashSet::new();
    let names = results.submissions.iter().map(|student| {
        let stem = student.file_stem();
        let (mut name, mut count) = (format!("{stem}.txt"), 1);
        while !taken.insert(name.to_lowercase()) {
            count += 1;
            name = format!("{stem}-{count}.txt");
        }
        name
    });
    names.collect()
}

/// Removes the files of the `earlier` results that are not those of the `results` too.
pub fn remove_outdated(folder: &Folder, earlier: &Results, results: &Results) -> Result<()> {
    let current: HashSet<_> = file_names(results).into_iter().collect();
    for name in file_names(earlier) {
        let path = folder.path(FEEDBACK).join(&name);
        if !current.contains(&name) && path.exists() {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}

/// `rubric` is the option that names it.
pub fn render(row: &Row, rubric: &str) -> Result<Vec<u8>> {
    let (marks, mut out) = (&row.student.marks, StripStream::new(Vec::new()));
    if !row.comment().is_empty() {
        writeln!(out, "{}\n", row.comment())?;
    }
    report::write_heading(marks, &mut out)?;
    let outcomes = row.outcomes();
    let checks = Vec::from_iter(outcomes.iter().filter_map(|outcome| outcome.finding));
    report::write_checks(&checks, &format!("guess grade . {rubric}"), &mut out)?;
    for outcome in outcomes.iter().filter(|outcome| outcome.finding.is_none()) {
        write_by_hand(outcome, &mut out)?;
    }
    // A whole mark leaves no check any points, but what was seen may still help.
    for check in row.overruled_faults() {
        writeln!(out, "note  {}: {}", check.id, check.rule)?;
        for line in report::explanation(check).lines() {
            writeln!(out, "{}", format!("      {line}").trim_end())?;
        }
    }
    for remark in &marks.remarks {
        writeln!(out, "note  {remark}")?;
    }
    for line in whole_and_adjustments(row) {
        writeln!(out, "{line}")?;
    }

    let so_far = format!("{}/{}", rounded(row.points().max(0.0)), row.out_of());
    let open = outcomes.iter().filter(|it| it.points.is_none());
    match (row.fraction(), open.map(|it| it.worth).sum::<u32>()) {
        (Some(mark), _) => writeln!(out, "Score: {mark}"),
        (None, 0) => writeln!(out, "Score: {so_far}, needs review"),
        (None, open) => writeln!(
            out,
            "Score: {so_far}, with {open} more unjudged (????): needs review"
        ),
    }?;
    Ok(out.into_inner())
}

fn write_by_hand(outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let (label, note) = match (outcome.verdict(), outcome.points) {
        (Verdict::Unjudged, _) => ("????", "Your teacher has yet to mark this."),
        (Verdict::Pass, _) => ("pass", BY_TEACHER),
        (Verdict::Fail, Some(0.0)) => ("FAIL", BY_TEACHER),
        (Verdict::Fail, _) => ("part", BY_TEACHER),
    };
    writeln!(out, "{label}  {}\n      {note}", line(outcome))
}

/// Such as `1/2  names: Names say what they hold.`
fn line(outcome: &Outcome) -> String {
    let Outcome {
        id,
        rule,
        worth,
        points,
        ..
    } = outcome;
    let points = points.map_or("?".into(), |points| rounded(points).to_string());
    printable::line(format!("{points}/{worth}  {id}: {rule}"))
}

/// A few lines for a gradebook's cell: the mark, the teacher's words, and where points were lost.
pub fn summary(row: &Row) -> Vec<String> {
    let lost = row.outcomes().into_iter().filter_map(|outcome| {
        let check = outcome.finding.filter(|it| it.verdict == Verdict::Fail)?;
        let reason = check.reason.lines().next().unwrap_or_default();
        Some(format!("{} Seen: {reason}", line(&outcome)))
    });
    let mark = row.fraction().map(|mark| format!("Mark: {mark}"));
    let comment = Vec::from_iter(row.comment().lines().map(String::from));
    mark.into_iter()
        .chain(comment)
        .chain(lost)
        .chain(decisions(row))
        .collect()
}

/// A line for each decision about a check or a manual row, and for each adjustment.
pub fn decisions(row: &Row) -> Vec<String> {
    let outcomes = row.outcomes();
    let given = outcomes.iter().filter(|it| it.given().is_some()).map(line);
    given.chain(adjustments(row)).collect()
}

fn whole_and_adjustments(row: &Row) -> impl Iterator<Item = String> {
    let whole = row.decided.mark.map(|mark| {
        let (points, full) = (mark.share * f64::from(row.out_of()), row.out_of());
        format!(
            "Your teacher marked it as a whole: {}/{full}",
            rounded(points)
        )
    });
    whole.into_iter().chain(adjustments(row))
}

fn adjustments(row: &Row) -> impl Iterator<Item = String> {
    row.decided.adjustments.iter().map(|by| {
        let unit = if by.is_percent {
            "% of the maximum"
        } else {
            ""
        };
        format!("Adjusted by {:+}{unit}", by.amount)
    })
}
