//! A rubric with the files that it names, so that it can be read again wherever those have gone.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::file::{BUILT_IN, Rubric};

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
        match BUILT_IN.iter().find(|(_, text)| *text == self.text) {
            Some((name, _)) => format!("--assignment {name}"),
            None => "--rubric rubric.ron".into(),
        }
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
