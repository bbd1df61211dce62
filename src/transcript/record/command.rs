//! Writes down a command so that it runs from its transcript as it did from here.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::Result;

use crate::printable::complain;
use crate::transcript::Setup;
use crate::transcript::folder::is_within;

/// The command, folder and files for the transcript at `path`.
pub fn command_setup(path: &Path, command: &[OsString], listed: &[String]) -> Result<Setup> {
    let as_text = |word: &OsString| Some(word.to_str().filter(|word| !word.contains('\r'))?.into());
    let words: Vec<String> = command
        .iter()
        .map(as_text)
        .collect::<Option<_>>()
        .unwrap_or_else(|| {
            let cause =
                "the command holds a carriage return or is not UTF-8, so it is not written down";
            complain(
                "warning",
                format_args!("{cause}; give it to guess check after --"),
            );
            Vec::new()
        });
    let files = (!listed.is_empty()).then(|| {
        let mut files = listed.to_vec();
        for word in &words {
            let is_listed = files.iter().any(|file| Path::new(word).starts_with(file));
            if !is_listed && is_within(word.as_ref()) && Path::new(word).is_file() {
                files.push(word.clone());
            }
        }
        files
    });

    let mut home = path::absolute(path)?;
    home.pop();
    let (home, here) = (fs::canonicalize(home)?, env::current_dir()?);
    // A way that only leads up holds wherever the two are moved. Another is given if it is needed.
    let is_above = home.starts_with(&here) && !words.is_empty();
    let has_folder =
        home != here && (is_above || files.is_some() || words.iter().any(|word| is_here(word)));
    Ok(Setup {
        folder: has_folder.then(|| way(&home, &here).display().to_string()),
        command: words,
        files,
        ..Setup::default()
    })
}

/// Whether some part of a word names a file from the current folder, as in `java Game`
/// or `sh -c './game -q'`.
fn is_here(word: &str) -> bool {
    let entries = fs::read_dir(".").into_iter().flatten().flatten();
    let stems: Vec<_> = entries
        .map(|entry| Path::new(&entry.file_name()).with_extension(""))
        .collect();
    let mut parts = word.split([' ', '\n', '=']).map(Path::new);
    parts.any(|part| part.is_relative() && (part.exists() || stems.iter().any(|stem| stem == part)))
}

fn way(from: &Path, to: &Path) -> PathBuf {
    let shared = from
        .iter()
        .zip(to)
        .take_while(|(one, other)| one == other)
        .count();
    let up = from.iter().skip(shared).map(|_| "..".as_ref());
    up.chain(to.iter().skip(shared)).collect::<PathBuf>()
}
