//! The class in memory. It is read again whenever another program has saved one of its files.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::disk::{Disk, Stamp};
use super::phrases::{self, Phrase};
use crate::class::decisions::Editor;
use crate::class::edit_log::{self, Overwritten};
use crate::class::folder::{DECISIONS, RESULTS};
use crate::class::results::Results;
use crate::class::reuse::digest;
use crate::class::row::Row;
use crate::class::student::Student;

pub struct State {
    pub results: Arc<Results>,
    pub editor: Editor,
    /// Of the results and the decisions as they were read. `None` has them read again.
    pub stamps: Option<[Stamp; 2]>,
    /// How often they were read before.
    pub reading: usize,
    /// How many students have no mark yet.
    pub waiting: usize,
    pub phrases: Vec<Phrase>,
    /// About the rows of `decisions.csv` that cannot be used.
    pub warnings: Vec<String>,
    pub overwritten: Vec<Overwritten>,
    by_key: HashMap<String, usize>,
}

pub fn stamps(disk: &Disk) -> [Stamp; 2] {
    [RESULTS, DECISIONS].map(|name| disk.stamp(name))
}

/// The page's name for a student. It outlasts a change of the class, or of their work.
pub fn key(student: &Student) -> String {
    digest(student.identity())
}

impl State {
    pub fn read(disk: &Disk) -> Result<Self> {
        Self::with(disk, stamps(disk), disk.folder.results()?.into())
    }

    /// Catches up with the files, and says whether they had changed.
    pub fn follow(&mut self, disk: &Disk) -> Result<bool> {
        let (now, reading) = (stamps(disk), self.reading + 1);
        *self = match self.stamps {
            Some(known) if known == now => return Ok(false),
            Some([results, _]) if results == now[0] => Self::with(disk, now, self.results.clone())?,
            _ => Self::read(disk)?,
        };
        self.reading = reading;
        Ok(true)
    }

    fn with(disk: &Disk, stamps: [Stamp; 2], results: Arc<Results>) -> Result<Self> {
        let decisions = disk.folder.decisions()?;
        let mut applied = decisions.apply(&results)?;
        Ok(Self {
            editor: Editor::new(decisions, &results)?,
            stamps: Some(stamps),
            reading: 0,
            waiting: applied.rows.iter().filter_map(Row::doubt).count(),
            phrases: phrases::all(&results),
            overwritten: edit_log::overwritten(&disk.folder, &applied.rows, &mut applied.warnings)?,
            warnings: applied.warnings,
            by_key: results.submissions.iter().map(key).zip(0..).collect(),
            results,
        })
    }

    /// The index of the student with this key.
    pub fn place(&self, key: &str) -> Option<usize> {
        self.by_key.get(key).copied()
    }

    pub fn find(&self, key: &str) -> Result<usize> {
        (self.place(key)).context("that student is no longer in the class")
    }

    /// For what would take the file's values as they are, and so pass over the page's unseen.
    pub fn ensure_nothing_overwritten(&self) -> Result<()> {
        ensure!(
            self.overwritten.is_empty(),
            "{DECISIONS} was saved over an edit from this page; first choose which to keep"
        );
        Ok(())
    }

    pub fn row(&self, student: usize) -> Result<Row<'_>> {
        self.editor.row(&self.results, student)
    }

    pub fn rows(&self) -> Result<Vec<Row<'_>>> {
        self.rows_of(0..self.results.submissions.len())
    }

    pub fn rows_of(&self, students: impl Iterator<Item = usize>) -> Result<Vec<Row<'_>>> {
        students.map(|student| self.row(student)).collect()
    }
}
