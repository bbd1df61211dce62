//! `gradebook.json`: as much of the last export as it takes to make `upload.csv` again.

use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::numbers::Numbers;
use super::read::Gradebook;
use crate::class::student::Site;
use crate::files::{self, MIB, Version};

#[derive(Deserialize, Serialize)]
struct Export {
    version: Version<1>,
    column: Option<String>,
    csv: String,
    /// It may have shown only in a column that was left out.
    decimal_mark: Option<Numbers>,
}

impl Gradebook {
    pub fn to_json(&self) -> Result<Vec<u8>> {
        let layout = &self.layout;
        let columns = match layout.site {
            // A worksheet is of one assignment, and its columns are known by their places.
            Some(Site::Moodle) => (0..self.sheet.width()).collect(),
            _ => layout.columns(),
        };
        let rows = layout.rows(layout.people.iter().map(|person| person.line));
        Ok(serde_json::to_vec(&Export {
            version: Version::default(),
            column: self.column.clone(),
            csv: String::from_utf8(self.sheet.with_only(rows, &columns).to_bytes()?)?,
            decimal_mark: Some(self.numbers),
        })?)
    }

    /// Reads what `to_json` gave, if there is such a file.
    pub fn stored(path: &Path) -> Result<Option<Self>> {
        let read = || {
            let export: Export = serde_json::from_slice(&files::read_bytes(path, 128 * MIB)?)?;
            Self::parse(
                export.csv.as_bytes(),
                export.column.as_deref(),
                export.decimal_mark,
            )
        };
        let stored = path.exists().then(read).transpose();
        stored.with_context(|| format!("cannot read {}; give --gradebook again", path.display()))
    }
}
