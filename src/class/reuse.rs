//! Digests of all that a record, or a mark, depends on. While they are the same, it need not be
//! made again.

use std::collections::HashMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use walkdir::WalkDir;

use crate::grade::{Grader, Rubric};

/// It is written anew whenever a shared library is installed or upgraded.
const SYSTEM_LIBRARIES: &str = "/etc/ld.so.cache";
/// The variables by which a teacher adds folders of libraries.
const SEARCH_PATHS: [&str; 4] = ["CLASSPATH", "GEM_PATH", "NODE_PATH", "PYTHONUSERBASE"];

/// The algorithm may change with the build, which is a part of every digest anyway.
pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Of what makes a record of a source, but for the toolchain.
pub fn playing(grader: &Grader) -> String {
    digest((asking(&grader.rubric), format!("{:?}", grader.protections)))
}

/// Of what makes marks of a record.
pub fn marking(rubric: &Rubric) -> String {
    digest((
        asking(rubric),
        &rubric.weights,
        format!("{:?}", rubric.taught),
    ))
}

/// Digests of what is installed on this machine. Each is made once.
pub struct Installed<'a> {
    grader: &'a Grader,
    toolchains: Mutex<HashMap<String, String>>,
    folders: Mutex<HashMap<PathBuf, String>>,
}

impl<'a> Installed<'a> {
    pub fn new(grader: &'a Grader) -> Self {
        Self {
            grader,
            toolchains: Mutex::default(),
            folders: Mutex::default(),
        }
    }

    /// Of a language's tools, and of all that says which libraries they get.
    pub fn toolchain(&self, language: &str) -> String {
        once(&self.toolchains, language.into(), || {
            let tools = self.grader.tools(language);
            let real = |tool: &PathBuf| (fs::canonicalize(tool).ok(), edition(tool));
            digest((
                Vec::from_iter(tools.iter().map(real)),
                edition(SYSTEM_LIBRARIES.as_ref()),
                SEARCH_PATHS.map(std::env::var_os),
            ))
        })
    }

    /// Of every file in a folder of libraries.
    pub fn libraries(&self, folder: &Path) -> String {
        once(&self.folders, folder.into(), || {
            let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
            // Python writes there whenever it first imports a module.
            let entries = walk
                .into_iter()
                .filter_entry(|it| it.file_name() != "__pycache__");
            let files = entries.flatten().filter(|it| it.file_type().is_file());
            digest(Vec::from_iter(
                files.map(|file| digest((file.path(), edition(file.path())))),
            ))
        })
    }
}

fn once<K: Eq + Hash>(
    known: &Mutex<HashMap<K, String>>,
    key: K,
    make: impl FnOnce() -> String,
) -> String {
    let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
    known.entry(key).or_insert_with(make).clone()
}

/// Of this build of ours, and all that the rubric asks.
fn asking(rubric: &Rubric) -> String {
    let us = (
        env!("CARGO_PKG_VERSION"),
        edition("/proc/self/exe".as_ref()),
    );
    digest((us, format!("{:?}", rubric.spec)))
}

/// What changes when a program is upgraded.
fn edition(program: &Path) -> impl Hash + use<> {
    let about = fs::metadata(program).ok();
    about.map(|about| (about.len(), about.modified().ok()))
}
