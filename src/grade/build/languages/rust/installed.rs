//! The crates that the teacher has built for programs to use, each in a Cargo project of its own.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::manifest::Dependency;

/// Under the home folder.
const FOLDER: &str = ".local/share/guess/crates";

/// The built library. Those that it needs lie beside it.
pub fn library(name: &str) -> Option<PathBuf> {
    let folder = env::home_dir()?.join(FOLDER).join(name);
    let start = format!("lib{name}-");
    let is_it = |path: &PathBuf| {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        file.starts_with(&start) && (file.ends_with(".rlib") || file.ends_with(".so"))
    };
    let date = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    let files = fs::read_dir(folder.join("target/debug/deps")).ok()?;
    let files = files.flatten().map(|file| file.path());
    files.filter(is_it).max_by_key(|path| date(path))
}

/// A shell command after which [`library`] finds the crate `name`.
pub fn command(name: &str, listed: Option<&Dependency<'_>>) -> String {
    // A teacher pastes this into a shell, and the manifest is the student's.
    let is_plain = |word: &&str| {
        word.chars()
            .all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    };
    let mut wanted = listed
        .map(|it| it.name)
        .filter(is_plain)
        .unwrap_or(name)
        .to_owned();
    if let Some(version) = listed.and_then(|it| it.version).filter(is_plain) {
        wanted += &format!("@{version}");
    }
    for feature in listed
        .iter()
        .flat_map(|it| &it.features)
        .copied()
        .filter(is_plain)
    {
        wanted += &format!(" --features={feature}");
    }
    let folder = format!("~/{FOLDER}/{name}");
    format!(
        "(mkdir -p {folder} && cd {folder} && (test -f Cargo.toml || cargo init --lib --name holder) \
         && cargo add {wanted} && cargo build --target-dir target)"
    )
}
