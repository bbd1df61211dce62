//! Finds who handed in what, and unpacks one student's work at a time.

mod archive;
mod folders;
mod generated;
mod item;
mod libraries;
mod roster;
mod sites;
mod summary;
mod tar;
mod unpack;
mod zip;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, ensure};

use super::student::Student;
use crate::printable;
use archive::Contents;
use folders::Search;
use item::{Item, Source};
pub use roster::HandIn;
use sites::Clues;
use unpack::Unpacker;
use zip::Zip;

/// Enough for the first line of a receipt.
const START_BYTES: u64 = 1024;

#[derive(Default)]
pub struct Class {
    pub hand_ins: Vec<HandIn>,
    archive: Option<Mutex<Zip>>,
}

impl Class {
    /// Lists a folder or a zip, and says what it was taken for. What is in `ours` is not a
    /// hand-in, though it may lie among them. `known` are those whom it will be added to.
    pub fn open<'a>(
        path: &Path,
        ours: impl Iterator<Item = &'a PathBuf>,
        known: &[Student],
    ) -> Result<Self> {
        let context = || format!("cannot read the class {}", path.display());
        let about = fs::metadata(path).with_context(context)?;
        let mut class = Self::default();
        let source = if about.is_dir() {
            Source::Disk(fs::canonicalize(path).with_context(context)?)
        } else {
            // Opening a named pipe would wait for a writer.
            ensure!(about.is_file(), "{}: give a folder or a zip", context());
            let file = File::open(path).with_context(context)?;
            let (archive, entries) = zip::open(file).with_context(context)?;
            class.archive = Some(Mutex::new(archive));
            Source::Zip(entries)
        };
        let clues = Clues {
            site: known.iter().find_map(Student::site),
            start_of: &|item| class.start_of(item),
        };
        let search = Search {
            ours: ours.flat_map(fs::canonicalize).collect(),
            known,
            clues: &clues,
        };
        let top = search.list(&source).with_context(context)?;
        ensure!(
            !top.is_empty(),
            "{} holds no hand-ins; a class has a file or a folder for each student",
            path.display()
        );
        class.hand_ins = summary::read(path, top, &search);
        Ok(class)
    }

    /// A hand-in for each path, named by its last part, or by all of it where two would clash.
    /// Files from the same site as the `known` students are read as that site names them.
    pub fn of(paths: &[PathBuf], known: &[Student]) -> Result<Self> {
        let item = |path: &PathBuf| {
            let context = || format!("cannot read {}", path.display());
            Ok(Item::on_disk(
                fs::canonicalize(path).with_context(context)?,
                path,
            ))
        };
        let items = paths.iter().map(item).collect::<Result<Vec<_>>>()?;
        let mut class = Self::default();
        let clues = Clues {
            site: known.iter().find_map(Student::site),
            start_of: &|item| class.start_of(item),
        };
        let download = clues.site.and_then(|_| sites::read(&items, &clues).ok());
        if let Some(download) = download.filter(|download| Some(download.site) == clues.site) {
            summary::warn(&download.warnings);
            class.hand_ins = roster::hand_ins(download);
            return Ok(class);
        }
        class.hand_ins = items.into_iter().map(HandIn::plain).collect();
        let mut counts = BTreeMap::<_, usize>::new();
        for hand_in in &class.hand_ins {
            *counts.entry(hand_in.name.clone()).or_default() += 1;
        }
        for (hand_in, path) in class.hand_ins.iter_mut().zip(paths) {
            if counts[&hand_in.name] > 1 {
                hand_in.name = printable::line(path.as_os_str().as_encoded_bytes());
            }
        }
        Ok(class)
    }

    /// Puts a hand-in's files into the empty folder `into`, and lists those that identify it,
    /// relative to that. The deepest folder that holds them all holds all the work.
    pub fn unpack(&self, hand_in: &HandIn, into: &Path) -> Result<Vec<PathBuf>> {
        let mut unpacker = Unpacker::new(into);
        for item in &hand_in.items {
            // A label's last part can be anything, even `..`.
            let name = Path::new(Path::new(&item.name).file_name().unwrap_or_default());
            match &item.source {
                Source::Disk(path) => unpacker.copy(path, name)?,
                Source::Zip(entries) => unpacker.extract_zip(&mut self.zip(), entries, name)?,
            }
        }
        unpacker.finish()
    }

    /// How a file starts, or nothing if it cannot be read.
    fn start_of(&self, item: &Item) -> String {
        let mut start = Vec::new();
        let mut read =
            |bytes: &mut dyn Read| Ok(_ = bytes.take(START_BYTES).read_to_end(&mut start)?);
        let _: Result<()> = match &item.source {
            Source::Disk(path) if path.is_file() => {
                (File::open(path).map_err(Into::into)).and_then(|mut file| read(&mut file))
            }
            Source::Disk(_) => Ok(()),
            Source::Zip(entries) => {
                zip::read(&mut self.zip(), &entries[0], |contents| match contents {
                    Contents::File { bytes, .. } => read(bytes),
                    Contents::Link(_) => Ok(()),
                })
            }
        };
        String::from_utf8_lossy(&start).into_owned()
    }

    fn zip(&self) -> MutexGuard<'_, Zip> {
        let archive = self.archive.as_ref().expect("entries come from a zip");
        archive.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
