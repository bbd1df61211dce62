//! Reads a tar, compressed or not. It has no table of contents, so each reading is of all of it.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tar::EntryType;

use super::archive::{self, Contents, Entry};
use crate::files::MIB;
use crate::program::interrupt;

/// What is left out of a hand-in must be decompressed all the same, to get past it.
const MAX_BYTES: u64 = 1024 * MIB;

/// The tar crate holds a long name in memory, however long it is.
const MAX_HEADER: u64 = 64 << 10;

const DAMAGED: &str = "it is not a tar file, or only a part of one";

pub fn list(path: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for_each(path, |entry, _| {
        entries.push(entry);
        Ok(())
    })?;
    Ok(entries)
}

/// Shows each file and link to `take`, in the tar's order.
pub fn for_each(
    path: &Path,
    mut take: impl FnMut(Entry, Contents<'_>) -> Result<()>,
) -> Result<()> {
    let allowed = Cell::new(MAX_HEADER);
    let mut tar = tar::Archive::new(Rationed {
        bytes: decompressed(path)?,
        allowed: &allowed,
    });
    for (index, file) in tar.entries()?.enumerate() {
        interrupt::check()?;
        // The crate's own message quotes the bytes that it could not read.
        let mut file = file.ok().context(DAMAGED)?;
        archive::check_count(index + 1)?;
        let size = file.size();
        ensure!(
            file.raw_file_position().saturating_add(size) <= MAX_BYTES,
            "it unpacks to more than the limit of {} MiB for a tar",
            MAX_BYTES / MIB
        );
        allowed.set(size + MAX_HEADER);
        let entry = Entry::new(index, &String::from_utf8_lossy(&file.path_bytes()));
        let target = file.link_name()?.unwrap_or_default().into_owned();
        let contents = match file.header().entry_type() {
            EntryType::Symlink => Contents::Link(target),
            // A hard link names its target from the top of the tar.
            EntryType::Link => {
                let up: PathBuf = entry.path.iter().skip(1).map(|_| "..").collect();
                Contents::Link(up.join(target))
            }
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => Contents::File {
                size,
                mode: file.header().mode().unwrap_or_default(),
                bytes: &mut file,
            },
            _ => continue,
        };
        take(entry, contents)?;
    }
    Ok(())
}

/// Goes by the first bytes, since a browser may decompress a download and keep its name.
fn decompressed(path: &Path) -> io::Result<Box<dyn Read>> {
    let mut file = BufReader::new(File::open(path)?);
    Ok(match file.fill_buf()? {
        [0x1f, 0x8b, ..] => Box::new(flate2::bufread::MultiGzDecoder::new(file)),
        [b'B', b'Z', b'h', ..] => Box::new(bzip2::bufread::MultiBzDecoder::new(file)),
        _ => Box::new(file),
    })
}

/// Fails once it has given the bytes that are allowed, or at Ctrl-C.
struct Rationed<'a> {
    bytes: Box<dyn Read>,
    allowed: &'a Cell<u64>,
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        interrupt::check()?;
        let len = self.bytes.read(buffer)?;
        let left = self.allowed.get().checked_sub(len as u64);
        self.allowed
            .set(left.ok_or_else(|| io::Error::other(DAMAGED))?);
        Ok(len)
    }
}
