//! Marks a class again from its records, by another rubric.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::records::Records;
use super::results::{Results, Row, Student};
use crate::grade::{self, Rubric};
use crate::printable;

/// Returns a line for each mark that changed. It runs nothing, so a rubric that needs more play is refused.
pub fn mark_again(
    results: &mut Results,
    records: &Records,
    rubric: &Rubric,
) -> Result<Vec<String>> {
    let (mut changes, mut unrecorded) = (Vec::new(), BTreeSet::new());
    for student in &mut results.submissions {
        let (record, _) = records.load(student)?;
        unrecorded.extend(grade::unrecorded(&record, &rubric.spec));
        let before = standing(student);
        (student.marks, student.findings) = grade::mark(&student.marks.name, &record, rubric);
        let after = standing(student);
        if before != after {
            changes.push(format!(
                "{}: {before} -> {after}",
                printable::line(student.label())
            ));
        }
    }
    ensure!(
        unrecorded.is_empty(),
        "this rubric needs play that was not recorded, for {}; nothing was changed, so run `guess grade` with it",
        Vec::from_iter(unrecorded).join(", ")
    );
    results.title.clone_from(&rubric.title);
    Ok(changes)
}

fn standing(student: &Student) -> String {
    Row::new(student).fraction().unwrap_or("review".into())
}
