//! Go's standard library with our shims in it, compiled once and lent to every build.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use walkdir::WalkDir;

use crate::grade::build::error::BuildError;
use crate::grade::build::job::Job;

macro_rules! files {
    ($($name:literal),*) => {
        &[$((concat!("go/", $name), include_str!(concat!("overlay/", $name)))),*]
    };
}

pub const FILES: &[(&str, &str)] = files![
    "make.sh",
    "crypto/rand/shim.go",
    "math/rand/shim.go",
    "math/rand/v2/shim.go",
    "time/ledger.go",
    "time/shim.go"
];

/// A program's build compiles any other package for itself.
const PREPARE: &str = r#"sh make.sh "$1" >overlay.json &&
    CGO_ENABLED=0 GOTOOLCHAIN=local GOENV=off GOFLAGS= "$1/bin/go" build -trimpath \
    -overlay=overlay.json bufio crypto/rand encoding/json fmt log math/rand math/rand/v2 os/exec"#;

/// Gives the job the overlay, and a build cache in `own_cache` that links to what is prepared.
/// A student's build thus writes nothing that another's reads.
pub fn lend(
    job: &mut Job<'_, '_>,
    root: &str,
    users_cache: &str,
    own_cache: &Path,
) -> Result<(), BuildError> {
    let folder = job.sandbox.support.path().join("go");
    // Compiling takes some twenty seconds, so the result is kept where Go keeps its own.
    let kept = Some(Path::new(users_cache).join("guess"))
        .filter(|kept| kept.is_absolute() && fs::create_dir_all(kept).is_ok());
    let cache = kept.unwrap_or(folder.join("cache"));
    let support = job.sandbox.support;
    match support.make_once("Go library", |_| prepare(&folder, root, &cache)) {
        Ok(()) => job.fill("{overlay}", "{support}/go/overlay.json"),
        Err(BuildError::Trouble(cause)) => {
            job.fill("{overlay}", "");
            job.shim_trouble = Some(format!(
                "its random numbers and clock could not be fixed, because guess's stand-ins for \
                 them, which need Go 1.22 or later, do not compile: {cause}"
            ));
            return Ok(());
        }
        Err(error) => return Err(error),
    }
    link_entries(&cache, own_cache)?;
    job.sandbox.add_readable(&[cache]);
    Ok(())
}

fn prepare(folder: &Path, root: &str, cache: &Path) -> Result<(), BuildError> {
    let output = Command::new("sh")
        .args(["-c", PREPARE, "sh", root])
        .env("GOCACHE", cache)
        .current_dir(folder)
        .output()?;
    if output.status.success() {
        return Ok(());
    }
    let words = String::from_utf8_lossy(&output.stderr).replace(&*folder.to_string_lossy(), ".");
    let error = words.lines().find(|line| !line.starts_with('#'));
    Err(BuildError::Trouble(error.unwrap_or_default().into()))
}

fn link_entries(cache: &Path, own_cache: &Path) -> io::Result<()> {
    for entry in WalkDir::new(cache).min_depth(2).max_depth(2) {
        let entry = entry?;
        let name: PathBuf = entry.path().iter().skip(cache.iter().count()).collect();
        let link = own_cache.join(name);
        fs::create_dir_all(link.parent().unwrap_or(own_cache))?;
        symlink(entry.path(), link)?;
    }
    Ok(())
}
