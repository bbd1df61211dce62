//! `feedback.zip`: everyone's feedback, under the names by which Canvas, Moodle and Brightspace return it.

use std::collections::HashSet;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::class::results::Results;
use crate::class::row::Row;
use crate::class::student::{Site, Student, file_stem};
use crate::printable::{self, counted};

/// `names` and `texts` are those of the students' files in `feedback/`.
pub fn render(results: &Results, names: &[String], texts: &[Vec<u8>]) -> Result<Vec<u8>> {
    let (mut zip, mut taken) = (ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
    for ((student, own), text) in results.submissions.iter().zip(names).zip(texts) {
        let name = site_name(student).filter(|name| taken.insert(name.clone()));
        zip.start_file(name.as_ref().unwrap_or(own), SimpleFileOptions::default())?;
        // Canvas shows it under the name of the student's own file.
        writeln!(zip, "Feedback on {}\n", printable::line(&results.title))?;
        zip.write_all(text)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Canvas and Moodle split a name at `_`, and Canvas takes the first two numbers.
fn site_name(student: &Student) -> Option<String> {
    let name = file_stem(&student.marks.name).replace('_', "-");
    let name = if name.contains(char::is_alphabetic) {
        &name
    } else {
        "student"
    };
    match (student.site()?, student.id(), student.attachment) {
        (_, "", _) => None,
        (Site::Brightspace, id, Some(assignment)) => Some(format!(
            "{id}-{assignment} - {}/feedback.txt",
            file_stem(&student.marks.name)
        )),
        (Site::Moodle, id, _) => Some(format!("{name}_{id}_assignsubmission_file_feedback.txt")),
        (Site::Canvas, id, Some(file)) if id.starts_with("anon_") => {
            Some(format!("{id}_{file}_feedback.txt"))
        }
        (Site::Canvas, id, Some(file)) => Some(format!("{name}_{id}_{file}_feedback.txt")),
        _ => None,
    }
}

/// For a class from one of those sites, says whom an upload would not reach.
pub fn tell(rows: &[Row], zip: &Path) {
    let mut sites = rows.iter().filter_map(|row| row.student.site());
    let Some(site) = sites.find(|site| *site != Site::Blackboard) else {
        return;
    };
    let unnamed: Vec<_> = rows
        .iter()
        .filter(|row| row.student.site() != Some(site) || site_name(row.student).is_none())
        .collect();
    let count = counted(rows.len() - unnamed.len(), "student");
    printable::tell(format_args!(
        "Feedback that {site} can return from {}: {count}",
        zip.display()
    ));
    if !unnamed.is_empty() {
        printable::tell(format_args!(
            "It cannot for these, as no file of theirs in {site} is known; if they have one, \
             grade its download with --add:"
        ));
    }
    for row in unnamed {
        printable::tell(format_args!("  {}", printable::line(row.student.label())));
    }
}
