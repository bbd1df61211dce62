//! The file's cells, and the numbers in them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::class::cell;
use crate::class::decided::Adjustment;
use crate::class::sheet::{self, Sheet};
use crate::files;

const COLUMNS: [&str; 9] = [
    "student", "id", "mark", "out_of", "comment", "why", "hand_in", "check", "adjust",
];

pub struct Decisions {
    pub(super) path: PathBuf,
    pub(super) sheet: Sheet,
    pub(super) saved: Option<Vec<u8>>,
}

impl Decisions {
    /// Reads the file, if there is one, and checks all that can be checked without the class.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let is_header = |row: &Vec<String>| {
                let has = |name| sheet::position(row, name).is_some();
                has("student") && ["mark", "adjust", "comment"].into_iter().any(has)
            };
            let saved = files::read_if_any(path, sheet::MAX_BYTES)?;
            let sheet = match &saved {
                Some(bytes) => Sheet::parse(bytes, |rows| rows.iter().position(is_header))?
                    .context("no row names the columns `student` and `mark`")?,
                None => Sheet::new(COLUMNS.map(String::from).into()),
            };
            let decisions = Self {
                path: path.to_owned(),
                saved,
                sheet,
            };
            let sheet = &decisions.sheet;
            for line in sheet.body() {
                let mut beyond = sheet.width()..sheet.rows[line].len();
                ensure!(
                    beyond.all(|column| sheet.cell(line, column).is_empty()),
                    "row {} has more cells than the header; put quotes around a cell that holds a comma",
                    line + 1
                );
                decisions.share(line, f64::INFINITY)?;
                decisions.adjustment(line)?;
            }
            anyhow::Ok(decisions)
        };
        read().with_context(|| format!("cannot use {}", path.display()))
    }

    /// The file as it was read, if there was one.
    pub fn saved(&self) -> Option<&[u8]> {
        self.saved.as_deref()
    }

    pub(super) fn cell(&self, line: usize, name: &str) -> &str {
        let column = self.sheet.column(name);
        column.map_or("", |column| self.sheet.cell(line, column))
    }

    /// Writes a cell if it is blank.
    pub(super) fn fill(&mut self, line: usize, name: &str, text: &str) {
        if !text.is_empty() && self.cell(line, name).is_empty() {
            self.set(line, name, cell::text(text));
        }
    }

    /// Writes a cell, with the columns that this needs.
    pub(super) fn set(&mut self, line: usize, name: &str, cell: String) {
        for known in COLUMNS {
            if self.sheet.column(name).is_none() && self.sheet.column(known).is_none() {
                self.sheet.add_column(known);
            }
        }
        let column = self.sheet.column(name).expect("it is one of the columns");
        self.sheet.set(line, column, cell);
    }

    /// A line's mark as a share of its `out_of`, or else of `full`, which is infinite if unknown.
    pub(super) fn share(&self, line: usize, full: f64) -> Result<Option<f64>> {
        let row = line + 1;
        let number = |name, most| match self.cell(line, name) {
            "" => Ok(None),
            cell => cell::points(cell, most).map(Some).with_context(|| {
                format!("row {row} has `{cell}` as its {name}; write a number such as 7 or 7.5")
            }),
        };
        if self.cell(line, "mark").is_empty() {
            return Ok(None);
        }
        let full = number("out_of", f64::INFINITY)?.unwrap_or(full);
        let mark = number("mark", if full.is_finite() { full } else { 0.0 })?.unwrap_or_default();
        ensure!(
            mark <= full && full > 0.0,
            "row {row} gives {mark} out of {full}; change its mark or its out_of"
        );
        Ok(Some(mark / full))
    }

    pub(super) fn adjustment(&self, line: usize) -> Result<Option<Adjustment>> {
        let cell = self.cell(line, "adjust");
        if cell.is_empty() {
            return Ok(None);
        }
        Adjustment::read(cell, line).map(Some).with_context(|| {
            let row = line + 1;
            format!("row {row} has `{cell}` as its adjust; write such as -2, 1 or -10%")
        })
    }

    /// Refuses a `2,5` that was typed without quotes, and so fell into two cells. `full` is the
    /// `out_of` that could be expected.
    pub(super) fn check_commas(&self, line: usize, full: u32) -> Result<()> {
        let (sheet, cells) = (&self.sheet, Some(self.sheet.rows[line].len()));
        // The columns from `check` on are optional.
        let is_whole = [Some(sheet.width()), sheet.column("check")].contains(&cells);
        let columns = ["mark", "adjust"]
            .into_iter()
            .filter_map(|name| sheet.column(name));
        for column in columns.filter(|_| sheet.delimiter == b',') {
            let (whole, next) = (sheet.cell(line, column), sheet.cell(line, column + 1));
            let is_next = |name| sheet.column(name) == Some(column + 1);
            let is_decimals = matches!(next.as_bytes(), [b'0'..=b'9'] | b"25" | b"50" | b"75")
                && !(is_next("out_of") && next == full.to_string());
            ensure!(
                !(whole.parse::<i64>().is_ok() && is_decimals && (!is_whole || is_next("comment"))),
                "row {} has `{whole},{next}`, which could be one number or two; write {whole}.{next}, \
                 or give the row all its {} cells, with words in any comment",
                line + 1,
                sheet.width()
            );
        }
        Ok(())
    }
}
