//! The scratch folder in which a transcript's program runs.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ignore::WalkBuilder;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::files::{self, MIB};
use crate::program::interrupt;

const MAX_BYTES: u64 = 64 * MIB;
const MAX_ENTRIES: usize = 10_000;
/// Libraries that a program finds beside itself, and keeps no data in. They are linked.
const LIBRARIES: &str = "node_modules";
const BUILD_FOLDERS: [&str; 5] = [".git", "target", "__pycache__", "CMakeFiles", LIBRARIES];
/// Whatever its name, a folder with one of these is a tool's too.
const BUILD_SIGNS: [&str; 3] = ["CACHEDIR.TAG", "CMakeCache.txt", "pyvenv.cfg"];

/// Dropping it removes the folder.
pub struct Scratch(TempDir);

/// What is to be copied, by its place in the scratch folder.
#[derive(Default)]
pub struct Contents {
    entries: BTreeMap<PathBuf, Entry>,
    bytes: u64,
    is_limited: bool,
}

enum Entry {
    Copy(PathBuf),
    Link(PathBuf),
}

/// Whether a path cannot lead out of the folder that it starts from.
pub fn is_within(path: &Path) -> bool {
    let mut parts = path.components();
    parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

pub fn is_transcript(path: &Path) -> bool {
    (path.extension()).is_some_and(|end| end.eq_ignore_ascii_case("transcript"))
}

impl Contents {
    /// These files and folders of `from`, at the same paths. One that lies outside goes under its own name.
    pub fn listed(from: &Path, listed: &[String], keeps_links: bool) -> Result<Self> {
        let mut contents = Self::default();
        for name in listed {
            let path = Path::new(name);
            let place = match is_within(path) {
                true => path,
                false => path.file_name().unwrap_or_default().as_ref(),
            };
            (contents.add_tree(&from.join(path), place, !keeps_links))
                .with_context(|| format!("cannot copy {name}, which @files lists"))?;
        }
        contents.settle_links().map(|()| contents)
    }

    /// All of `from` but transcripts, build folders and what git ignores, and whatever is `named` too.
    pub fn of_folder<'a>(from: &Path, named: impl Iterator<Item = &'a Path>) -> Result<Self> {
        let mut contents = Self {
            is_limited: true,
            ..Self::default()
        };
        let is_wanted =
            |entry: &ignore::DirEntry| match entry.file_type().is_some_and(|it| it.is_dir()) {
                true => {
                    !BUILD_FOLDERS.iter().any(|name| entry.file_name() == *name)
                        && !BUILD_SIGNS
                            .iter()
                            .any(|sign| entry.path().join(sign).exists())
                }
                false => !is_transcript(entry.path()),
            };
        let mut walk = WalkBuilder::new(from);
        // A user's own settings would make the copy differ from a colleague's.
        walk.hidden(false).ignore(false).git_global(false);
        // What we cannot read, the program could not either.
        for entry in walk.filter_entry(is_wanted).build().flatten().skip(1) {
            if entry.file_type().is_some_and(|it| {
                it.is_dir()
                    || it.is_symlink()
                    || it.is_file() && fs::File::open(entry.path()).is_ok()
            }) {
                contents.add(entry.path(), entry.path().strip_prefix(from)?)?;
            }
        }
        for name in named.filter(|name| is_within(name) && name.file_name().is_some()) {
            if from.join(name).exists() {
                contents.add_tree(&from.join(name), name, false)?;
            } else {
                contents.add_modules(from, name)?;
            }
        }
        contents.settle_links()?;
        if from.join(LIBRARIES).is_dir() {
            let link = Entry::Link(from.join(LIBRARIES));
            contents.entries.insert(LIBRARIES.into(), link);
        }
        Ok(contents)
    }

    /// A word may name the program less its extension, as in `java Game`. Its other files end alike.
    fn add_modules(&mut self, from: &Path, word: &Path) -> Result<()> {
        let names = fs::read_dir(from)?
            .flatten()
            .map(|entry| PathBuf::from(entry.file_name()));
        let names = Vec::from_iter(names.filter(|name| from.join(name).is_file()));
        let named = names
            .iter()
            .filter(|name| name.with_extension("") == word && !is_transcript(name));
        let ends = Vec::from_iter(named.filter_map(|name| name.extension()));
        let mut alike = names
            .iter()
            .filter(|name| name.extension().is_some_and(|end| ends.contains(&end)));
        alike.try_for_each(|name| self.add(&from.join(name), name))
    }

    fn add(&mut self, from: &Path, place: &Path) -> Result<()> {
        interrupt::check()?;
        let place = PathBuf::from_iter(place.iter().filter(|&part| part != "."));
        if self
            .entries
            .insert(place, Entry::Copy(from.into()))
            .is_none()
        {
            self.bytes += from.symlink_metadata().map_or(0, |about| about.len());
        }
        ensure!(
            !self.is_limited || self.bytes <= MAX_BYTES && self.entries.len() <= MAX_ENTRIES,
            "the program runs on a copy of its folder, and that is over the limit of {} MiB or {MAX_ENTRIES} files; \
             name what it needs with --file or @files, or use the real folder with --in-place",
            MAX_BYTES / MIB
        );
        Ok(())
    }

    fn add_tree(&mut self, from: &Path, place: &Path, follows_links: bool) -> Result<()> {
        for entry in WalkDir::new(from)
            .follow_root_links(follows_links)
            .follow_links(follows_links)
        {
            let entry = entry.map_err(files::walk_error)?;
            let kind = entry.file_type();
            let place = place.join(entry.path().strip_prefix(from)?);
            if kind.is_symlink() {
                self.add(entry.path(), &place)?;
            } else if kind.is_dir() || kind.is_file() {
                self.add(&entry.path().canonicalize()?, &place)?;
            } else {
                bail!("it is not a regular file");
            }
        }
        Ok(())
    }

    /// A link to something that is copied leads to the copy. Through any other, the program could
    /// change an original, so what that leads to is copied in its place.
    fn settle_links(&mut self) -> Result<()> {
        let copies = self
            .entries
            .iter()
            .filter_map(|(place, entry)| match entry {
                Entry::Copy(from) => Some((from.clone(), place.clone())),
                Entry::Link(_) => None,
            });
        let (links, places): (BTreeMap<_, _>, BTreeMap<_, _>) =
            copies.partition(|(from, _)| from.is_symlink());
        for (link, place) in links {
            self.entries.remove(&place);
            let (written, target) = (link.read_link()?, link.canonicalize().ok());
            let up = PathBuf::from_iter(place.iter().skip(1).map(|_| ".."));
            let way = match target {
                Some(target) if let Some(copy) = places.get(&target) => up.join(copy),
                Some(target) if link.starts_with(&target) => up.join("."),
                Some(target) => {
                    (self.add_tree(&target, &place, true))
                        .with_context(|| format!("cannot copy {}", place.display()))?;
                    continue;
                }
                None if is_within(&written) => up.join(place.with_file_name(&written)),
                None => continue,
            };
            // Most links are relative, and say the same already.
            let is_same =
                is_within(&written) && place.with_file_name(&written) == way.strip_prefix(&up)?;
            self.entries
                .insert(place, Entry::Link(if is_same { written } else { way }));
        }
        Ok(())
    }
}

