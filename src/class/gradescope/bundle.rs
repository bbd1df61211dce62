//! The autograder's zip. It carries this very program, so that Gradescope needs
//! no Rust toolchain and marks as the teacher's own `guess` does.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::packages::packages;
use crate::grade::Rubric;

/// `folder` is where the rubric's transcripts are.
pub fn bundle(rubric: &Rubric, folder: &Path, languages: &[String]) -> Result<Vec<u8>> {
    ensure!(
        cfg!(target_arch = "x86_64"),
        "the zip carries this program, and Gradescope runs x86-64; make it on an x86-64 machine"
    );
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &Path, mode, bytes: &[u8]| {
        let options = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file_from_path(name, options.unix_permissions(mode))?;
        anyhow::Ok(zip.write_all(bytes)?)
    };
    let read =
        |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));

    add("setup.sh".as_ref(), 0o755, include_bytes!("setup.sh"))?;
    add(
        "run_autograder".as_ref(),
        0o755,
        include_bytes!("run_autograder"),
    )?;
    add("install.py".as_ref(), 0o644, include_bytes!("install.py"))?;
    add(
        "packages.txt".as_ref(),
        0o644,
        packages(languages)?.as_bytes(),
    )?;
    add("rubric/rubric.ron".as_ref(), 0o644, rubric.text.as_bytes())?;
    for file in rubric.files.keys() {
        let is_below = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        ensure!(
            file.components().all(is_below),
            "{} cannot go into the zip; move it into the rubric's folder",
            file.display()
        );
        add(
            &Path::new("rubric").join(file),
            0o644,
            &read(&folder.join(file))?,
        )?;
    }
    add("guess".as_ref(), 0o755, &read("/proc/self/exe".as_ref())?)?;
    for library in libraries()? {
        let name = Path::new("lib").join(library.file_name().unwrap_or_default());
        add(&name, 0o755, &read(&library)?)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The loader and the shared libraries that we run on, by the names under which they are
/// looked for. `setup.sh` turns to them if the image's own are too old.
fn libraries() -> Result<Vec<PathBuf>> {
    if cfg!(target_feature = "crt-static") {
        return Ok(Vec::new());
    }
    let ldd = std::process::Command::new("ldd")
        .arg(std::env::current_exe()?)
        .output()
        .context("cannot run ldd, to find the libraries that guess needs")?;
    let listing = String::from_utf8_lossy(&ldd.stdout);
    let paths = listing.lines().filter_map(|line| {
        let (path, _address) = line[line.find('/')?..].rsplit_once(" (")?;
        let path = path.split(" => ").next()?;
        Some(PathBuf::from(path))
    });
    Ok(paths.collect())
}
