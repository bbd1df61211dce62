//! Finds the program in what a student handed in, and makes the copy that we work on.

mod behaviour;
mod choose;
pub mod decode;
mod imports;
mod recognise;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use walkdir::WalkDir;

use crate::grade::language::Language;
use crate::program::interrupt;

#[derive(Clone)]
pub struct Source {
    /// Relative to the copy.
    pub path: PathBuf,
    pub text: String,
    /// The text less its comments.
    pub code: String,
}

pub struct Sources<'a> {
    pub language: &'a Language,
    /// The file that starts the program, then those that support it.
    pub files: Vec<Source>,
    /// Other files that could just as well have been the program.
    pub rivals: Vec<PathBuf>,
    headers: Vec<String>,
}

impl Sources<'_> {
    /// The whole program, less its comments.
    pub fn all_code(&self) -> String {
        let code = self
            .files
            .iter()
            .map(|file| &file.code)
            .chain(&self.headers);
        code.map(|code| format!("{code}\n")).collect()
    }
}

/// Copies a file, or the files of a folder, into `copy`. Returns their names.
pub fn copy(submission: &Path, copy: &Path) -> Result<Vec<PathBuf>> {
    let base = submission
        .parent()
        .filter(|_| submission.is_file())
        .unwrap_or(submission);
    let mut copied = Vec::new();
    for entry in WalkDir::new(submission).sort_by_file_name() {
        interrupt::check()?;
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(base)?;
            let to = copy.join(name);
            fs::create_dir_all(to.parent().unwrap_or(copy))?;
            fs::copy(entry.path(), to)?;
            copied.push(name.to_owned());
        }
    }
    Ok(copied)
}

/// Picks the program from the files in `copy`. Its sources are saved there as UTF-8 with LF.
pub fn find<'a>(copy: &Path, names: &[PathBuf], languages: &'a [Language]) -> Result<Sources<'a>> {
    let libraries = || languages.iter().flat_map(|language| &language.libraries);
    let is_library = |path: &Path| libraries().any(|name| path.iter().any(|part| part == &**name));
    let own: Vec<_> = names.iter().filter(|path| !is_library(path)).collect();
    let candidates = recognise::candidates(copy, &own, languages)?;
    let choice = choose::program(&candidates)?.ok_or_else(|| no_program(names))?;
    let language = candidates[choice.files[0]].language;
    Ok(Sources {
        language,
        files: (choice.files.iter())
            .map(|&at| candidates[at].source.clone())
            .collect(),
        rivals: (choice.rivals.iter())
            .map(|&at| candidates[at].name.clone())
            .collect(),
        headers: recognise::headers(copy, &own, language)?,
    })
}

fn no_program(names: &[PathBuf]) -> anyhow::Error {
    let listed = names.iter().take(5).map(|name| name.to_string_lossy());
    match listed.collect::<Vec<_>>().join(", ").as_str() {
        "" => anyhow!("nothing was handed in"),
        listed => anyhow!("there is no program in a known language, only {listed}"),
    }
}
