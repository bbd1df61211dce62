//! Puts the marks that are ready into a gradebook.

use anyhow::Result;

use super::read::Gradebook;
use super::{matching, moodle};
use crate::class::row::{Row, rounded};

pub struct Filled {
    pub csv: Vec<u8>,
    /// How many marks it holds of ours.
    pub count: usize,
    /// What they are out of, if the gradebook did not say.
    pub assumed_full: Option<f64>,
    /// Everyone whom the teacher should know about, under the reason.
    pub lists: Vec<(&'static str, Vec<String>)>,
}

impl Gradebook {
    /// The rows that get a mark, as a site takes any other cell for a change too. `feedback` gives
    /// the lines of a comment.
    pub fn fill(&self, rows: &[Row], feedback: fn(&Row) -> Vec<String>) -> Result<Filled> {
        let index = matching::Index::new(&self.layout);
        let mut claims = vec![Vec::new(); self.layout.people.len()];
        let mut strangers = Vec::new();
        for row in rows {
            match index.find(row.student) {
                Some(person) => claims[person].push(row),
                None => strangers.push(row.student.label()),
            }
        }

        let largest = rows.iter().map(Row::out_of).max().unwrap_or_default();
        let full = self.full.unwrap_or(largest.into());
        let (mut sheet, column, mut lines) = (self.sheet.clone(), self.layout.column, Vec::new());
        let [
            mut absent,
            mut contested,
            mut waiting,
            mut kept,
            mut replaced,
        ] = Default::default();
        for (person, claims) in self.layout.people.iter().zip(claims) {
            let list = |list: &mut Vec<String>, detail: &str| {
                list.push(
                    format!("{} ({}){detail}", person.name, person.id)
                        .trim_start()
                        .into(),
                );
            };
            let old = self.layout.mark_in(self.sheet.cell(person.line, column));
            let old_mark = self.numbers.read(old);
            match claims[..] {
                [] => list(&mut absent, ""),
                // Canvas writes `EX` for a student who is excused.
                [_] if !old.is_empty() && old_mark.is_none() => {
                    list(&mut kept, &format!(": {old}"))
                }
                [row] => match row.mark(full).map(rounded) {
                    None if old.is_empty() => list(&mut waiting, ""),
                    None => list(&mut waiting, &format!(": still {old}")),
                    Some(mark) => {
                        let new = self.numbers.write(mark);
                        if old_mark.is_some_and(|old| old != mark) {
                            list(&mut replaced, &format!(": {old} is now {new}"));
                        }
                        sheet.set(person.line, column, new);
                        if let Some(comments) = self.layout.comments {
                            let old = self.sheet.cell(person.line, comments);
                            sheet.set(person.line, comments, moodle::comment(old, &feedback(row)));
                        }
                        lines.push(person.line);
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
        Ok(Filled {
            count: lines.len(),
            csv: sheet
                .with_only(self.layout.rows(lines), &self.layout.columns())
                .to_bytes()?,
            assumed_full: self.full.is_none().then_some(full),
            lists,
        })
    }
}
