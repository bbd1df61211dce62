//! `edits.jsonl`: what the review page has saved. A spreadsheet that was open meanwhile can save an
//! older `decisions.csv` over that, and this is how the loss is noticed.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{ErrorKind, Write};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::field::Field;
use super::folder::{EDITS, Folder, Writer};
use super::row::Row;
use crate::files::{self, MIB, Version};

const MAX_BYTES: u64 = 256 * MIB;

/// A line of the file. The last for a field counts.
#[derive(Deserialize, Serialize)]
pub struct Entry {
    version: Version<1>,
    student: String,
    hand_in: String,
    field: Field,
    /// `None` once the teacher has accepted another.
    value: Option<String>,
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

    pub fn add(mut self, entries: &[Entry]) -> Result<()> {
        // Each starts its own line, whatever a crash left of the one before.
        let mut lines = Vec::new();
        for entry in entries {
            lines.push(b'\n');
            serde_json::to_writer(&mut lines, entry)?;
        }
        (self.0.write_all(&lines)).with_context(|| format!("cannot write {EDITS}"))
    }
}

pub fn overwritten(folder: &Folder, rows: &[Row]) -> Result<Vec<Overwritten>> {
    let path = folder.path(EDITS);
    let bytes = match files::read_bytes(&path, MAX_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let key = |row: &Row| (row.student.label(), row.student.hand_in.clone());
    let students: HashMap<_, _> = rows.iter().map(key).zip(0..).collect();
    let mut saved = BTreeMap::new();
    let lines = bytes.split(|&byte| byte == b'\n');
    for entry in lines.flat_map(serde_json::from_slice::<Entry>) {
        if let Some(&student) = students.get(&(entry.student, entry.hand_in)) {
            saved.insert((student, entry.field), entry.value);
        }
    }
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
