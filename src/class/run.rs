//! Grades every hand-in of a class, several at once, and plays only what has no record yet.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::intake::{Class, HandIn};
use super::records::{Key, Records};
use super::results::Results;
use super::reuse::{self, Installed};
use super::student::Student;
use super::work::Work;
use crate::grade::{self, Grader, Marks, Record};
use crate::parallel;
use crate::printable::{self, counted};
use crate::program::interrupt;

pub struct Run<'a> {
    grader: &'a Grader,
    records: Option<&'a Records>,
    /// A digest of what is the same for every hand-in.
    playing: String,
    installed: Installed<'a>,
    /// The names of records, by the digest of their inputs.
    reusable: HashMap<String, String>,
    /// Those whom this very rubric has marked, by the name of their record.
    marked: HashMap<&'a str, &'a Student>,
}

impl<'a> Run<'a> {
    /// Each record is stored in `records`, if there are any. `earlier` are their results.
    pub fn new(
        grader: &'a Grader,
        records: Option<&'a Records>,
        earlier: Option<&'a Results>,
    ) -> Self {
        let installed = Installed::new(grader);
        let is_valid = |key: &Key| {
            key.toolchain == installed.toolchain(&key.language)
                && (key.libraries.iter()).all(|(at, digest)| installed.libraries(at) == *digest)
        };
        let earlier = earlier.filter(|earlier| earlier.is_marked_by(&grader.rubric));
        let marked = earlier.into_iter().flat_map(|earlier| &earlier.submissions);
        Self {
            grader,
            records,
            playing: reuse::playing(grader),
            reusable: records
                .map(|records| records.reusable(is_valid))
                .unwrap_or_default(),
            marked: (marked.filter_map(|student| Some((student.record.as_deref()?, student))))
                .collect(),
            installed,
        }
    }

    /// Grades the class, and shows each student to `graded` in the class's order.
    pub fn grade(
        &self,
        class: &Class,
        jobs: Option<NonZeroUsize>,
        mut graded: impl FnMut(&Marks) -> Result<()>,
    ) -> Result<Vec<Student>> {
        let style = ProgressStyle::with_template("Grading {bar:30} {pos}/{len} in {elapsed}")?;
        let progress = ProgressBar::new(class.hand_ins.len() as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(500));
        let (mut students, mut reused) = (Vec::new(), 0);
        parallel::for_each(
            &class.hand_ins,
            jobs,
            |hand_in| {
                let student = self.grade_one(class, hand_in);
                progress.inc(1);
                student
            },
            |student| {
                let (student, is_reused) = student?;
                progress.suspend(|| graded(&student.marks))?;
                students.push(student);
                reused += usize::from(is_reused);
                Ok(())
            },
        )?;
        drop(progress);
        if reused > 0 {
            let (reused, afresh) = (counted(reused, "record"), students.len() - reused);
            printable::tell(format_args!("Reused {reused}, and graded {afresh} afresh."));
        }
        Ok(students)
    }

    /// Also says whether the record was reused.
    fn grade_one(&self, class: &Class, hand_in: &HandIn) -> Result<(Student, bool)> {
        let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
        let work = Work::unpack(class, hand_in, folder.path());
        let HandIn {
            name,
            account,
            remarks,
            doubt,
            ..
        } = hand_in;
        let inputs = reuse::digest((&self.playing, &work.digest, name, account, remarks, doubt));

        if let Some((records, stored)) = self.records.zip(self.reusable.get(&inputs)) {
            let mut student = match self.marked.get(&**stored) {
                Some(&student) if student.marks.name == *name && student.account == *account => {
                    student.clone()
                }
                _ => self.mark(hand_in, &work, &records.load_named(stored)?.0),
            };
            (student.late, student.attachment) = (hand_in.late, self.attachment(hand_in));
            student.record = Some(stored.clone());
            return Ok((student, true));
        }

        let mut record = match &work.source {
            Ok(source) => self.grader.record(source),
            Err(reason) => self.grader.refuse(reason.clone()),
        };
        // Ctrl-C may have cut the record short.
        interrupt::check()?;
        record.remarks.splice(..0, remarks.iter().cloned());
        record.rivals = record.rivals.or(doubt.clone());
        let mut student = self.mark(hand_in, &work, &record);
        if let Some(records) = self.records {
            let language = record
                .language
                .clone()
                .filter(|_| !record.may_be_our_trouble());
            let key = language.map(|language| Key {
                inputs,
                libraries: (record.libraries.iter())
                    .map(|folder| (folder.clone(), self.installed.libraries(folder)))
                    .collect(),
                toolchain: self.installed.toolchain(&language),
                language,
            });
            student.record =
                Some(records.store(&student, &record, work.source.as_deref().ok(), key)?);
        }
        Ok((student, false))
    }

    fn mark(&self, hand_in: &HandIn, work: &Work, record: &Record) -> Student {
        let (marks, findings) = grade::mark(&hand_in.name, record, &self.grader.rubric);
        Student {
            marks,
            account: hand_in.account.clone(),
            late: hand_in.late,
            hand_in: work.checksum.clone(),
            attachment: self.attachment(hand_in),
            rivals: record.rivals.as_ref().map(printable::line),
            record: None,
            findings,
            unweighted: Vec::new(),
        }
    }

    /// Canvas shows feedback under that file's name, and our text would not open as a zip or a PDF.
    fn attachment(&self, hand_in: &HandIn) -> Option<u64> {
        let files = hand_in.attachments.iter();
        let chosen = files.min_by_key(|(_, name)| !self.grader.is_source(Path::new(name)));
        chosen.map(|&(number, _)| number)
    }
}
