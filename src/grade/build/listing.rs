//! A hand-in's files as text for a person to read.

use std::path::Path;
use std::sync::LazyLock;

use walkdir::{DirEntry, WalkDir};

use super::languages;
use super::sources::decode::{self, MAX_SOURCE};
use crate::files;
use crate::grade::language::Language;
use crate::printable;

/// The most files that are named, and the most of their text that is shown.
const MAX_FILES: usize = 40;
const MAX_BYTES: usize = 128 << 10;

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| languages::all(&[]));

#[derive(Default)]
pub struct Listing {
    pub files: Vec<ListedFile>,
    /// How many more there are.
    pub unlisted: usize,
}

pub struct ListedFile {
    pub name: String,
    /// Its text with no controls but newline and tab, or why that is not shown.
    pub text: Result<String, &'static str>,
    /// What starts a comment, if it is in a known language.
    pub comment: Option<&'static str>,
}

impl Listing {
    /// The files in a folder, sources first. Links and other people's libraries are left out.
    pub fn of(folder: &Path) -> Self {
        let is_own = |entry: &DirEntry| {
            let mut libraries = LANGUAGES.iter().flat_map(|language| &language.libraries);
            !entry.file_type().is_dir() || !libraries.any(|name| entry.file_name() == &**name)
        };
        let entries = WalkDir::new(folder).follow_root_links(false);
        let entries = entries.sort_by_file_name().into_iter().filter_entry(is_own);
        let found = entries.flatten().filter(|it| it.file_type().is_file());
        let mut found: Vec<_> = found.map(|it| (language(it.path()), it)).collect();
        found.sort_by_key(|(language, entry)| (language.is_none(), entry.depth()));

        let mut room = MAX_BYTES;
        let list = |(language, entry): &(Option<&'static Language>, DirEntry)| {
            let text = text(entry.path(), *language).and_then(|text| {
                room = (room.checked_sub(text.len())).ok_or("past the 128 KiB that are shown")?;
                Ok(printable::lines(text))
            });
            let name = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            ListedFile {
                name: printable::line(name.as_os_str().as_encoded_bytes()),
                text,
                comment: language.map(|language| &*language.comment),
            }
        };
        Self {
            files: found.iter().take(MAX_FILES).map(list).collect(),
            unlisted: found.len().saturating_sub(MAX_FILES),
        }
    }
}

fn language(path: &Path) -> Option<&'static Language> {
    (LANGUAGES.iter()).find(|language| language.has_extension(path) || language.is_header(path))
}

fn text(path: &Path, language: Option<&Language>) -> Result<String, &'static str> {
    if let Some(Ok(text)) = language.and_then(|language| Some(language.read?(path))) {
        return Ok(text);
    }
    let bytes = files::read_bytes(path, MAX_SOURCE).map_err(|_| "too large, or unreadable")?;
    let is_text = !bytes.contains(&0) || encoding_rs::Encoding::for_bom(&bytes).is_some();
    is_text.then(|| decode::text(&bytes)).ok_or("not text")
}
