//! A folder as it once was, and putting it back at the cost of only what has changed.

use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use walkdir::WalkDir;

pub struct Snapshot(TempDir);

impl Snapshot {
    pub fn take(folder: &Path) -> io::Result<Self> {
        // Each file gets an old date of its own, which any write or renaming will betray.
        for (number, entry) in (0..).zip(WalkDir::new(folder).sort_by_file_name()) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let date = SystemTime::UNIX_EPOCH + Duration::from_secs(1_600_000_000 + number);
                File::open(entry.path())?.set_modified(date)?;
            }
        }
        let saved = TempDir::with_prefix("guess-saved-")?;
        mirror(folder, saved.path())?;
        Ok(Self(saved))
    }

    pub fn restore(&self, folder: &Path) -> io::Result<()> {
        mirror(self.0.path(), folder)
    }
}

/// Makes the folder `to` the same as the folder `from`. No link is followed.
fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    fs::set_permissions(to, fs::metadata(from)?.permissions())?;
    for entry in fs::read_dir(to)? {
        let entry = entry?;
        let (wanted, found) = (from.join(entry.file_name()), entry.metadata()?);
        if !fs::symlink_metadata(wanted).is_ok_and(|wanted| can_stay(&wanted, &found)) {
            remove(&entry.path(), &found)?;
        }
    }
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (kind, from, to) = (entry.file_type()?, entry.path(), to.join(entry.file_name()));
        if kind.is_dir() {
            fs::create_dir_all(&to)?;
            mirror(&from, &to)?;
        } else if kind.is_symlink() {
            symlink(fs::read_link(from)?, to)?;
        } else if kind.is_file() && !to.exists() {
            fs::copy(from, &to)?;
            File::open(to)?.set_modified(entry.metadata()?.modified()?)?;
        }
    }
    Ok(())
}

fn can_stay(wanted: &Metadata, found: &Metadata) -> bool {
    let traits = |file: &Metadata| (file.len(), file.modified().ok(), file.permissions());
    (wanted.is_dir() && found.is_dir()) || (wanted.is_file() && traits(wanted) == traits(found))
}

fn remove(path: &Path, found: &Metadata) -> io::Result<()> {
    if !found.is_dir() {
        return fs::remove_file(path);
    }
    // The program may have closed a folder to itself, and so to us.
    fs::set_permissions(path, Permissions::from_mode(0o700))?;
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        remove(&entry.path(), &entry.metadata()?)?;
    }
    fs::remove_dir(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contents(folder: &Path) -> Vec<(std::path::PathBuf, Option<Vec<u8>>)> {
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
        let paths = entries.map(|entry| entry.unwrap().into_path());
        paths
            .map(|path| (path.clone(), fs::read(path).ok()))
            .collect()
    }

    #[test]
    fn whatever_was_written_moved_or_deleted_is_put_back() {
        let (folder, outside) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let path = |name| folder.path().join(name);
        fs::create_dir(path("data")).unwrap();
        for name in ["a", "b", "c", "d", "data/e"] {
            fs::write(path(name), name).unwrap();
        }
        let before = contents(folder.path());
        let snapshot = Snapshot::take(folder.path()).unwrap();
        for _ in 0..2 {
            fs::write(path("a"), "z").unwrap();
            fs::rename(path("b"), path("c")).unwrap();
            fs::remove_file(path("d")).unwrap();
            fs::create_dir_all(path("d/new")).unwrap();
            fs::remove_dir_all(path("data")).unwrap();
            symlink(outside.path(), path("data")).unwrap();
            snapshot.restore(folder.path()).unwrap();
            assert_eq!(contents(folder.path()), before);
            assert_eq!(contents(outside.path()).len(), 1);
        }
    }
}
