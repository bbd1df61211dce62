//! Reads a zip.

use std::fs::File;
use std::io::{self, BufReader, Read};

use anyhow::{Context, Result};
use zip::ZipArchive;

use super::archive::{self, Contents, Entry};

pub type Zip = ZipArchive<BufReader<File>>;

pub fn open(file: File) -> Result<(Zip, Vec<Entry>)> {
    let zip = ZipArchive::new(BufReader::new(file));
    let zip = zip.context("it is not a zip file, or only a part of one")?;
    archive::check_count(zip.len())?;
    let names = zip.file_names().zip(zip.file_names_raw()).enumerate();
    let entries = names.map(|(index, (name, raw))| {
        Ok(Entry {
            is_unicode: str::from_utf8(raw).is_ok(),
            ..Entry::new(index, &name?)
        })
    });
    let entries = entries.collect::<Result<_>>()?;
    Ok((zip, entries))
}

/// Shows one entry's contents to `take`.
pub fn read(
    zip: &mut Zip,
    entry: &Entry,
    take: impl FnOnce(Contents<'_>) -> Result<()>,
) -> Result<()> {
    let context = || format!("cannot unpack {}", entry.path.display());
    let mut file = zip.by_index(entry.index).with_context(context)?;
    if file.is_symlink() {
        let target = io::read_to_string(file.take(libc::PATH_MAX as u64));
        return take(Contents::Link(target.with_context(context)?.into()));
    }
    take(Contents::File {
        size: file.size(),
        mode: file.unix_mode().unwrap_or_default(),
        bytes: &mut file,
    })
}
