//! Finds the student whom a row names.

use std::collections::HashMap;

use super::file::Decisions;
use crate::class::cell;
use crate::class::student::{Student, normal};
use crate::printable;

pub struct Index<'a> {
    students: &'a [Student],
    by_name: HashMap<String, Vec<usize>>,
    by_id: HashMap<String, Vec<usize>>,
}

impl<'a> Index<'a> {
    pub fn new(students: &'a [Student]) -> Self {
        let (mut by_name, mut by_id) = <(HashMap<_, Vec<_>>, HashMap<_, Vec<_>>)>::default();
        for (index, student) in students.iter().enumerate() {
            by_name
                .entry(loosely(&student.marks.name))
                .or_default()
                .push(index);
            by_id.entry(loosely(student.id())).or_default().push(index);
        }
        Self {
            students,
            by_name,
            by_id,
        }
    }

    /// The index of the one student whom a line names.
    pub fn whose(&self, decisions: &Decisions, line: usize) -> Option<usize> {
        let cell = |name| decisions.cell(line, name);
        self.find(cell("student"), cell("id"), cell("hand_in"))
    }

    /// Whether a row that we write for the student with this index names them.
    pub fn is_nameable(&self, index: usize) -> bool {
        let student = &self.students[index];
        let [name, id] = [&student.marks.name, student.id()].map(cell::text);
        self.find(name.trim(), id.trim(), &student.hand_in) == Some(index)
    }

    fn find(&self, name: &str, id: &str, hand_in: &str) -> Option<usize> {
        let id = cell::id(id);
        let has_id = |student: &Student| id.is_empty() || loosely(id) == loosely(student.id());
        let is_exact = |student: &Student| has_id(student) && student.marks.name.trim() == name;
        // A site's ID outlasts a change of name.
        let is_theirs = |student: &Student| name.is_empty() || student.hand_in == hand_in;
        (self.only(&self.by_name, name, is_exact))
            .or_else(|| self.only(&self.by_name, name, has_id))
            .or_else(|| self.only(&self.by_id, id, is_theirs))
    }

    /// The students of this name, whatever their IDs.
    pub fn called(&self, name: &str) -> &[usize] {
        self.by_name.get(&loosely(name)).map_or(&[], Vec::as_slice)
    }

    fn only(
        &self,
        among: &HashMap<String, Vec<usize>>,
        key: &str,
        fits: impl Fn(&Student) -> bool,
    ) -> Option<usize> {
        let all = among.get(&loosely(key)).filter(|_| !key.is_empty())?;
        let mut found = all.iter().filter(|&&index| fits(&self.students[index]));
        found.next().filter(|_| found.next().is_none()).copied()
    }
}

/// A spreadsheet may drop our apostrophe, and the zeros of `007`.
fn loosely(name: &str) -> String {
    normal(&printable::line(
        name.trim().trim_start_matches(['\'', '0']),
    ))
    .to_lowercase()
}
