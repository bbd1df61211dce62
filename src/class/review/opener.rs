//! A private file that sends a browser on to the page. The page's own address holds the key, and
//! every user of the machine can read a browser's command line.

use std::io::Write;

use anyhow::{Context, Result};
use tempfile::{NamedTempFile, TempPath};

use crate::class::folder::Folder;

/// Browsers that are installed as snaps can read neither `/tmp` nor hidden folders.
const NAME: &str = "open-review.html";

/// Dropping it removes the file.
pub fn write(folder: &Folder, address: &str) -> Result<TempPath> {
    let path = std::path::absolute(folder.path(NAME))?;
    let write = || {
        // Only its owner can read it.
        let mut file = NamedTempFile::new_in(&folder.0)?;
        writeln!(
            file,
            r#"<!doctype html><meta http-equiv="refresh" content="0;url={address}"><a href="{address}">Review</a>"#
        )?;
        file.persist(&path)?;
        TempPath::try_from_path(&path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
