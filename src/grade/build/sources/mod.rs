//! Finds the program in what a student handed in, and makes the copy that we work on.

mod behaviour;
mod choose;
pub mod decode;
mod imports;
mod recognise;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::grade::language::Language;

#[derive(Clone)]
pub struct Source {
    /// As it was handed in, and as it is in the copy.
    pub name: PathBuf,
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
    /// All the student's files, relative to the copy.
    pub names: Vec<PathBuf>,
    headers: Vec<Source>,
}

impl Sources<'_> {
    pub fn all(&self) -> impl Iterator<Item = &Source> {
        self.files.iter().chain(&self.headers)
    }

    /// The whole program, less its comments.
    pub fn all_code(&self) -> String {
        self.all().map(|file| format!("{}\n", file.code)).collect()
    }

    /// The file that a path in the source means, in whatever folder and letter case it is, and
    /// whichever way the slashes lean. Of several, the one that is nearest to the file `user`.
    pub fn file_called(&self, path: &str, user: &Path) -> Option<&Path> {
        let path = path.to_lowercase();
        let parts = || path.rsplit(['/', '\\']).filter(|part| !part.is_empty());
        let likeness = |name: &Path| {
            let lower = name.to_string_lossy().to_lowercase();
            let ends = lower.rsplit('/').zip(parts()).take_while(|(a, b)| a == b);
            let starts = name.iter().zip(user).take_while(|(a, b)| a == b);
            (ends.count(), starts.count())
        };
        let names = self.names.iter().rev().map(PathBuf::as_path);
        let best = names.max_by_key(|name| likeness(name))?;
        (likeness(best).0 > 0).then_some(best)
    }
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
            .map(|&at| candidates[at].source.name.clone())
            .collect(),
        headers: recognise::headers(copy, &own, language)?,
        names: own.into_iter().cloned().collect(),
    })
}

fn no_program(names: &[PathBuf]) -> anyhow::Error {
    let listed = names.iter().take(5).map(|name| name.to_string_lossy());
    match listed.collect::<Vec<_>>().join(", ").as_str() {
        "" => anyhow!("nothing was handed in"),
        listed => anyhow!("there is no program in a known language, only {listed}"),
    }
}
