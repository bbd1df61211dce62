//! The fresh folder of a transcript that lists files.

use std::fs;
use std::io;
use std::path::{Component, Path};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::files;
use crate::program::interrupt;

/// Copies files and folders from `from` to the same paths in `into`. One that lies outside
/// `from` goes under its own name.
pub fn fill(into: &Path, from: &Path, listed: &[String]) -> Result<()> {
    for name in listed {
        let path = Path::new(name);
        let place = match is_within(path) {
            true => path.as_os_str(),
            false => path.file_name().unwrap_or_default(),
        };
        copy(&from.join(path), &into.join(place), into)
            .with_context(|| format!("cannot copy {name}, which @files lists"))?;
    }
    Ok(())
}

/// Whether a path cannot lead out of the folder that it starts from.
pub fn is_within(path: &Path) -> bool {
    let mut parts = path.components();
    parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// Links are followed, so that the program cannot change an original through one.
fn copy(from: &Path, to: &Path, fresh: &Path) -> io::Result<()> {
    let entries = WalkDir::new(from).follow_links(true).into_iter();
    for entry in
        entries.filter_entry(|entry| entry.file_name() != fresh.file_name().unwrap_or_default())
    {
        interrupt::check()?;
        let entry = entry.map_err(files::walk_error)?;
        let mut to = to.to_owned();
        to.extend(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(to.components().as_path())?;
        } else if entry.file_type().is_file() {
            fs::create_dir_all(to.parent().unwrap_or(fresh))?;
            fs::copy(entry.path(), to)?;
        } else {
            return Err(io::Error::other("it is not a regular file"));
        }
    }
    Ok(())
}
