//! The folder of files that every build may read: `{support}`.

use std::collections::HashMap;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{fs, io};

use tempfile::TempDir;

use super::error::BuildError;

/// What games pass to `system`. Here they do nothing.
const CONSOLE_COMMANDS: [&str; 7] = ["chcp", "clear", "cls", "color", "mode", "pause", "title"];

type Outcome = Result<(), BuildError>;

pub struct Support {
    folder: TempDir,
    made: Mutex<HashMap<&'static str, Arc<OnceLock<Outcome>>>>,
}

impl Support {
    /// `files` are names with their texts.
    pub fn new<'a>(files: impl Iterator<Item = &'a (&'a str, &'a str)>) -> io::Result<Self> {
        let folder = TempDir::with_prefix("guess-support-")?;
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(path, text)?;
        }
        let spellings = |name: &str| {
            let capitalised = name[..1].to_uppercase() + &name[1..];
            [name.into(), name.to_uppercase(), capitalised]
        };
        for name in CONSOLE_COMMANDS.into_iter().flat_map(spellings) {
            let path = folder.path().join(name);
            fs::write(&path, "#!/bin/sh\n")?;
            fs::set_permissions(path, fs::Permissions::from_mode(0o755))?;
        }
        Ok(Self {
            folder,
            made: Mutex::default(),
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Has `make` add something to the folder, for the first build that needs it.
    pub fn make_once(&self, name: &'static str, make: impl FnOnce(&Path) -> Outcome) -> Outcome {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = Arc::clone(made.entry(name).or_default());
        drop(made);
        outcome.get_or_init(|| make(self.path())).clone()
    }
}
