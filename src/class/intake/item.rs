//! The files and folders of a class, on disk or in its zip.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::archive::Entry;
use crate::printable;

#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    pub source: Source,
    /// False if `name` only stands for bytes in an encoding that we were not told.
    pub is_unicode: bool,
}

#[derive(Clone, Debug)]
pub enum Source {
    Disk(PathBuf),
    /// Entries of the class's zip, each with its path below the item.
    Zip(Vec<Entry>),
}

impl Item {
    /// `named` gives it its name.
    pub fn on_disk(path: PathBuf, named: &Path) -> Self {
        let name = named.file_name().or(path.file_name()).unwrap_or_default();
        let escaped = || printable::line(name.as_encoded_bytes());
        Self {
            name: name.to_str().map_or_else(escaped, String::from),
            is_unicode: name.to_str().is_some(),
            source: Source::Disk(path),
        }
    }

    pub fn is_folder(&self) -> bool {
        match &self.source {
            Source::Disk(path) => path.is_dir() && !path.is_symlink(),
            Source::Zip(entries) => entries
                .iter()
                .any(|entry| entry.is_folder || entry.path.file_name().is_some()),
        }
    }
}

impl Source {
    /// What a folder holds, by name.
    pub fn children(&self) -> io::Result<Vec<Item>> {
        let mut items = match self {
            Self::Disk(folder) => fs::read_dir(folder)?
                .map(|entry| entry.map(|entry| Item::on_disk(entry.path(), &entry.path())))
                .collect::<io::Result<_>>()?,
            Self::Zip(entries) => by_first_name(entries),
        };
        items.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(items)
    }
}

/// Groups entries by the first part of their paths, and takes that part off.
fn by_first_name(entries: &[Entry]) -> Vec<Item> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for entry in entries {
        let mut parts = entry.path.iter();
        if let Some(first) = parts.next() {
            let path = parts.collect();
            let group = groups.entry(first.to_string_lossy().into_owned());
            group.or_default().push(Entry { path, ..*entry });
        }
    }
    let item = |(name, entries): (String, Vec<Entry>)| Item {
        is_unicode: name.is_ascii() || entries.iter().any(|entry| entry.is_unicode),
        name,
        source: Source::Zip(entries),
    };
    groups.into_iter().map(item).collect()
}

/// What file managers and version control leave beside people's work.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
