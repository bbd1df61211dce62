//! Grades every hand-in of a class, several at once.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::intake::{Class, HandIn};
use super::results::Student;
use crate::grade::{Grader, Marks};
use crate::{parallel, printable};

/// Grades the class, and shows each student to `graded` in the class's order.
pub fn grade(
    class: &Class,
    grader: &Grader,
    jobs: Option<NonZeroUsize>,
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
            let student = grade_one(class, hand_in, grader);
            progress.inc(1);
            student
        },
        |student| {
            progress.suspend(|| graded(&student.marks))?;
            students.push(student);
            Ok(())
        },
    )?;
    Ok(students)
}

fn grade_one(class: &Class, hand_in: &HandIn, grader: &Grader) -> Student {
    let name = &hand_in.name;
    let graded = || -> Result<(Marks, u32)> {
        let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
        let files = class.unpack(hand_in, folder.path())?;
        let checksum = checksum(folder.path(), &files)?;
        let work = folder.path().join(common_start(&files));
        Ok((grader.grade(name, &work), checksum))
    };
    let (mut marks, checksum) = graded().unwrap_or_else(|error| {
        let reason = printable::line(format!("refused: {error:#}"));
        let checksum = crc32fast::hash(reason.as_bytes());
        (grader.ungraded(name, &reason), checksum)
    });
    marks.remarks.splice(..0, hand_in.remarks.iter().cloned());
    Student {
        marks,
        account: hand_in.account.clone(),
        late: hand_in.late,
        // The letters keep a spreadsheet from reading `12e45678` as a number.
        hand_in: format!("crc-{checksum:08x}"),
    }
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
