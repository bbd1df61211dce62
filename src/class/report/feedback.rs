//! The text file that each student gets.

use std::collections::HashSet;
use std::fs;
use std::io::Write;

use anstream::StripStream;
use anyhow::{Context, Result};

use crate::class::folder::{FEEDBACK, Folder};
use crate::class::results::Results;
use crate::class::row::{Row, rounded};
use crate::grade::{Verdict, report};
use crate::printable;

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

pub fn render(row: &Row) -> Result<Vec<u8>> {
    let mut out = StripStream::new(Vec::new());
    let mark = match (row.status(), row.fraction()) {
        ("settled", Some(mark)) => Some(format!(
            "Your teacher's mark, in place of the one below: {mark}"
        )),
        (_, None) if !row.student.marks.needs_review => {
            Some("The score below is not final: your teacher has more to mark.".into())
        }
        _ => None,
    };
    let marked = Vec::from_iter(mark.into_iter().chain(decisions(row))).join("\n");
    for paragraph in [marked, row.comment()]
        .iter()
        .filter(|text| !text.is_empty())
    {
        writeln!(out, "{paragraph}\n")?;
    }
    report::write_text(&row.student.marks, &mut out)?;
    Ok(out.into_inner())
}

/// A few lines for a gradebook's cell: the mark, the teacher's words, and where points were lost.
pub fn summary(row: &Row) -> Vec<String> {
    let checks = row.student.marks.checks.iter();
    let lost = checks.filter(|check| {
        check.verdict == Verdict::Fail
            && row.decided.mark.is_none()
            && row.given(&check.id).is_none()
    });
    let lost = lost.map(|check| {
        let reason = check.reason.lines().next().unwrap_or_default();
        format!(
            "0/{}  {}: {} Seen: {reason}",
            check.points, check.id, check.rule
        )
    });
    let mark = row.fraction().map(|mark| format!("Mark: {mark}"));
    let comment = Vec::from_iter(row.comment().lines().map(String::from));
    mark.into_iter()
        .chain(comment)
        .chain(lost)
        .chain(decisions(row))
        .collect()
}

/// A line for each decision that went into the mark.
pub fn decisions(row: &Row) -> Vec<String> {
    let checks = row
        .student
        .marks
        .checks
        .iter()
        .map(|check| (&check.id, &check.rule, check.points));
    let manual = row
        .manual
        .iter()
        .map(|row| (&row.id, &row.rule, row.points.into()));
    let parts = checks.chain(manual).filter(|_| row.decided.mark.is_none());
    let given = parts.filter_map(|(id, rule, worth)| {
        Some(printable::line(format!(
            "{}/{worth}  {id}: {rule}",
            rounded(row.given(id)?)
        )))
    });
    let adjusted = row.decided.adjustments.iter().map(|by| {
        format!(
            "Adjusted by {:+}{}",
            by.amount,
            if by.is_percent {
                "% of the maximum"
            } else {
                ""
            }
        )
    });
    given.chain(adjusted).collect()
}
