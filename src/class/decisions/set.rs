//! Gives a field a new value, in as few cells as that takes.

use anyhow::{Context, Result, ensure};

use super::editor::Editor;
use crate::class::cell;
use crate::class::decided::Adjustment;
use crate::class::field::Field;
use crate::class::row::{Row, rounded};

/// A row with nothing but these says nothing.
const NAMING: [&str; 5] = ["student", "id", "out_of", "hand_in", "check"];

impl Editor {
    /// `row` is where the student stands now. An empty `value` takes the decision back.
    pub fn set(&mut self, student: usize, row: &Row, field: &Field, value: &str) -> Result<()> {
        let name = row.student.label();
        ensure!(
            self.students[student].is_nameable,
            "a row of decisions.csv could not tell {name} from a namesake; \
             rename one of the hand-ins, and grade again"
        );
        let mut lines = self.students[student].own.clone();
        lines.retain(|&line| self.decisions.is_current(line, row));
        let mut change = Change {
            editor: self,
            student,
            row,
            lines,
        };
        match field {
            Field::Mark(id) => {
                let worth = field.worth(row).filter(|&worth| worth > 0);
                let worth = worth.with_context(|| format!("{field} does not count for {name}"))?;
                change.mark(id, worth, value.parse().ok());
            }
            Field::Adjust => change.adjust(Adjustment::read_all(value)?)?,
            Field::Comment => change.comment(value),
        }
        self.encode(student)
    }
}

struct Change<'a> {
    editor: &'a mut Editor,
    student: usize,
    row: &'a Row<'a>,
    /// Those about the present hand-in.
    lines: Vec<usize>,
}

impl Change<'_> {
    fn mark(&mut self, id: &str, worth: u32, share: Option<f64>) {
        let decisions = &self.editor.decisions;
        let mut lines = self.lines.clone();
        lines.retain(|&line| decisions.part(line, self.row) == Some((id, worth)));
        let having =
            |name| (lines.iter().copied()).find(|&it| !decisions.cell(it, name).is_empty());
        // Our question is the place for its answer.
        let (marked, asked) = (having("mark"), having("why"));
        let asked = asked.filter(|&line| !decisions.cell(line, "hand_in").is_empty());
        let Some(share) = share else {
            return marked.into_iter().for_each(|line| self.clear(line, "mark"));
        };
        let line = marked.or(asked).unwrap_or_else(|| self.add());
        let (exact, worth) = (share * f64::from(worth), f64::from(worth));
        let points = match Field::share(rounded(exact) / worth) == Field::share(share) {
            true => rounded(exact).to_string(),
            false => format!("{exact:.8}"),
        };
        self.set_number(line, "mark", &points);
        self.set_number(line, "out_of", &worth.to_string());
        self.editor.decisions.fill(line, "check", id);
    }

    fn adjust(&mut self, wanted: Vec<Adjustment>) -> Result<()> {
        let mut wanted: Vec<_> = wanted.iter().map(Adjustment::to_string).collect();
        for line in self.lines.clone() {
            if let Some(had) = self.editor.decisions.adjustment(line)? {
                match wanted.iter().position(|by| *by == had.to_string()) {
                    Some(at) => drop(wanted.remove(at)),
                    None => self.clear(line, "adjust"),
                }
            }
        }
        for by in wanted {
            let line = self.add();
            self.set_number(line, "adjust", by.trim_start_matches('+'));
        }
        Ok(())
    }

    fn comment(&mut self, text: &str) {
        let mut lines = self.lines.clone();
        lines.retain(|&line| !self.editor.decisions.cell(line, "comment").is_empty());
        let mut lines = lines.into_iter();
        if !text.is_empty() {
            let line = lines.next().unwrap_or_else(|| self.add());
            self.editor
                .decisions
                .set(line, "comment", cell::lines(text));
        }
        lines.for_each(|line| self.clear(line, "comment"));
    }

    fn add(&mut self) -> usize {
        let (line, student) = (self.editor.add(self.student), self.row.student);
        let decisions = &mut self.editor.decisions;
        decisions.fill(line, "student", &student.marks.name);
        decisions.fill(line, "id", student.id());
        decisions.fill(line, "hand_in", &student.hand_in);
        line
    }

    /// A spreadsheet that saves with semicolons would take `7.5` for a date.
    fn set_number(&mut self, line: usize, name: &str, number: &str) {
        let decisions = &mut self.editor.decisions;
        let point = match decisions.sheet.delimiter {
            b';' => ",",
            _ => ".",
        };
        decisions.set(line, name, number.replace('.', point));
    }

    fn clear(&mut self, line: usize, name: &str) {
        self.editor.decisions.set(line, name, String::new());
        let sheet = &self.editor.decisions.sheet;
        let naming = NAMING.map(|name| sheet.column(name));
        let mut others = (0..sheet.width()).filter(|&column| !naming.contains(&Some(column)));
        if others.all(|column| sheet.cell(line, column).is_empty()) {
            self.editor.remove(self.student, line);
        }
    }
}
