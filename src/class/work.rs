//! A hand-in's files, unpacked, and what tells them from any others.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::intake::{Class, HandIn};
use super::reuse;
use crate::printable;

pub struct Work {
    /// The file or folder to grade, or why it was refused.
    pub source: Result<PathBuf, String>,
    /// Decisions hold this, so it is the same in every release.
    pub checksum: String,
    /// Unlike the checksum, it cannot be matched on purpose.
    pub digest: String,
}

impl Work {
    pub fn unpack(class: &Class, hand_in: &HandIn, folder: &Path) -> Self {
        let unpacked = class.unpack(hand_in, folder);
        let unpacked = unpacked.and_then(|files| Ok((sums(folder, &files)?, common_start(&files))));
        let ((checksum, digest), source) = match unpacked {
            Ok((sums, start)) => (sums, Ok(folder.join(start))),
            Err(error) => {
                let reason = printable::line(format!("refused: {error:#}"));
                (
                    (crc32fast::hash(reason.as_bytes()), String::new()),
                    Err(reason),
                )
            }
        };
        Self {
            source,
            // The letters keep a spreadsheet from reading `12e45678` as a number.
            checksum: format!("crc-{checksum:08x}"),
            digest,
        }
    }
}

/// Unpacks one program as a hand-in, and gives its name and its source to `take`.
pub fn with_unpacked<T>(path: &Path, take: impl FnOnce(&str, &Path) -> Result<T>) -> Result<T> {
    let class = Class::of(&[path.into()], &[])?;
    let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
    let files = class.unpack(&class.hand_ins[0], folder.path())?;
    take(
        &class.hand_ins[0].name,
        &folder.path().join(common_start(&files)),
    )
}

/// The only file, or the deepest folder that holds them all.
fn common_start(sorted: &[PathBuf]) -> PathBuf {
    let ends = sorted.first().zip(sorted.last());
    let pairs = ends.into_iter().flat_map(|(a, z)| a.iter().zip(z));
    pairs.map_while(|(a, z)| (a == z).then_some(a)).collect()
}

fn sums(folder: &Path, files: &[PathBuf]) -> Result<(u32, String)> {
    let (mut checksum, mut digest) = (crc32fast::Hasher::new(), reuse::digest(files.len()));
    for file in files {
        let path = folder.join(file);
        let (bytes, mode) = (fs::read(&path)?, fs::metadata(&path)?.permissions().mode());
        checksum.update(file.as_os_str().as_encoded_bytes());
        checksum.update(&bytes);
        digest = reuse::digest((digest, file, mode, bytes));
    }
    Ok((checksum.finalize(), digest))
}