impl Scratch {
    pub fn with(contents: &Contents) -> Result<Self> {
        // A program that asks for its folder is told the real path.
        let made = std::env::temp_dir()
            .canonicalize()
            .and_then(|it| TempDir::with_prefix_in("guess-", it));
        let scratch = Self(made.context("cannot create a temporary folder")?);
        // What is in a folder comes first, since its mode may forbid writing.
        for (place, entry) in contents.entries.iter().rev() {
            interrupt::check()?;
            let to = scratch.path().join(place);
            let copy = || match entry {
                Entry::Copy(from) if from.is_dir() => {
                    fs::create_dir_all(&to)?;
                    fs::set_permissions(&to, from.metadata()?.permissions())
                }
                Entry::Copy(from) => fs::copy(from, &to).map(drop),
                Entry::Link(target) => symlink(target, &to),
            };
            let is_link = |folder| matches!(contents.entries.get(folder), Some(Entry::Link(_)));
            if place.file_name().is_some() && !place.ancestors().skip(1).any(is_link) {
                (fs::create_dir_all(to.parent().unwrap_or(&to)).and_then(|()| copy()))
                    .with_context(|| format!("cannot copy {}", place.display()))?;
            }
        }
        Ok(scratch)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Nothing can be removed from a read-only folder.
        for entry in WalkDir::new(self.path()).into_iter().flatten() {
            if entry.file_type().is_dir() {
                let _ = fs::set_permissions(entry.path(), Permissions::from_mode(0o700));
            }
        }
    }
}
