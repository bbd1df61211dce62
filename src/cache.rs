//! What is compiled once and kept for later runs. It only saves time: a build can do without.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use etcetera::BaseStrategy;
use tempfile::TempDir;

/// A folder of files, and of what a tool makes of them.
#[derive(Hash)]
pub struct Cached {
    pub name: &'static str,
    /// Names and texts.
    pub files: &'static [(&'static str, &'static str)],
    pub tool: &'static str,
    /// One line for each run of the tool.
    pub arguments: &'static [&'static str],
}

impl Cached {
    /// Where it belongs. Another version of it, or of the tool, has another place.
    pub fn folder(&self, tool: &Path) -> Option<PathBuf> {
        let mut hasher = DefaultHasher::new();
        let tool = tool.canonicalize().ok()?;
        (self, tool.metadata().ok()?.modified().ok()?, tool).hash(&mut hasher);
        let cache = etcetera::choose_base_strategy().ok()?.cache_dir();
        Some(cache.join(format!("guess/{}-{:016x}", self.name, hasher.finish())))
    }

    /// They lie side by side, whatever folders their names have.
    pub fn write_files(&self, folder: &Path) -> io::Result<()> {
        self.files.iter().try_for_each(|(name, text)| {
            let name = Path::new(name).file_name().unwrap_or_default();
            fs::write(folder.join(name), text)
        })
    }

    /// The folder appears whole or not at all, since another `guess` may be looking for it.
    pub fn make(&self, tool: &Path, folder: &Path) -> io::Result<()> {
        let cache = folder.parent().unwrap_or(folder);
        fs::create_dir_all(cache)?;
        let draft = TempDir::new_in(cache)?;
        self.write_files(draft.path())?;
        for arguments in self.arguments {
            let mut command = Command::new(tool);
            command.args(arguments.split(' ')).current_dir(&draft);
            // A confined build sees none of the user's settings either.
            let path = env::var_os("PATH").map(|path| ("PATH", path));
            if !command.env_clear().envs(path).output()?.status.success() {
                return Err(io::ErrorKind::Other.into());
            }
        }
        fs::rename(&draft, folder)
    }
}
