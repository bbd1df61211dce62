//! Fills in the gradebook that the teacher exported from their course site.

mod canvas;
mod matching;
mod moodle;

use std::path::Path;

use anyhow::{Context, Result};

use super::results::{Row, Site, rounded};
use super::sheet::{self, Sheet};

pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    full: f64,
}

/// Where a site keeps what we need.
struct Layout {
    site: Site,
    /// The column for the marks.
    column: usize,
    /// The points possible, as written.
    full: String,
    people: Vec<Person>,
}

struct Person {
    /// The index of their row in the sheet.
    line: usize,
    id: String,
    name: String,
    /// What else a file or folder of theirs may be called, starting with the site's identifier.
    aliases: Vec<String>,
}

pub struct Filled {
    pub csv: Vec<u8>,
    /// How many marks it holds of ours.
    pub count: usize,
    /// Everyone whom the teacher should know about, under the reason.
    pub lists: Vec<(&'static str, Vec<String>)>,
}

impl Gradebook {
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self> {
        let read = || {
            let sheet = Sheet::read(path, |rows| {
                let canvas = rows.iter().position(|row| canvas::is_header(row));
                canvas.or_else(|| moodle::find_header(rows))
            })?;
            let sheet = sheet.context(
                "it is neither a Canvas gradebook nor a Moodle grading worksheet, as CSV",
            )?;
            let layout = match canvas::is_header(&sheet.rows[sheet.header]) {
                true => canvas::layout(&sheet, column)?,
                false => moodle::layout(&sheet, column)?,
            };
            let full = sheet::number(&layout.full).filter(|&full| full > 0.0);
            let full = full.with_context(|| {
                let (name, full) = (sheet.cell(sheet.header, layout.column), &layout.full);
                format!("`{name}` is out of `{full}`; it must be out of a number above 0")
            })?;
            anyhow::Ok(Self {
                sheet,
                layout,
                full,
            })
        };
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    /// The sheet with the marks that are ready, and every other cell as it was.
    pub fn fill(&self, rows: &[Row]) -> Result<Filled> {
        let index = matching::Index::new(&self.layout);
        let mut claims = vec![Vec::new(); self.layout.people.len()];
        let mut strangers = Vec::new();
        for row in rows {
            match index.find(row.student) {
                Some(person) => claims[person].push(row),
                None => strangers.push(row.student.label()),
            }
        }

        let (mut sheet, column, mut count) = (self.sheet.clone(), self.layout.column, 0);
        let [
            mut absent,
            mut contested,
            mut waiting,
            mut kept,
            mut replaced,
        ] = Default::default();
        for (person, claims) in self.layout.people.iter().zip(claims) {
            let list = |list: &mut Vec<String>, detail: &str| {
                list.push(format!("{} ({}){detail}", person.name, person.id));
            };
            let old = self.sheet.cell(person.line, column);
            let old_mark = sheet::number(old);
            match claims[..] {
                [] => list(&mut absent, ""),
                // Canvas writes `EX` for a student who is excused.
                [_] if !old.is_empty() && old_mark.is_none() => {
                    list(&mut kept, &format!(": {old}"))
                }
                [row] => match row.mark(self.full).map(rounded) {
                    None if old.is_empty() => list(&mut waiting, ""),
                    None => list(&mut waiting, &format!(": still {old}")),
                    Some(mark) => {
                        let new = self.written(mark);
                        if old_mark.is_some_and(|old| old != mark) {
                            list(&mut replaced, &format!(": {old} is now {new}"));
                        }
                        sheet.set(person.line, column, new);
                        count += 1;
                    }
                },
                _ => {
                    let names: Vec<_> = claims.iter().map(|row| row.student.label()).collect();
                    list(&mut contested, &format!(": {}", names.join(", ")));
                }
            }
        }
        let mut lists = vec![
            ("Hand-ins that match no row, or several", strangers),
            ("Rows that match no hand-in", absent),
            ("Rows that match several hand-ins", contested),
            ("Left for review", waiting),
            ("Left as they were, not being numbers", kept),
            ("Marks that were replaced", replaced),
        ];
        lists.retain(|(_, names)| !names.is_empty());
        let csv = sheet.to_bytes()?;
        Ok(Filled { csv, count, lists })
    }

    /// A mark with the decimal mark of the points possible.
    fn written(&self, mark: f64) -> String {
        let decimal_mark = self.layout.full.rmatches(['.', ',']).next();
        format!("{mark:.2}").replace('.', decimal_mark.unwrap_or("."))
    }
}
