//! Copies one student's files into a scratch folder, within limits.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::archive::{Contents, Entry, Format};
use super::generated::{self, InArchive};
use super::libraries::{self, Libraries};
use super::tar;
use super::zip::{self, Zip};
use crate::files::MIB;
use crate::program::interrupt;

const MAX_BYTES: u64 = 64 * MIB;
const MAX_FILES: usize = 2000;
const MAX_FOLDER_DEPTH: usize = 20;
const MAX_ARCHIVE_DEPTH: usize = 3;

/// Archives are counted apart, as they may be mostly of what is left out.
const MAX_ARCHIVE_BYTES: u64 = 512 * MIB;

/// Every `to` below is relative to `root`. No link is ever made there, so a
/// path without `..` stays inside.
pub struct Unpacker<'a> {
    root: &'a Path,
    bytes: u64,
    archive_bytes: u64,
    count: usize,
    libraries: Libraries,
    files: Vec<PathBuf>,
    /// Those that are still to be opened.
    archives: Vec<(Format, PathBuf)>,
}

impl<'a> Unpacker<'a> {
    pub fn new(root: &'a Path) -> Self {
        Self {
            root,
            bytes: 0,
            archive_bytes: 0,
            count: 0,
            libraries: Libraries::default(),
            files: Vec::new(),
            archives: Vec::new(),
        }
    }

    /// Copies a file, or all that is in a folder.
    pub fn copy(&mut self, from: &Path, to: &Path) -> Result<()> {
        let walk = WalkDir::new(from).follow_root_links(false);
        let wanted = |item: &DirEntry| item.depth() == 0 || !generated::is_on_disk(item.path());
        for item in walk.sort_by_file_name().into_iter().filter_entry(wanted) {
            let item = item?;
            let below = item.path().strip_prefix(from)?;
            let to: PathBuf = to.iter().chain(below).collect();
            if item.path_is_symlink() {
                self.add(Contents::Link(fs::read_link(item.path())?), to)?;
            } else if item.file_type().is_file() {
                let about = item.metadata()?;
                let bytes = &mut File::open(item.path()).with_context(|| cannot_read(&to))?;
                let (size, mode) = (about.len(), about.permissions().mode());
                self.add(Contents::File { bytes, size, mode }, to)?;
            } else {
                admit_folder(&to)?;
            }
        }
        Ok(())
    }

    /// Puts these entries of a zip below `to`.
    pub fn extract_zip(&mut self, zip: &mut Zip, entries: &[Entry], to: &Path) -> Result<()> {
        for (entry, to) in wanted(entries, to)? {
            zip::read(zip, entry, |contents| self.add(contents, to))?;
        }
        Ok(())
    }

    fn extract_tar(&mut self, tar: &Path, to: &Path) -> Result<()> {
        let path = self.root.join(tar);
        let entries = tar::list(&path).with_context(|| cannot_read(tar))?;
        // A tar that was added to holds a file more than once, and the last is the newest.
        let newest: HashMap<_, _> = (wanted(&entries, to)?.into_iter())
            .map(|(entry, to)| (&entry.path, (entry.index, to)))
            .collect();
        tar::for_each(&path, |entry, contents| match newest.get(&entry.path) {
            Some((index, to)) if *index == entry.index => self.add(contents, to.clone()),
            _ => Ok(()),
        })
    }

    /// Opens the archives, and returns the files that identify the hand-in, sorted.
    ///
    /// A zip becomes a folder of the same name. A tar stays, with a folder beside it, and stands
    /// for what is in that folder unless it is the only file: stored decisions hold a checksum of
    /// this list.
    pub fn finish(mut self) -> Result<Vec<PathBuf>> {
        let mut from_tars = Vec::new();
        for depth in 1.. {
            if self.archives.is_empty() {
                break;
            }
            ensure!(
                depth <= MAX_ARCHIVE_DEPTH,
                "it has archives within archives past the limit of {MAX_ARCHIVE_DEPTH} deep"
            );
            for (format, archive) in std::mem::take(&mut self.archives) {
                // Its files count in its place.
                self.count -= 1;
                match format {
                    Format::Zip => self.replace_zip(&archive)?,
                    Format::Tar => {
                        let folder = archive.with_added_extension("unpacked");
                        self.extract_tar(&archive, &folder)?;
                        from_tars.push(folder);
                    }
                }
            }
        }
        (self.libraries).drop_if_too_large(self.root, &mut self.files)?;
        let is_own = |file: &&PathBuf| !from_tars.iter().any(|folder| file.starts_with(folder));
        let own: Vec<_> = self.files.iter().filter(is_own).cloned().collect();
        let mut files = if own.len() > 1 { own } else { self.files };
        files.sort();
        Ok(files)
    }

    fn replace_zip(&mut self, archive: &Path) -> Result<()> {
        let path = self.root.join(archive);
        let opened = zip::open(File::open(&path)?);
        let (mut zip, entries) = opened.with_context(|| cannot_read(archive))?;
        fs::remove_file(path)?;
        self.files.retain(|file| file != archive);
        self.extract_zip(&mut zip, &entries, archive)
    }

    fn admit(&mut self, to: &Path) -> Result<()> {
        admit_folder(to.parent().unwrap_or(to))?;
        self.count += usize::from(!libraries::holds(to));
        ensure!(
            self.count <= MAX_FILES,
            "it has more than the limit of {MAX_FILES} files"
        );
        Ok(())
    }

    fn add(&mut self, contents: Contents<'_>, to: PathBuf) -> Result<()> {
        self.admit(&to)?;
        let (bytes, size, mode) = match contents {
            Contents::Link(_) if libraries::holds(&to) => return Ok(()),
            Contents::Link(target) => return check_link(&to, &target),
            Contents::File { bytes, size, mode } => (bytes, size, mode),
        };
        if libraries::holds(&to) {
            if !self.libraries.admit(&to, size) {
                return Ok(());
            }
        } else if let Some(format) = Format::of(&to) {
            spend(&mut self.archive_bytes, size, MAX_ARCHIVE_BYTES)?;
            self.archives.push((format, to.clone()));
        } else {
            spend(&mut self.bytes, size, MAX_BYTES)?;
        }
        self.write(bytes, size, mode, to)
    }

    fn write(&mut self, from: impl Read, size: u64, mode: u32, to: PathBuf) -> Result<()> {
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

fn admit_folder(to: &Path) -> Result<()> {
    interrupt::check()?;
    ensure!(
        libraries::holds(to) || super::archive::depth(to) <= MAX_FOLDER_DEPTH,
        "it has folders past the limit of {MAX_FOLDER_DEPTH} deep"
    );
    Ok(())
}

fn cannot_read(path: &Path) -> String {
    format!("cannot unpack {}", path.display())
}

fn spend(spent: &mut u64, size: u64, limit: u64) -> Result<()> {
    *spent = spent.saturating_add(size);
    ensure!(
        *spent <= limit,
        "it is larger than the limit of {} MiB",
        limit / MIB
    );
    Ok(())
}

/// The entries that are the student's, each with its place below `folder`.
fn wanted<'a>(entries: &'a [Entry], folder: &Path) -> Result<Vec<(&'a Entry, PathBuf)>> {
    let generated = InArchive::new(entries);
    let mut wanted = Vec::new();
    for entry in entries {
        interrupt::check()?;
        let to: PathBuf = folder.iter().chain(&entry.path).collect();
        ensure!(
            !entry.leads_outside,
            "the path of {} leads outside the hand-in",
            to.display()
        );
        if !entry.is_folder && !generated.holds(&entry.path) {
            wanted.push((entry, to));
        }
    }
    Ok(wanted)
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
