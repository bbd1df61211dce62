//! Keeps a marks folder from the machine's other users.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

const GROUP: u32 = 0o070;
const OTHERS: u32 = 0o007;

/// Closes the folder or, if it holds anything else and so may be shared, only what is ours in it.
/// What is open to a group alone was made so on purpose.
pub fn close(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    if open_mode(folder).is_none() {
        return;
    }
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let (ours, others): (Vec<_>, Vec<_>) =
        entries.partition(|entry| is_ours(&entry.file_name().to_string_lossy()));
    match others.is_empty() {
        true => close_one(folder),
        false => ours.iter().for_each(|entry| close_one(&entry.path())),
    }
}

fn open_mode(path: &Path) -> Option<u32> {
    let mode = fs::metadata(path).ok()?.permissions().mode();
    (mode & OTHERS != 0).then_some(mode)
}

fn close_one(path: &Path) {
    if let Some(mode) = open_mode(path) {
        // A colleague's file, or a file system with no permissions, is not ours to change.
        let _ = fs::set_permissions(path, Permissions::from_mode(mode & !(GROUP | OTHERS)));
    }
}
