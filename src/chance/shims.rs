//! The shims that a program loads because its environment says so.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use crate::cache::Cached;
use crate::program::{self, Launch};

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("shims/", $name)))),*] };
}

const FILES: [(&str, &str); 11] = files![
    "sitecustomize.py",
    "node.cjs",
    "bash-env.sh",
    "preload/all.c",
    "preload/bash.c",
    "preload/clock.c",
    "preload/entropy.c",
    "preload/generators.c",
    "preload/ledger.c",
    "preload/pid.c",
    "preload/waits.c"
];

const LIBRARY: &str = "preload.so";

const COMPILED: Cached = Cached {
    name: "preload",
    files: &FILES,
    tool: "cc",
    arguments: &["-shared -fPIC -w -o preload.so all.c -ldl"],
};

/// The library ready-built, in a program from `.ci/dist`.
#[cfg(carries_preload)]
const CARRIED: Option<&[u8]> = Some(include_bytes!(env!("GUESS_PRELOAD")));
#[cfg(not(carries_preload))]
const CARRIED: Option<&[u8]> = None;

pub struct Shims {
    folder: TempDir,
    trouble: Option<String>,
}

impl Shims {
    pub const NEED_COMPILER: bool = CARRIED.is_none();

    pub fn new() -> io::Result<Self> {
        let folder = TempDir::with_prefix("guess-shims-")?;
        COMPILED.write_files(folder.path())?;
        let suits = |library: &[u8]| unpack_library(library, folder.path());
        let unbuilt = match cached_library() {
            Some(library) if suits(&library) => None,
            _ => build_library(folder.path()).err(),
        };
        let trouble = unbuilt
            .filter(|_| !CARRIED.is_some_and(suits))
            .map(|cause| {
                format!("its random numbers and clock could not be fixed, because {cause}")
            });
        Ok(Self { folder, trouble })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A sentence, if the library to preload could not be built.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub(super) fn load_into(&self, launch: &mut Launch) {
        let folder = self.folder.path();
        if self.trouble.is_none() {
            put_first(launch, "LD_PRELOAD", folder.join(LIBRARY), ":");
            launch.set("BASH_ENV", folder.join("bash-env.sh"));
        }
        put_first(launch, "PYTHONPATH", folder, ":");
        let script = folder.join("node.cjs");
        put_first(launch, "NODE_OPTIONS", format!("--require {script:?}"), " ");
        if let Some(confinement) = &mut launch.confinement {
            confinement.readable.push(folder.into());
        }
    }
}

/// Adds to a variable that holds a list, which the program may need the rest of.
fn put_first(launch: &mut Launch, name: &str, item: impl Into<OsString>, separator: &str) {
    let mut list = item.into();
    if let Some(rest) = launch.get(name).filter(|rest| !rest.is_empty()) {
        list.extend([separator.into(), rest]);
    }
    launch.set(name, list);
}

fn cached_library() -> Option<Vec<u8>> {
    let cc = program::on_path(COMPILED.tool)?;
    let folder = COMPILED.folder(&cc)?;
    if !folder.exists() {
        COMPILED.make(&cc, &folder).ok()?;
    }
    fs::read(folder.join(LIBRARY)).ok()
}

/// Tells whether it suits this system. A loader complains of one that does not.
fn unpack_library(library: &[u8], folder: &Path) -> bool {
    let path = folder.join(LIBRARY);
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", ":"]).env("LD_PRELOAD", &path);
    fs::write(&path, library).is_ok()
        && (shell.output()).is_ok_and(|output| output.status.success() && output.stderr.is_empty())
}

fn build_library(folder: &Path) -> Result<(), String> {
    let mut cc = Command::new(COMPILED.tool);
    cc.args(COMPILED.arguments[0].split(' '));
    match cc.current_dir(folder).output() {
        Ok(output) if output.status.success() => Ok(()),
        Ok(output) => {
            let words = String::from_utf8_lossy(&output.stderr);
            let error = words.lines().find(|line| line.contains("error"));
            Err(format!("`cc` failed: {}", error.unwrap_or(words.trim())))
        }
        Err(error) => Err(format!("`cc` cannot be run: {error}; install a C compiler")),
    }
}
