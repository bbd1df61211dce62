//! The file held open, so that one student's decisions can be read and changed apart from the rest.

use anyhow::{Context, Result, ensure};

use super::file::Decisions;
use super::whose::Index;
use crate::class::edit_log::{EditLog, Entry};
use crate::class::folder::{DECISIONS, Writer};
use crate::class::results::Results;
use crate::class::row::Row;
use crate::class::sheet;
use crate::files::MIB;

pub struct Editor {
    pub(super) decisions: Decisions,
    pub(super) students: Vec<Lines>,
    /// Each row as the file has it. One that was removed is empty, so that the others keep their places.
    encoded: Vec<Vec<u8>>,
    /// The number of columns that they were encoded with.
    width: usize,
}

#[derive(Default)]
pub(super) struct Lines {
    pub own: Vec<usize>,
    /// Those that have the student's name, but fit nobody.
    strays: Vec<usize>,
    /// Whether a row with their name and ID is taken for theirs.
    pub is_nameable: bool,
}

impl Editor {
    pub fn new(decisions: Decisions, results: &Results) -> Result<Self> {
        let index = Index::new(&results.submissions);
        let lines = |student| Lines {
            is_nameable: index.is_nameable(student),
            ..Lines::default()
        };
        let mut students: Vec<_> = (0..results.submissions.len()).map(lines).collect();
        for line in decisions.sheet.body() {
            match index.whose(&decisions, line) {
                Some(student) => students[student].own.push(line),
                None => (index.called(decisions.cell(line, "student")).iter())
                    .for_each(|&student| students[student].strays.push(line)),
            }
        }
        let sheet = &decisions.sheet;
        let encoded = (0..sheet.rows.len()).map(|line| sheet.row_to_bytes(line));
        Ok(Self {
            encoded: encoded.collect::<Result<_>>()?,
            width: sheet.width(),
            decisions,
            students,
        })
    }

    /// Where the student with this index stands.
    pub fn row<'a>(&self, results: &'a Results, student: usize) -> Result<Row<'a>> {
        let mut row = Row::new(&results.submissions[student], results);
        let (decisions, lines) = (&self.decisions, &self.students[student]);
        for &line in &lines.strays {
            decisions.hold_back(line, &mut row);
        }
        let mut own = lines.own.clone();
        own.sort_by_key(|&line| (!decisions.is_current(line, &row), line));
        for line in own {
            let applied = decisions.apply_line(line, &mut row);
            applied.with_context(|| format!("cannot use {}", decisions.path.display()))?;
        }
        Ok(row)
    }

    /// Writes the file, with these `entries` in the log, unless it has been saved elsewhere.
    pub fn save(&mut self, writer: &Writer, entries: &[Entry]) -> Result<()> {
        let bytes = self.encoded.concat();
        ensure!(
            bytes.len() as u64 <= sheet::MAX_BYTES,
            "that would take {} past its limit of {} MiB",
            self.decisions.path.display(),
            sheet::MAX_BYTES / MIB
        );
        EditLog::open(writer)?.record(entries, || {
            ensure!(
                writer.save_decisions(self.decisions.saved(), Some(&bytes))?,
                "{DECISIONS} was saved elsewhere just now; try again"
            );
            self.decisions.saved = Some(bytes);
            Ok(())
        })
    }

    /// Adds a blank row for the student, and returns its index.
    pub(super) fn add(&mut self, student: usize) -> usize {
        let line = self.encoded.len();
        self.decisions.sheet.rows.push(Vec::new());
        self.encoded.push(vec![b'\n']);
        self.students[student].own.push(line);
        line
    }

    pub(super) fn remove(&mut self, student: usize, line: usize) {
        self.decisions.sheet.rows[line].clear();
        self.encoded[line].clear();
        self.students[student].own.retain(|&own| own != line);
    }

    /// Takes in the changes to a student's rows. A new column changes everyone's.
    pub(super) fn encode(&mut self, student: usize) -> Result<()> {
        let sheet = &self.decisions.sheet;
        let lines = match std::mem::replace(&mut self.width, sheet.width()) == sheet.width() {
            true => self.students[student].own.clone(),
            false => (0..sheet.rows.len()).collect(),
        };
        for line in lines {
            if !self.encoded[line].is_empty() {
                self.encoded[line] = sheet.row_to_bytes(line)?;
            }
        }
        Ok(())
    }
}
