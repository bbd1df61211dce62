//! Finds who handed in what, and unpacks one student's work at a time.

mod archive;
mod generated;
mod libraries;
mod names;
mod roster;
mod tar;
mod unpack;
mod zip;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};

use crate::printable;
use archive::Entry;
use names::{Label, is_clutter};
pub use roster::HandIn;
use roster::{Item, Source};
use unpack::Unpacker;
use zip::Zip;

pub struct Class {
    pub hand_ins: Vec<HandIn>,
    archive: Option<Mutex<Zip>>,
}

impl Class {
    /// Lists a folder or a zip. What is in `ours` is not a hand-in, though it may lie among them.
    pub fn open<'a>(path: &Path, ours: impl Iterator<Item = &'a PathBuf>) -> Result<Self> {
        let context = || format!("cannot read the class {}", path.display());
        let about = fs::metadata(path).with_context(context)?;
        let (archive, items) = if about.is_dir() {
            (None, list_folder(path, ours).with_context(context)?)
        } else {
            // Opening a named pipe would wait for a writer.
            ensure!(about.is_file(), "{}: give a folder or a zip", context());
            let file = File::open(path).with_context(context)?;
            let (archive, entries) = zip::open(file).with_context(context)?;
            (Some(Mutex::new(archive)), list_zip(entries))
        };
        let hand_ins = roster::hand_ins(items);
        ensure!(
            !hand_ins.is_empty(),
            "{} holds no hand-ins; a class has a file or a folder for each student",
            path.display()
        );
        Ok(Self { hand_ins, archive })
    }

    /// A hand-in for each path, named by its last part, or by all of it where two would clash.
    pub fn of(paths: &[PathBuf]) -> Result<Self> {
        let item = |path: &PathBuf| {
            let context = || format!("cannot read {}", path.display());
            let real = fs::canonicalize(path).with_context(context)?;
            let name = path.file_name().or(real.file_name()).unwrap_or_default();
            let name = name.to_string_lossy().into_owned();
            let source = Source::Disk(real);
            Ok(HandIn::plain(Item { name, source }))
        };
        let mut hand_ins = paths.iter().map(item).collect::<Result<Vec<_>>>()?;
        let mut counts = BTreeMap::<_, usize>::new();
        for hand_in in &hand_ins {
            *counts.entry(hand_in.name.clone()).or_default() += 1;
        }
        for (hand_in, path) in hand_ins.iter_mut().zip(paths) {
            if counts[&hand_in.name] > 1 {
                hand_in.name = printable::line(path.as_os_str().as_encoded_bytes());
            }
        }
        let archive = None;
        Ok(Self { hand_ins, archive })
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
                Source::Zip(entries) => {
                    let archive = self.archive.as_ref().expect("entries come from a zip");
                    let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                    unpacker.extract_zip(&mut archive, entries, name)?;
                }
            }
        }
        unpacker.finish()
    }
}

fn list_folder<'a>(folder: &Path, ours: impl Iterator<Item = &'a PathBuf>) -> Result<Vec<Item>> {
    let ours: Vec<_> = ours.flat_map(fs::canonicalize).collect();
    let mut items = Vec::new();
    for entry in fs::read_dir(fs::canonicalize(folder)?)? {
        let path = entry?.path();
        if !ours.contains(&path) {
            let name = path.file_name().unwrap_or_default();
            let name = name.to_string_lossy().into_owned();
            let source = Source::Disk(path);
            items.push(Item { name, source });
        }
    }
    items.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(items)
}

fn list_zip(entries: Vec<Entry>) -> Vec<Item> {
    let mut tops = by_first_name(entries);
    // Zipping a folder puts its name in front of everything.
    let mut names = tops.keys().filter(|name| !is_clutter(name));
    if let (Some(only), None) = (names.next(), names.next())
        && !tops.keys().any(|name| Label::parse(name).is_some())
        && (tops[only].iter()).any(|entry| entry.path.file_name().is_some())
    {
        tops = by_first_name(tops.remove(&only.clone()).unwrap_or_default());
    }
    let item = |(name, entries)| Item {
        name,
        source: Source::Zip(entries),
    };
    tops.into_iter().map(item).collect()
}

/// Groups entries by the first part of their paths, and takes that part off.
fn by_first_name(entries: Vec<Entry>) -> BTreeMap<String, Vec<Entry>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for mut entry in entries {
        let mut parts = entry.path.iter();
        if let Some(first) = parts.next() {
            let first = first.to_string_lossy().into_owned();
            entry.path = parts.collect();
            groups.entry(first).or_default().push(entry);
        }
    }
    groups
}
