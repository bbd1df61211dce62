//! Go. It makes its own system calls, so our shims are laid over its standard library.

mod library;
mod module;

use std::fs;

use super::recipe::Recipe;
use crate::grade::build::error::{BuildError, Lack};
use crate::grade::build::job::Job;
use crate::grade::pattern::re;
use module::Module;

/// The minor version that any student may be taken to have, whatever `go.mod` says.
const USUAL: u32 = 22;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: library::FILES,
    conda_packages: Some(&["go-nocgo=1.26"]),
    packages: &[("go", "golang-go")],
    build,
    lack: |complaint| {
        let missing = re!(
            r"providing package (\w[\w.~/-]*)|(?m)(?:^|\s)(\w[\w.~/-]*@v[\w.+-]+): reading file://"
        );
        let name = complaint.find(missing)?;
        if !name.contains('@') && complaint.is_students(name.rsplit('/').next()?, &[]) {
            return None;
        }
        let install = format!("cd $(mktemp -d) && go mod init scratch && go get {name}");
        Some(Lack::new(format!("the Go module {name}"), Some(install)))
    },
    needs_preload: false,
    ..Recipe::PLAIN
};

fn build(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    let question = ["env", "GOVERSION", "GOROOT", "GOCACHE", "GOMODCACHE"];
    let answer = job.sandbox.ask("go", &question);
    let told = re!(r"go1\.(\d+).*\n(.+)\n(.*)\n(.*)").captures(&answer);
    let told = told.ok_or_else(|| lack("a `go` that runs".into()))?;
    let (installed, root, modules) = (told[1].parse().unwrap_or(0), &told[2], &told[4]);
    job.sandbox.add_readable(&[root.into(), modules.into()]);
    // A module never changes once it is unpacked from there.
    job.sandbox
        .libraries
        .push(format!("{modules}/cache/download").into());
    job.fill("{go}", &format!("{root}/bin/go"));
    job.fill("{modules}", modules);

    let module = Module::prepare(job, installed)?;
    let is_vendored = module.folder.join("vendor/modules.txt").is_file();
    job.fill("{mod}", if is_vendored { "vendor" } else { "mod" });
    // Go finds the other packages by their imports.
    let main = &job.sources.files[0].path;
    if !re!(r"\bpackage\s+main\b").is_match(&job.sources.files[0].code) {
        return Err(BuildError::DoesNotCompile(format!(
            "{} is not in `package main`, so it is no program",
            main.display()
        )));
    }
    job.mend(|source| {
        let is_in_main = re!(r"\bpackage\s+main\b").is_match(&source.code)
            && source.path.parent() == main.parent();
        (is_in_main || source.path == *main)
            .then(|| (source.path.with_extension("go"), source.text.clone()))
    })?;

    let scratch = job.sandbox.home().join("go");
    fs::create_dir(&scratch)?;
    library::lend(job, root, &told[3], &scratch.join("cache"))?;
    let too_new = re!(
        r"undefined: (\w+\.[A-Z]|min\b|max\b)|no field or method [A-Z]|not in (std|GOROOT)|requires go|cannot range over"
    );
    let version = module.version().unwrap_or(0).max(USUAL);
    match job.compile() {
        // Left there, it would be restored before every launch.
        Ok(()) => Ok(fs::remove_dir_all(scratch)?),
        Err(BuildError::DoesNotCompile(words))
            if version > installed && too_new.is_match(&words) =>
        {
            Err(lack(format!("Go 1.{version} in place of 1.{installed}")))
        }
        failure => failure,
    }
}

fn lack(what: String) -> BuildError {
    BuildError::Lacks(Lack::new(what, None))
}
