//! What tools leave among a student's files, which is no part of the work.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::Path;

use super::archive::Entry;
use super::item::is_clutter;

/// Folders that tools fill, with thousands of files and links to the system.
const FOLDERS: [&str; 6] = [
    "target",
    "site-packages",
    "__pycache__",
    "CMakeFiles",
    "cmake-build-debug",
    "obj",
];

/// A folder that holds any of these is a virtual environment.
const ENVIRONMENT_SIGNS: [&str; 5] = [
    "pyvenv.cfg",
    "conda-meta",
    "bin/activate",
    "Scripts/activate",
    "Lib/site-packages",
];

/// What venv, virtualenv, uv and conda put in one. The rest is kept, because students make an
/// environment of their project's own folder, and save their programs in environments.
const ENVIRONMENT_PARTS: &str = "bin cachedir.tag compiler_compat conda-meta condabin dlls etc \
    include lib lib64 libexec library libs man pyvenv.cfg sbin scripts share ssl tcl tools";

/// Whether a file or folder on disk is left out.
pub fn is_on_disk(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let beside = |sign| path.with_file_name(sign).exists();
    has_tool_name(name) || (is_environment_part(name) && ENVIRONMENT_SIGNS.into_iter().any(beside))
}

/// Tells which of an archive's entries are left out.
pub struct InArchive<'a> {
    environments: HashSet<&'a Path>,
}

impl<'a> InArchive<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        let mut environments = HashSet::new();
        for path in entries.iter().flat_map(|entry| entry.path.ancestors()) {
            let sign = ENVIRONMENT_SIGNS.iter().find(|sign| path.ends_with(sign));
            environments
                .extend(sign.and_then(|sign| path.ancestors().nth(sign.split('/').count())));
        }
        Self { environments }
    }

    pub fn holds(&self, path: &Path) -> bool {
        let is_environment = |folder| self.environments.contains(folder);
        path.ancestors().any(|path| {
            let name = path.file_name().unwrap_or_default();
            has_tool_name(name)
                || (is_environment_part(name) && path.parent().is_some_and(is_environment))
        })
    }
}

fn has_tool_name(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    is_clutter(&name) || FOLDERS.contains(&&*name)
}

fn is_environment_part(name: &OsStr) -> bool {
    let mut parts = ENVIRONMENT_PARTS.split(' ');
    parts.any(|part| name.eq_ignore_ascii_case(part))
}
