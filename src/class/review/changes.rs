//! Changes to the class, and taking them back. None replaces a value that the teacher has not seen.

use std::slice;

use anyhow::{Context, Result, ensure};

use super::disk::Disk;
use super::phrases;
use super::state::{State, key};
use crate::class::edit_log::{EditLog, Entry};
use crate::class::field::Field;
use crate::class::folder::DECISIONS;
use crate::class::report::Reports;
use crate::class::results::Results;
use crate::class::reuse::digest;
use crate::class::row::Row;
use crate::class::{self, widely_lost};
use crate::grade::Sense;
use crate::printable::counted;

pub enum Change {
    Edits(Vec<Edit>),
    Teach(String, Option<Sense>),
    /// A check, and whether it is to be only a remark.
    Remark(String, bool),
}

pub struct Edit {
    /// The student's key.
    pub student: String,
    /// The work that was on screen.
    pub hand_in: String,
    pub field: Field,
    /// A digest of the value that this is to replace.
    pub seen: String,
    pub value: String,
}

pub struct Done {
    /// What happened, for the teacher.
    pub news: String,
    /// What takes it back.
    pub reverse: Change,
}

impl Edit {
    /// In place of what the row has now.
    pub fn of(row: &Row, field: Field, value: &str) -> Self {
        Self {
            student: key(row.student),
            hand_in: row.student.hand_in.clone(),
            seen: digest(field.value(row)),
            field,
            value: value.into(),
        }
    }
}

/// The id of the form for a field of the student with this key.
pub fn form_id(student: &str, field: &Field) -> String {
    format!("{student}-{}", digest(field.to_string()))
}

impl Change {
    /// The view that shows it, and the id of its row there. Edits of many have none.
    pub fn place(&self) -> Option<(String, String)> {
        Some(match self {
            Self::Edits(edits) => {
                let [Edit { student, field, .. }] = &edits[..] else {
                    return None;
                };
                (student.clone(), form_id(student, field))
            }
            Self::Teach(text, _) => ("phrases".into(), format!("phrase-{}", phrases::key(text))),
            Self::Remark(..) => ("checks".into(), String::new()),
        })
    }

    /// The caller holds the folder's lock, and `state` has followed the files since it was taken.
    pub fn make(&self, state: &mut State, disk: &Disk) -> Result<Done> {
        // If it fails half way, all is read again.
        let [results, decisions] = state.stamps.take().unwrap_or_default();
        let (earlier, records) = (&*state.results.clone(), disk.folder.records());
        match self {
            Self::Teach(text, meaning) => {
                let before = earlier.taught.0.get(text).cloned();
                let mut rubric = earlier.stored_rubric()?;
                match meaning.clone() {
                    Some(meaning) => rubric.taught.0.insert(text.clone(), meaning),
                    None => rubric.taught.0.remove(text),
                };
                let results = earlier.marked_again(&records, rubric)?;
                store(disk, earlier, &results, Self::Teach(text.clone(), before))
            }
            Self::Remark(id, is_made) => {
                let (ids, rubric) = (slice::from_ref(id), earlier.stored_rubric()?);
                let results = match is_made {
                    true => widely_lost::remark(earlier, &records, rubric, ids, &[])?,
                    false => widely_lost::remark(earlier, &records, rubric, &[], ids)?,
                };
                let reverse = Self::Remark(id.clone(), earlier.remarked.contains(id));
                store(disk, earlier, &results, reverse)
            }
            Self::Edits(edits) => {
                let (news, reverse, entries) = set_all(state, edits)?;
                if !entries.is_empty() {
                    state.editor.save(&*disk.writer()?, &entries)?;
                    state.stamps = Some([results, disk.stamp(DECISIONS)]);
                }
                state.stamps.get_or_insert([results, decisions]);
                let reverse = Self::Edits(reverse);
                Ok(Done { news, reverse })
            }
        }
    }
}

/// Puts the marks of a class that was marked again in place of the `earlier` ones.
fn store(disk: &Disk, earlier: &Results, results: &Results, reverse: Change) -> Result<Done> {
    let (writer, _reports) = (disk.writer()?, disk.lock_reports());
    Reports::replace(&writer, Some(earlier), results, None)?;
    let changes = class::changes::marks(earlier, results);
    let news = format!(
        "the class was marked again: {} changed",
        counted(changes.len(), "mark")
    );
    let news = [vec![news], changes].concat().join("\n");
    Ok(Done { news, reverse })
}

/// Makes the edits in memory. Returns what they were about, their reverse, and the lines for the log.
fn set_all(state: &mut State, edits: &[Edit]) -> Result<(String, Vec<Edit>, Vec<Entry>)> {
    let (results, mut reverse, mut entries) = (state.results.clone(), Vec::new(), Vec::new());
    for edit in edits {
        let (student, field) = (state.find(&edit.student)?, &edit.field);
        let before = state.editor.row(&results, student)?;
        ensure!(
            edit.hand_in == before.student.hand_in,
            "{} has handed in other work since; look at that first",
            before.student.label()
        );
        let old = field.value(&before);
        if old == edit.value {
            // An undo must take back this, and not the edit before it.
            reverse.push(Edit::of(&before, field.clone(), &old));
            continue;
        }
        ensure!(
            digest(&old) == edit.seen,
            "{field} of {} was changed elsewhere, and is now {}",
            before.student.label(),
            match field.shown(&old, &before) {
                shown if shown.is_empty() => "blank".into(),
                shown => format!("“{shown}”"),
            }
        );
        state.editor.set(student, &before, field, &edit.value)?;
        let after = state.editor.row(&results, student)?;
        state.waiting += usize::from(after.doubt().is_some());
        state.waiting -= usize::from(before.doubt().is_some());
        (state.overwritten).retain(|lost| (lost.student, &lost.field) != (student, field));
        reverse.push(Edit::of(&after, field.clone(), &old));
        entries.push(Entry::new(&after, field, Some(field.value(&after))));
    }
    reverse.reverse();
    let first = edits.first().context("there is nobody to change")?;
    let news = match edits.iter().all(|edit| edit.student == first.student) {
        true => results.submissions[state.find(&first.student)?].label(),
        false => {
            let alike = edits.iter().filter(|edit| edit.field == first.field);
            counted(alike.count(), "student")
        }
    };
    Ok((format!("{} of {news}", first.field), reverse, entries))
}

/// The change that puts back all that another program has saved over.
pub fn restoring(state: &State) -> Result<Change> {
    let mut edits = Vec::new();
    for lost in &state.overwritten {
        let row = state.row(lost.student)?;
        edits.push(Edit::of(&row, lost.field.clone(), &lost.value));
    }
    Ok(Change::Edits(edits))
}

/// Lets the file's values stand in place of those that it saved over.
pub fn accept_overwritten(state: &mut State, disk: &Disk) -> Result<()> {
    let mut entries = Vec::new();
    for lost in &state.overwritten {
        entries.push(Entry::new(&state.row(lost.student)?, &lost.field, None));
    }
    EditLog::open(&*disk.writer()?)?.add(&entries)?;
    state.overwritten.clear();
    Ok(())
}
