//! Copies one student's files into a scratch folder, within limits.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::archive::{self, Archive, Entry};
use super::names::is_clutter;
use crate::files::MIB;
use crate::program::interrupt;

const MAX_BYTES: u64 = 64 * MIB;
const MAX_FILES: usize = 2000;
const MAX_FOLDER_DEPTH: usize = 20;
const MAX_ZIP_DEPTH: usize = 3;

/// Folders that tools fill, with thousands of files and links to the system.
const GENERATED: [&str; 6] = [
    "target",
    "venv",
    "__pycache__",
    "CMakeFiles",
    "cmake-build-debug",
    "obj",
];

/// Every `to` below is relative to `root`. No link is ever made there, so a
/// path without `..` stays inside.
pub struct Unpacker<'a> {
    root: &'a Path,
    bytes: u64,
    count: usize,
    files: Vec<PathBuf>,
}

impl<'a> Unpacker<'a> {
    pub fn new(root: &'a Path) -> Self {
        Self {
            root,
            bytes: 0,
            count: 0,
            files: Vec::new(),
        }
    }

    /// Copies a file, or all that is in a folder.
    pub fn copy(&mut self, from: &Path, to: &Path) -> Result<()> {
        let walk = WalkDir::new(from).follow_root_links(false);
        let wanted =
            |item: &walkdir::DirEntry| item.depth() == 0 || !is_skipped(item.file_name().as_ref());
        for item in walk.sort_by_file_name().into_iter().filter_entry(wanted) {
            let item = item?;
            let below = item.path().strip_prefix(from)?;
            let to: PathBuf = to.iter().chain(below).collect();
            self.admit(&to)?;
            if item.path_is_symlink() {
                check_link(&to, &fs::read_link(item.path())?)?;
            } else if item.file_type().is_file() {
                let about = item.metadata()?;
                let file = File::open(item.path()).with_context(|| cannot_read(&to))?;
                self.write(file, about.len(), about.permissions().mode(), to)?;
            }
        }
        Ok(())
    }

    pub fn extract(&mut self, archive: &mut Archive, entry: &Entry, to: &Path) -> Result<()> {
        ensure!(
            !entry.leads_outside,
            "the path of {} leads outside the hand-in",
            to.display()
        );
        if entry.is_folder || is_skipped(to) {
            return Ok(());
        }
        self.admit(to)?;
        let file = archive.by_index(entry.index);
        let file = file.with_context(|| cannot_read(to))?;
        if file.is_symlink() {
            let target = io::read_to_string(file.take(libc::PATH_MAX as u64));
            return check_link(to, target.with_context(|| cannot_read(to))?.as_ref());
        }
        let (size, mode) = (file.size(), file.unix_mode().unwrap_or_default());
        self.write(file, size, mode, to.to_owned())
    }

    /// Turns each zip into a folder of the same name, and returns all the files, sorted.
    pub fn finish(mut self) -> Result<Vec<PathBuf>> {
        for depth in 1.. {
            let zips = self.files.extract_if(.., |file| archive::is_zip(file));
            let zips: Vec<_> = zips.collect();
            if zips.is_empty() {
                break;
            }
            ensure!(
                depth <= MAX_ZIP_DEPTH,
                "it has zips within zips past the limit of {MAX_ZIP_DEPTH} deep"
            );
            for zip in zips {
                let path = self.root.join(&zip);
                let opened = archive::open(File::open(&path)?);
                let (mut archive, entries) = opened.with_context(|| cannot_read(&zip))?;
                fs::remove_file(path)?;
                for entry in entries {
                    self.extract(&mut archive, &entry, &zip.join(&entry.path))?;
                }
            }
        }
        self.files.sort();
        Ok(self.files)
    }

    fn admit(&mut self, to: &Path) -> Result<()> {
        interrupt::check()?;
        self.count += 1;
        ensure!(
            self.count <= MAX_FILES,
            "it has more than the limit of {MAX_FILES} files"
        );
        ensure!(
            to.iter().count() <= MAX_FOLDER_DEPTH,
            "it has folders past the limit of {MAX_FOLDER_DEPTH} deep"
        );
        Ok(())
    }

    fn write(&mut self, from: impl Read, size: u64, mode: u32, to: PathBuf) -> Result<()> {
        self.bytes = self.bytes.saturating_add(size);
        ensure!(
            self.bytes <= MAX_BYTES,
            "it is larger than the limit of {} MiB",
            MAX_BYTES / MIB
        );
        let path = self.root.join(&to);
        let mode = if mode & 0o111 == 0 { 0o644 } else { 0o755 };
        let copied = fs::create_dir_all(path.parent().unwrap_or(self.root)).and_then(|()| {
            let mut options = File::options();
            let mut file = options.write(true).create_new(true).mode(mode).open(path)?;
            // One byte more, to catch a zip that understates a size.
            io::copy(&mut from.take(size + 1), &mut file)
        });
        ensure!(
            copied.with_context(|| cannot_read(&to))? == size,
            "{} is not of the size that it claims",
            to.display()
        );
        self.files.push(to);
        Ok(())
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot unpack {}", path.display())
}

fn is_skipped(path: &Path) -> bool {
    let mut names = path.iter().map(|name| name.to_string_lossy());
    names.any(|name| is_clutter(&name) || GENERATED.contains(&&*name))
}

/// A link that stays inside is left out, since its target is copied anyway.
fn check_link(link: &Path, target: &Path) -> Result<()> {
    let folders = link.iter().count().checked_sub(1);
    let depth = folders.and_then(|folders| {
        let mut parts = target.components();
        parts.try_fold(folders, |depth, part| match part {
            Component::Normal(_) => Some(depth + 1),
            Component::CurDir => Some(depth),
            Component::ParentDir => depth.checked_sub(1),
            Component::RootDir | Component::Prefix(_) => None,
        })
    });
    ensure!(
        depth.is_some(),
        "a link leads outside the hand-in, to {}",
        target.display()
    );
    Ok(())
}
