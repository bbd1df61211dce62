//! Grades every hand-in of a class, several at once.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::intake::{Class, HandIn};
use super::records::Records;
use super::results::Student;
use crate::grade::{self, Grader, Marks};
use crate::{parallel, printable};

/// Grades the class, and shows each student to `graded` in the class's order.
/// Each record is stored in `records`, if there are any.
pub fn grade(
    class: &Class,
    grader: &Grader,
    jobs: Option<NonZeroUsize>,
    records: Option<&Records>,
    mut graded: impl FnMut(&Marks) -> Result<()>,
) -> Result<Vec<Student>> {
    let style = ProgressStyle::with_template("Grading {bar:30} {pos}/{len} in {elapsed}")?;
    let progress = ProgressBar::new(class.hand_ins.len() as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(500));
    let mut students = Vec::new();
    parallel::for_each(
        &class.hand_ins,
        jobs,
        |hand_in| {
            let student = grade_one(class, hand_in, grader, records);
            progress.inc(1);
            student
        },
        |student| {
            let student = student?;
            progress.suspend(|| graded(&student.marks))?;
            students.push(student);
            Ok(())
        },
    )?;
    Ok(students)
}

fn grade_one(
    class: &Class,
    hand_in: &HandIn,
    grader: &Grader,
    records: Option<&Records>,
) -> Result<Student> {
    let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
    let unpacked = class.unpack(hand_in, folder.path());
    let unpacked =
        unpacked.and_then(|files| Ok((checksum(folder.path(), &files)?, common_start(&files))));
    let (mut record, checksum, source) = match unpacked {
        Ok((checksum, start)) => {
            let source = folder.path().join(start);
            (grader.record(&source), checksum, Some(source))
        }
        Err(error) => {
            let reason = printable::line(format!("refused: {error:#}"));
            let checksum = crc32fast::hash(reason.as_bytes());
            (grader.refuse(reason), checksum, None)
        }
    };
    record.remarks.splice(..0, hand_in.remarks.iter().cloned());
    let (marks, findings) = grade::mark(&hand_in.name, &record, &grader.rubric);
    let mut student = Student {
        marks,
        account: hand_in.account.clone(),
        late: hand_in.late,
        // The letters keep a spreadsheet from reading `12e45678` as a number.
        hand_in: format!("crc-{checksum:08x}"),
        record: None,
        findings,
    };
    let stored = records.map(|records| records.store(&student, &record, source.as_deref()));
    student.record = stored.transpose()?;
    Ok(student)
}

/// Unpacks one program as a hand-in, and gives its name and its source to `take`.
pub fn with_unpacked<T>(path: &Path, take: impl FnOnce(&str, &Path) -> Result<T>) -> Result<T> {
    let class = Class::of(&[path.into()])?;
    let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
    let files = class.unpack(&class.hand_ins[0], folder.path())?;
    take(
        &class.hand_ins[0].name,
        &folder.path().join(common_start(&files)),
    )
}

/// The only file, or the deepest folder that holds them all.
fn common_start(sorted: &[PathBuf]) -> PathBuf {
    let ends = sorted.first().zip(sorted.last());
    let pairs = ends.into_iter().flat_map(|(a, z)| a.iter().zip(z));
    pairs.map_while(|(a, z)| (a == z).then_some(a)).collect()
}

fn checksum(folder: &Path, files: &[PathBuf]) -> Result<u32> {
    let mut hasher = crc32fast::Hasher::new();
    for file in files {
        hasher.update(file.as_os_str().as_encoded_bytes());
        hasher.update(&fs::read(folder.join(file))?);
    }
    Ok(hasher.finalize())
}
