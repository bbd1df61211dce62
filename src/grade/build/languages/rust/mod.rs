//! Rust, built as Cargo would but without it, since a confined build can download nothing.
//! `rand.rs` is no module of ours, but the crate that programs are given.

mod installed;
mod lack;
mod manifest;

use std::collections::BTreeSet;
use std::path::Path;

use super::recipe::Recipe;
use crate::grade::build::error::BuildError;
use crate::grade::build::job::Job;
use crate::grade::pattern::re;
use manifest::{Manifest, crate_name};

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[("rand.rs", include_str!("rand.rs"))],
    conda_packages: Some(&["gcc=15", "rust>=1.95"]),
    packages: &[("rustc", "rustc"), ("cc", "gcc")],
    whereabouts: &[("rustc", &["--print", "sysroot"])],
    build,
    lack: lack::of,
    ..Recipe::PLAIN
};

fn build(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    let (code, copy) = (job.sources.all_code(), job.sandbox.copy());
    let main = &job.sources.files[0].path;
    let manifest = Manifest::above(main, &copy);
    for module in re!(r"\bmod\s+(\w+)\s*;").captures_iter(&job.sources.files[0].code) {
        let file = format!("{}.rs", &module[1]);
        if let Some(found) = job.sources.file_called(&file, main)
            && !job.folder.join(&module[1]).join("mod.rs").exists()
        {
            job.link(file, found)?;
        }
    }
    let mut libraries = Vec::new();
    let mut externs = installed_crates(job, &code, manifest.as_ref());
    if let Some(manifest) = &manifest {
        own_libraries(manifest, &copy, &mut BTreeSet::new(), &mut libraries);
        set_cargo_variables(job, manifest);
    } else {
        libraries.extend(unnamed_library(job));
    }
    externs.push("-L{out}".into());
    let uses_rand = re!(r"\brand\s*::|\b(crate|use) rand\b").is_match(&code);
    if uses_rand {
        externs.push("--extern=rand={out}/librand.rlib".into());
    }

    // Without a manifest, or with one that the compiler is too old for, each form is tried.
    let edition = manifest
        .as_ref()
        .and_then(|it| it.get("package", "edition"));
    let has_2024 = !job.complaint("").is_older("rustc", "1.85");
    let editions = match edition {
        Some(edition) if edition != "2024" || has_2024 => vec![edition],
        None if has_2024 => vec!["2021", "2024", "2015"],
        _ => vec!["2021", "2015"],
    };
    let versions = match manifest.as_ref().and_then(Manifest::rand_version) {
        Some(version) => vec![version],
        None if uses_rand => vec![8, 7, 9],
        None => vec![8],
    };
    let commands = |(edition, version): (&str, u32)| {
        let mut commands = Vec::from_iter(uses_rand.then(|| stand_in(version)));
        let mut flags = externs.clone();
        for (name, root) in &libraries {
            commands.push([library(name, root, edition), flags.clone()].concat());
            flags.push(format!("--extern={name}={{out}}/lib{name}.rlib"));
        }
        for command in &job.build {
            let has_edition = command.iter().any(|word| word.starts_with("--edition"));
            let edition = Vec::from_iter((!has_edition).then(|| format!("--edition={edition}")));
            commands.push([command.clone(), edition, flags.clone()].concat());
        }
        commands
    };
    let pairs =
        (editions.iter()).flat_map(|&edition| versions.iter().map(move |&it| (edition, it)));
    job.compile_any(pairs.map(commands))
}

fn library(name: &str, root: &str, edition: &str) -> Vec<String> {
    let words = format!(
        "rustc --edition={edition} --crate-type=rlib --crate-name={name} --cap-lints=allow \
         --color=never --out-dir={{out}}"
    );
    words.split(' ').chain([root]).map(String::from).collect()
}

/// Builds version 0.`version` of `rand`.
fn stand_in(version: u32) -> Vec<String> {
    let mut command = library("rand", "{support}/rand.rs", "2021");
    match version {
        ..8 => command.push("--cfg=two_bounds".into()),
        8 => {}
        9.. => command.push("--cfg=since_0_9".into()),
    }
    command
}

/// Adds the names and roots of the hand-in's libraries, each after those that it needs.
fn own_libraries(
    manifest: &Manifest,
    copy: &Path,
    seen: &mut BTreeSet<String>,
    libraries: &mut Vec<(String, String)>,
) {
    for dependency in manifest.dependencies() {
        let folder = dependency
            .path
            .and_then(|path| manifest.folder.join(path).canonicalize().ok());
        let is_handed_in = |folder: &_| {
            copy.canonicalize()
                .is_ok_and(|copy| Path::starts_with(folder, copy))
        };
        if let Some(folder) = folder.as_deref().filter(|folder| is_handed_in(folder))
            && let Some(needed) = Manifest::within(folder)
            && seen.insert(dependency.name.into())
        {
            own_libraries(&needed, copy, seen, libraries);
        }
    }
    let library = manifest.library();
    libraries.extend(library.map(|(name, root)| (name, root.display().to_string())));
}

/// A `lib.rs` that came without its manifest has the name by which `main` reaches into it.
fn unnamed_library(job: &Job<'_, '_>) -> Option<(String, String)> {
    let (main, others) = job.sources.files.split_first()?;
    let library = others.iter().find(|file| file.path.ends_with("lib.rs"))?;
    let items = re!(r"\bpub\s+\w+\s+(\w+)").captures_iter(&library.code);
    let items: Vec<_> = items.map(|item| item[1].to_owned()).collect();
    let mut paths = re!(r"(?:^|[^:\w])([a-z]\w*)::\{?\s*(\w+|\*)").captures_iter(&main.code);
    let path = paths.find(|path| {
        !["std", "rand", "lib", "crate"].contains(&&path[1])
            && !main.code.contains(&format!("mod {}", &path[1]))
            && (&path[2] == "*" || items.iter().any(|item| *item == path[2]))
    })?;
    let root = job.sandbox.copy().join(&library.path);
    Some((path[1].into(), root.display().to_string()))
}

/// Flags for the crates that the program names and the teacher has installed.
fn installed_crates(job: &mut Job<'_, '_>, code: &str, manifest: Option<&Manifest>) -> Vec<String> {
    let listed = manifest.into_iter().flat_map(Manifest::dependencies);
    let imported = re!(r"\b(?:use|extern crate)\s+(\w+)").captures_iter(code);
    let names = (listed.map(|it| crate_name(it.name))).chain(imported.map(|it| it[1].into()));
    let mut flags = Vec::new();
    for name in names.filter(|name| name != "rand").collect::<BTreeSet<_>>() {
        if let Some(library) = installed::library(&name)
            && let Some(folder) = library.parent()
        {
            job.sandbox.add_libraries(&[folder.into()]);
            flags.push(format!("-Ldependency={}", folder.display()));
            flags.push(format!("--extern={name}={}", library.display()));
        }
    }
    flags
}

fn set_cargo_variables(job: &mut Job<'_, '_>, manifest: &Manifest) {
    job.sandbox
        .set_variable("CARGO_MANIFEST_DIR", &manifest.folder);
    for (variable, key) in [
        ("CARGO_PKG_NAME", "name"),
        ("CARGO_PKG_VERSION", "version"),
        ("CARGO_PKG_DESCRIPTION", "description"),
        ("CARGO_PKG_AUTHORS", "authors"),
    ] {
        let value = manifest.get("package", key).unwrap_or_default();
        job.sandbox.set_variable(variable, value.replace('\0', ""));
    }
}
