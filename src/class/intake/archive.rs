//! What zips and tars have in common: entries, whose names are not to be trusted.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

const MAX_ENTRIES: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Zip,
    Tar,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub index: usize,
    /// Always relative, and free of `..`.
    pub path: PathBuf,
    pub is_folder: bool,
    /// The name as it was written starts at the root, or holds `..`.
    pub leads_outside: bool,
    /// False if the name is in an encoding that we were not told.
    pub is_unicode: bool,
}

/// What an entry holds.
pub enum Contents<'a> {
    File {
        bytes: &'a mut dyn std::io::Read,
        size: u64,
        mode: u32,
    },
    /// Its target, from the folder that the link is in.
    Link(PathBuf),
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let tars = [".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz2"];
        if name.ends_with(".zip") {
            Some(Self::Zip)
        } else {
            (tars.iter().any(|end| name.ends_with(end))).then_some(Self::Tar)
        }
    }
}

pub fn check_count(entries: usize) -> Result<()> {
    ensure!(
        entries <= MAX_ENTRIES,
        "it has more than the limit of {MAX_ENTRIES} entries"
    );
    Ok(())
}

impl Entry {
    /// The zip crate's `enclosed_name` would resolve `one/../two/game.c`, and so let
    /// one student's entry land in another's work.
    pub fn new(index: usize, name: &str) -> Self {
        const SEPARATORS: [char; 2] = ['/', '\\'];
        let parts = name.split(SEPARATORS);
        Self {
            index,
            is_unicode: true,
            is_folder: name.ends_with(SEPARATORS),
            leads_outside: name.starts_with(SEPARATORS) || parts.clone().any(|part| part == ".."),
            path: parts
                .filter(|part| !["", ".", ".."].contains(part))
                .collect(),
        }
    }
}

/// How many folders deep a path within a hand-in leads. One that stands for an archive is none.
pub fn depth(folder: &Path) -> usize {
    let is_folder = |part: &&OsStr| Format::of(Path::new(part)).is_none();
    folder.iter().filter(is_folder).count()
}
