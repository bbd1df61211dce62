//! A rubric with the files that it names, so that it can be read again wherever those have gone.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::file::Rubric;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct RubricCopy {
    text: String,
    files: BTreeMap<PathBuf, String>,
}

impl RubricCopy {
    pub fn of(rubric: &Rubric) -> Self {
        Self {
            text: rubric.text.clone(),
            files: rubric.files.clone(),
        }
    }

    /// The option of `guess grade` that a student would name it by.
    pub fn option(&self) -> String {
        let is_it =
            |name: &&str| Rubric::built_in(name).is_ok_and(|rubric| rubric.text == self.text);
        (Rubric::names().into_iter().find(is_it)).map_or("--rubric rubric.ron".into(), |name| {
            format!("--assignment {name}")
        })
    }

    pub fn load(&self) -> Result<Rubric> {
        let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
        // The rubric's own paths may lead anywhere.
        let place = |file: &Path| {
            let number = self.files.keys().take_while(|&name| name != file).count();
            folder.path().join(number.to_string())
        };
        for (file, text) in &self.files {
            fs::write(place(file), text)?;
        }
        Rubric::parse_with(Path::new("the stored rubric"), &self.text, &place)
    }
}
