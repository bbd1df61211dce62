//! Changes to the class, and taking them back. None replaces a value that the teacher has not seen.

use anyhow::{Context, Result, ensure};

use super::disk::Disk;
use super::phrases;
use super::state::{State, key};
use crate::class::edit_log::{EditLog, Entry};
use crate::class::field::Field;
use crate::class::folder::DECISIONS;
use crate::class::reuse::digest;
use crate::grade::Hint;
use crate::printable::counted;

pub enum Change {
    Edits(Vec<Edit>),
    Teach(String, Option<Hint>),
}

pub struct Edit {
    /// The student's key.
    pub student: String,
    pub field: Field,
    /// A digest of the value that this is to replace.
    pub seen: String,
    pub value: String,
}

pub struct Done {
    /// What happened, for the teacher.
    pub news: String,
    /// What takes it back, unless nothing changed.
    pub reverse: Option<Change>,
}

impl Change {
    /// The key of the student, if it is one edit.
    pub fn student(&self) -> Option<&str> {
        match self {
            Self::Edits(edits) if let [edit] = &edits[..] => Some(&edit.student),
            _ => None,
        }
    }

    /// The caller holds the folder's lock, and `state` has followed the files since it was taken.
    pub fn make(&self, state: &mut State, disk: &Disk) -> Result<Done> {
        // If it fails half way, all is read again.
        let [results, decisions] = state.stamps.take().unwrap_or_default();
        match self {
            Self::Teach(text, meaning) => {
                let before = state.results.taught.0.get(text).copied();
                let changed = phrases::teach(disk, &state.results, text, *meaning)?;
                Ok(Done {
                    news: format!(
                        "the class was marked again: {} changed",
                        counted(changed, "mark")
                    ),
                    reverse: Some(Self::Teach(text.clone(), before)),
                })
            }
            Self::Edits(edits) => {
                let (news, reverse, entries) = set_all(state, edits)?;
                if !entries.is_empty() {
                    state.editor.save(&*disk.writer()?, &entries)?;
                    state.stamps = Some([results, disk.stamp(DECISIONS)]);
                }
                state.stamps.get_or_insert([results, decisions]);
                let reverse = (!reverse.is_empty()).then_some(Self::Edits(reverse));
                Ok(Done { news, reverse })
            }
        }
    }
}

/// Makes the edits in memory. Returns what they were about, their reverse, and the lines for the log.
fn set_all(state: &mut State, edits: &[Edit]) -> Result<(String, Vec<Edit>, Vec<Entry>)> {
    let (results, mut reverse, mut entries) = (state.results.clone(), Vec::new(), Vec::new());
    for edit in edits {
        let (student, field) = (state.find(&edit.student)?, &edit.field);
        let before = state.editor.row(&results, student)?;
        let old = field.value(&before);
        if old == edit.value {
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
        let new = field.value(&after);
        reverse.push(Edit {
            student: edit.student.clone(),
            field: field.clone(),
            seen: digest(&new),
            value: old,
        });
        entries.push(Entry::new(&after, field, Some(new)));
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
        edits.push(Edit {
            student: key(row.student),
            field: lost.field.clone(),
            seen: digest(lost.field.value(&row)),
            value: lost.value.clone(),
        });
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
