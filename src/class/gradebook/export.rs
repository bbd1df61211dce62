//! `gradebook.json`: the export that `upload.csv` was last made from, so that it can be made again.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::read::Gradebook;
use crate::files::{self, MIB, Version};

#[derive(Deserialize, Serialize)]
struct Export {
    version: Version<1>,
    column: Option<String>,
    csv: String,
}

impl Gradebook {
    pub fn to_json(&self) -> Result<Vec<u8>> {
        Ok(serde_json::to_vec(&Export {
            version: Version::default(),
            column: self.column.clone(),
            csv: String::from_utf8(self.sheet.to_bytes()?)?,
        })?)
    }

    /// Reads what `to_json` gave, if there is such a file.
    pub fn stored(path: &Path) -> Result<Option<Self>> {
        let read = || {
            let export: Export = serde_json::from_slice(&files::read_bytes(path, 128 * MIB)?)?;
            let mut csv = tempfile::NamedTempFile::new()?;
            csv.write_all(export.csv.as_bytes())?;
            Self::read(csv.path(), export.column.as_deref())
        };
        let stored = path.exists().then(read).transpose();
        stored.with_context(|| format!("cannot read {}; give --gradebook again", path.display()))
    }
}
