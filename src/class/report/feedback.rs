//! The text file that each student gets.

use std::collections::HashSet;
use std::io::Write;

use anstream::StripStream;
use anyhow::Result;

use crate::class::results::{Results, Row, Standing};
use crate::grade::report;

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

pub fn render(row: &Row) -> Result<Vec<u8>> {
    let mut out = StripStream::new(Vec::new());
    if let (Standing::Settled(_), Some(mark)) = (&row.standing, row.fraction()) {
        writeln!(
            out,
            "Your teacher's mark, in place of the one below: {mark}\n"
        )?;
    }
    if !row.comment.is_empty() {
        writeln!(out, "{}\n", row.comment)?;
    }
    report::write_text(&row.student.marks, &mut out)?;
    Ok(out.into_inner())
}
