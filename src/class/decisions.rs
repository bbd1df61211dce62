//! `decisions.csv`: the marks that the teacher gives by hand.
//!
//! We add rows to it, and refresh or remove those that the teacher has not
//! answered. What the teacher wrote stays.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::results::{Row, Standing, Student, rounded};
use super::sheet::{self, Sheet};
use crate::{files, printable};

const COLUMNS: [&str; 7] = [
    "student", "id", "mark", "out_of", "comment", "why", "hand_in",
];

/// The columns that we fill in.
const ASKED: [&str; 5] = ["student", "id", "out_of", "why", "hand_in"];

pub struct Decisions {
    path: PathBuf,
    sheet: Sheet,
}

impl Decisions {
    /// Reads the file, if there is one, and checks all that can be checked without the class.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let mut sheet = match path.try_exists()? {
                true => Sheet::read(path, |rows| rows.iter().position(|row| is_header(row)))?
                    .context("no row names the columns `student` and `mark`")?,
                false => Sheet::new(COLUMNS.map(String::from).into()),
            };
            let width = sheet.rows[sheet.header].len();
            for line in sheet.body() {
                ensure!(
                    (width..sheet.rows[line].len())
                        .all(|column| sheet.cell(line, column).is_empty()),
                    "row {} has more cells than the header; put quotes around a cell that holds a comma",
                    line + 1
                );
            }
            for name in COLUMNS {
                if sheet.column(name).is_none() {
                    sheet.rows[sheet.header].push(name.into());
                }
            }
            let path = path.to_owned();
            let decisions = Self { path, sheet };
            for line in decisions.sheet.body() {
                decisions.share(line, f64::INFINITY)?;
            }
            anyhow::Ok(decisions)
        };
        read().with_context(|| cannot_use(path))
    }

    /// Settles the rows that have a decision, and warns of decisions that fit nobody.
    pub fn apply(&self, rows: &mut [Row]) -> Result<()> {
        let mut settled_at = vec![None; rows.len()];
        for line in self.sheet.body() {
            let Some(index) = self.whose(line, rows) else {
                if !self.cell(line, "mark").is_empty() {
                    let (path, name) = (self.path.display(), self.cell(line, "student"));
                    let warning = format!(
                        "{path}: row {} fits no student, or several: {name}",
                        line + 1
                    );
                    printable::complain("warning", warning);
                }
                continue;
            };
            let applied = self.apply_line(line, &mut rows[index], &mut settled_at[index]);
            applied.with_context(|| cannot_use(&self.path))?;
        }
        Ok(())
    }

    fn apply_line(&self, line: usize, row: &mut Row, settled_at: &mut Option<usize>) -> Result<()> {
        let full = row.student.marks.max_score;
        let is_current = ["", &row.student.hand_in].contains(&self.cell(line, "hand_in"));
        if is_current && !self.cell(line, "comment").is_empty() {
            row.comment = printable::lines(self.cell(line, "comment").replace("\r\n", "\n"));
        }
        let Some(share) = self.share(line, full.into())? else {
            return Ok(());
        };
        if is_current {
            if let Some(earlier) = settled_at.replace(line) {
                let (rows, name) = ([earlier + 1, line + 1], row.student.label());
                bail!(
                    "rows {} and {} both mark {name}; keep one",
                    rows[0],
                    rows[1]
                );
            }
            row.standing = Standing::Settled(share);
        } else if settled_at.is_none() {
            let mark = rounded(share * f64::from(full));
            let why = format!("The hand-in has changed since you gave it {mark}/{full}.");
            row.standing = Standing::Review(why);
        }
        Ok(())
    }

    /// Saves the file with a row to fill in for everyone who needs review.
    pub fn ask(mut self, rows: &[Row]) -> Result<()> {
        let before = self.sheet.rows.clone();
        let unanswered = self.sheet.body().filter(|&line| self.is_unanswered(line));
        for line in unanswered.collect::<Vec<_>>().into_iter().rev() {
            self.sheet.rows.remove(line);
        }
        // A row with a comment but no mark is still the place for the mark.
        let mut open_lines = vec![None; rows.len()];
        for line in self.sheet.body() {
            if let (Some(index), "") = (self.whose(line, rows), self.cell(line, "mark")) {
                open_lines[index] = Some(line);
            }
        }
        for (row, line) in rows.iter().zip(open_lines) {
            let Some(why) = row.doubt() else { continue };
            let line = line.unwrap_or_else(|| {
                self.sheet.rows.push(Vec::new());
                self.sheet.rows.len() - 1
            });
            let Student { marks, hand_in, .. } = row.student;
            let out_of = marks.max_score.to_string();
            let texts = [&marks.name, row.student.id(), &out_of, why, hand_in];
            for (name, text) in ASKED.into_iter().zip(texts) {
                self.sheet.set(line, self.column(name), sheet::text(text));
            }
        }
        if self.sheet.rows != before || !self.path.exists() {
            files::replace(&self.path, &self.sheet.to_bytes()?)
                .with_context(|| format!("cannot write {}", self.path.display()))?;
        }
        Ok(())
    }

    /// Whether a line holds our question and nothing else.
    fn is_unanswered(&self, line: usize) -> bool {
        let ours = ASKED.map(|name| self.column(name));
        let mut others = (0..self.sheet.rows[line].len()).filter(|column| !ours.contains(column));
        !self.cell(line, "why").is_empty()
            && others.all(|column| self.sheet.cell(line, column).is_empty())
    }

    /// The one student whom a line names.
    fn whose(&self, line: usize, rows: &[Row]) -> Option<usize> {
        let (name, id) = (self.cell(line, "student"), sheet::id(self.cell(line, "id")));
        let only = |is_named: &dyn Fn(&str) -> bool| {
            let fits = |student: &Student| {
                (id.is_empty() || id == student.id()) && is_named(student.marks.name.trim())
            };
            let mut found = (0..rows.len()).filter(|&index| fits(rows[index].student));
            found.next().filter(|_| found.next().is_none())
        };
        // A spreadsheet may drop our apostrophe, and the zeros of `007`.
        let loosely = |name: &str| name.trim_start_matches(['\'', '0']).to_lowercase();
        only(&|other| other == name).or_else(|| match name {
            "" if id.is_empty() => None,
            "" => only(&|_| true),
            _ => only(&|other| loosely(other) == loosely(name)),
        })
    }

    /// A line's mark as a share of its `out_of`, or else of `full`.
    fn share(&self, line: usize, full: f64) -> Result<Option<f64>> {
        let row = line + 1;
        let number = |name| match self.cell(line, name) {
            "" => Ok(None),
            cell => sheet::number(cell).map(Some).with_context(|| {
                format!("row {row} has `{cell}` as its {name}; write a number such as 7 or 7.5")
            }),
        };
        let Some(mark) = number("mark")? else {
            return Ok(None);
        };
        let full = number("out_of")?.unwrap_or(full);
        ensure!(
            mark <= full && full > 0.0,
            "row {row} gives {mark} out of {full}; change its mark or its out_of"
        );
        Ok(Some(mark / full))
    }

    fn cell(&self, line: usize, name: &str) -> &str {
        self.sheet.cell(line, self.column(name))
    }

    fn column(&self, name: &str) -> usize {
        let column = self.sheet.column(name);
        column.expect("reading adds the columns that are missing")
    }
}

fn is_header(row: &[String]) -> bool {
    let has = |name| sheet::position(row, name).is_some();
    has("student") && has("mark")
}

fn cannot_use(path: &Path) -> String {
    format!("cannot use {}", path.display())
}
