//! The libraries in a hand-in's `node_modules`. A game may need them, so they are unpacked,
//! within limits of their own.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::files::MIB;

const FOLDER: &str = "node_modules";
const MAX_BYTES: u64 = 256 * MIB;
const MAX_FILES: usize = 20_000;
const MAX_FOLDER_DEPTH: usize = 40;

#[derive(Default)]
pub struct Libraries {
    bytes: u64,
    count: usize,
    depth: usize,
    names: BTreeSet<OsString>,
}

pub fn holds(path: &Path) -> bool {
    path.iter().any(|part| part == FOLDER)
}

impl Libraries {
    /// Counts a library's file, and tells whether there is room for it.
    pub fn admit(&mut self, path: &Path, size: u64) -> bool {
        self.bytes = self.bytes.saturating_add(size);
        self.count += 1;
        self.depth = self
            .depth
            .max(path.parent().map_or(0, super::archive::depth));
        let name = path.iter().skip_while(|&part| part != FOLDER).nth(1);
        self.names.extend(name.map(OsString::from));
        self.fit()
    }

    fn fit(&self) -> bool {
        self.bytes <= MAX_BYTES && self.count <= MAX_FILES && self.depth <= MAX_FOLDER_DEPTH
    }

    /// Libraries that passed a limit are all removed. A game that needs one is refused here,
    /// where the cause is known: later it would seem that this machine lacks the library.
    pub fn drop_if_too_large(&self, root: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
        if self.fit() {
            return Ok(());
        }
        for file in files.extract_if(.., |file| holds(file)) {
            fs::remove_file(root.join(file))?;
        }
        let is_script = |file: &&PathBuf| {
            let extension = file.extension().unwrap_or_default();
            extension.as_encoded_bytes().ends_with(b"js")
        };
        for file in files.iter().filter(is_script) {
            let bytes = fs::read(root.join(file))?;
            let text = String::from_utf8_lossy(&bytes);
            let mut quoted = text
                .split(['"', '\'', '`'])
                .filter_map(|text| text.split('/').next());
            if let Some(name) = quoted.find(|name| self.names.contains(Path::new(name).as_os_str()))
            {
                bail!(
                    "{} needs `{name}` from a {FOLDER} that is past the limit of {} MiB, \
                     {MAX_FILES} files or {MAX_FOLDER_DEPTH} folders deep; remove the libraries \
                     that the game does not use",
                    file.display(),
                    MAX_BYTES / MIB
                );
            }
        }
        Ok(())
    }
}
