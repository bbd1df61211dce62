//! Reads a zip's table of contents without trusting it.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

const MAX_ENTRIES: usize = 100_000;

pub type Archive = ZipArchive<BufReader<File>>;

#[derive(Debug)]
pub struct Entry {
    pub index: usize,
    /// Always relative, and free of `..`.
    pub path: PathBuf,
    pub is_folder: bool,
    /// The name as it was written starts at the root, or holds `..`.
    pub leads_outside: bool,
}

pub fn open(file: File) -> Result<(Archive, Vec<Entry>)> {
    let archive = ZipArchive::new(BufReader::new(file));
    let archive = archive.context("it is not a zip file, or only a part of one")?;
    ensure!(
        archive.len() <= MAX_ENTRIES,
        "it has more than the limit of {MAX_ENTRIES} entries"
    );
    let names = archive.file_names().enumerate();
    let entries = names.map(|(index, name)| Ok(Entry::new(index, &name?)));
    let entries = entries.collect::<Result<_>>()?;
    Ok((archive, entries))
}

pub fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

impl Entry {
    /// The crate's `enclosed_name` would resolve `one/../two/game.c`, and so let
    /// one student's entry land in another's work.
    fn new(index: usize, name: &str) -> Self {
        const SEPARATORS: [char; 2] = ['/', '\\'];
        let parts = name.split(SEPARATORS);
        Self {
            index,
            is_folder: name.ends_with(SEPARATORS),
            leads_outside: name.starts_with(SEPARATORS) || parts.clone().any(|part| part == ".."),
            path: parts
                .filter(|part| !["", ".", ".."].contains(part))
                .collect(),
        }
    }
}
