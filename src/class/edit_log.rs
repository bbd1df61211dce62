//! `edits.jsonl`: what the review page has saved. A spreadsheet that was open meanwhile can save an
//! older `decisions.csv` over that, and this is how the loss is noticed.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::field::Field;
use super::folder::{DECISIONS, EDITS, Folder, Writer};
use super::row::Row;
use crate::files::{self, MIB, Version};

const MAX_BYTES: u64 = 256 * MIB;

/// A line of the file. The last for a field counts.
#[derive(Clone, Deserialize, Serialize)]
pub struct Entry {
    version: Version<1>,
    student: String,
    hand_in: String,
    field: Field,
    /// `None` once the teacher has accepted another.
    value: Option<String>,
    /// It was about to be saved, so it counts only if `decisions.csv` has it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_pending: bool,
}

/// A value that the page saved, and `decisions.csv` no longer has.
#[derive(Clone)]
pub struct Overwritten {
    /// An index into the class.
    pub student: usize,
    pub field: Field,
    pub value: String,
}

pub struct EditLog(File);

impl Entry {
    pub fn new(row: &Row, field: &Field, value: Option<String>) -> Self {
        Self {
            version: Version::default(),
            student: row.student.label(),
            hand_in: row.student.hand_in.clone(),
            field: field.clone(),
            value,
            is_pending: false,
        }
    }
}

impl EditLog {
    pub fn open(writer: &Writer) -> Result<Self> {
        let path = writer.folder.path(EDITS);
        let file = File::options().create(true).append(true).open(&path);
        Ok(Self(file.with_context(|| {
            format!("cannot write {}", path.display())
        })?))
    }

    pub fn add(&mut self, entries: &[Entry]) -> Result<()> {
        // Each starts its own line, whatever a crash left of the one before.
        let mut lines = Vec::new();
        for entry in entries {
            lines.push(b'\n');
            serde_json::to_writer(&mut lines, entry)?;
        }
        let length = self.0.metadata()?.len();
        // A full disk should not leave half a line.
        let written = (self.0.write_all(&lines)).inspect_err(|_| _ = self.0.set_len(length));
        written.with_context(|| format!("cannot write {EDITS}"))
    }

    /// Adds the entries around the `save` that makes them true, so that a kill may come at any time.
    pub fn record(&mut self, entries: &[Entry], save: impl FnOnce() -> Result<()>) -> Result<()> {
        let pending = |entry: &Entry| Entry {
            is_pending: true,
            ..entry.clone()
        };
        self.add(&Vec::from_iter(entries.iter().map(pending)))?;
        save()?;
        self.add(entries)
    }
}

/// Damage to the file is added to the `warnings`.
pub fn overwritten(
    folder: &Folder,
    rows: &[Row],
    warnings: &mut Vec<String>,
) -> Result<Vec<Overwritten>> {
    let path = folder.path(EDITS);
    let bytes = files::read_if_any(&path, MAX_BYTES);
    let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
    let bytes = bytes.unwrap_or_default();
    let key = |row: &Row| (row.student.label(), row.student.hand_in.clone());
    let students: HashMap<_, _> = rows.iter().map(key).zip(0..).collect();
    let (mut saved, mut damaged) = (BTreeMap::new(), None);
    let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
    for (number, line) in lines.filter(|(_, line)| !line.trim_ascii().is_empty()) {
        let Ok(entry) = serde_json::from_slice::<Entry>(line) else {
            damaged.get_or_insert(number);
            continue;
        };
        if let Some(&student) = students.get(&(entry.student, entry.hand_in))
            && (!entry.is_pending || entry.value == Some(entry.field.value(&rows[student])))
        {
            saved.insert((student, entry.field), entry.value);
        }
    }
    warnings.extend(damaged.map(|number| {
        format!(
            "{} is damaged from line {number}, so an edit from the review page may have been saved \
             over unnoticed; check {DECISIONS}, and then delete {EDITS}",
            path.display()
        )
    }));
    let lost = |((student, field), value): ((usize, Field), Option<String>)| {
        let (row, value) = (&rows[student], value?);
        let counts = !matches!(field, Field::Mark(_)) || field.worth(row).is_some();
        (counts && field.value(row) != value).then_some(Overwritten {
            student,
            field,
            value,
        })
    };
    Ok(saved.into_iter().filter_map(lost).collect())
}
