//! Python 3.

mod lack;
mod notebook;

use regex::Captures;

use super::recipe::Recipe;
use crate::files;
use crate::grade::build::error::BuildError;
use crate::grade::build::job::Job;
use crate::grade::build::sources::decode::{self, MAX_SOURCE};
use crate::grade::lexer;
use crate::grade::pattern::re;

/// The real library takes seconds to import, and most games want only its `clear`.
const REPLIT: &str = "stand-ins/replit.py";

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[(REPLIT, include_str!("replit.py"))],
    conda_packages: Some(&["python=3.14"]),
    packages: &[("python3", "python3")],
    whereabouts: &[(
        "python3",
        &[
            "-ISc",
            "import sys; print(sys.executable); print(sys.base_prefix)",
        ],
    )],
    read: Some(|path| match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("ipynb") => notebook::script(path),
        // Our copy is in UTF-8, whatever its first lines say.
        _ => Ok(re!(r"^((?:.*\n)?\s*#.*coding)[:=]")
            .replace(&decode::text(&files::read_bytes(path, MAX_SOURCE)?), "$1 ")
            .into()),
    }),
    build,
    lack: lack::of,
    ..Recipe::PLAIN
};

fn build(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    // Where `pip install --user` puts libraries is reckoned from the home folder, which we move.
    // A confined program cannot save the shim's bytecode, so that is done here too.
    let question = "import compileall, site, sys; \
        print(site.getuserbase()); print(site.getusersitepackages()); \
        compileall.compile_dir(sys.argv[1], quiet=2)";
    let shims = job.shims.path().to_string_lossy();
    let answer = job.sandbox.ask("python3", &["-ISc", question, &shims]);
    if let Some((base, libraries)) = answer.split_once('\n') {
        job.sandbox.set_variable("PYTHONUSERBASE", base);
        job.sandbox.add_readable(&[libraries.into()]);
    }
    link_modules(job)?;
    let code = job.sources.all_code();
    let rest = re!(r"(?m)^\s*(from +replit +import +clear|import +replit) *$|\breplit\.clear\b")
        .replace_all(&code, "");
    if rest != code
        && !re!(r"\b(import|from) +replit\b|\breplit\.").is_match(&lexer::without_strings(&rest))
    {
        job.link("replit.py", &job.sandbox.support.path().join(REPLIT))?;
    }
    if job.is_built_in && needs_no_library(&rest) {
        run_without_libraries(job);
    } else {
        let question =
            "import site; print(site.getusersitepackages(), *site.getsitepackages(), sep='\\n')";
        let folders = job.sandbox.ask("python3", &["-Ic", question]);
        job.sandbox
            .libraries
            .extend(folders.lines().map(Into::into));
    }
    let main = &job.sources.files[0];
    if re!(r"(?m)^\s*from\s+\.").is_match(&main.code) {
        run_as_module(job);
    }
    job.compile()
}

/// Whether all that it imports is standard, and it runs no code that we cannot see.
fn needs_no_library(code: &str) -> bool {
    let imports = re!(r"(?m)^\s*(?:from +(\w+) +import [\w ,*]+|import +([\w ,]+))\r?$");
    let is_standard = |found: Captures<'_>| {
        let names = found.get(1).or(found.get(2)).map_or("", |it| it.as_str());
        let mut names = names.split(',').flat_map(|it| it.split_whitespace().next());
        names.all(|name| lack::STANDARD.contains(&name))
    };
    imports.captures_iter(code).all(is_standard)
        && !re!(r"import|exec|pickle|replit\.").is_match(&imports.replace_all(code, ""))
}

/// Installed libraries run their `.pth` files at each start, which can take longer than the game.
/// An empty virtual environment has none.
fn run_without_libraries(job: &mut Job<'_, '_>) {
    const MAKE: &str = "import sys, venv; venv.create(sys.argv[1], symlinks=True); print('made')";
    let folder = job.sandbox.support.path().join("python");
    let folder = folder.to_string_lossy();
    if job.sandbox.ask("python3", &["-ISc", MAKE, &folder]) == "made" {
        job.run[0] = format!("{folder}/bin/python3");
    }
}

/// An IDE puts the project's other folders on the path.
fn link_modules(job: &Job<'_, '_>) -> std::io::Result<()> {
    let (code, main) = (job.sources.all_code(), &job.sources.files[0].path);
    for import in re!(r"(?m)^\s*(?:from\s+(\w+)|import\s+(.+))").captures_iter(&code) {
        let names = import.get(1).or(import.get(2)).map_or("", |it| it.as_str());
        let names = names.split(',');
        let names = names.filter_map(|name| name.trim().split(['.', ' ']).next());
        for name in names.filter(|name| !lack::STANDARD.contains(name)) {
            let file = format!("{name}.py");
            let mut folders = (job.sources.names.iter()).flat_map(|path| path.ancestors().skip(1));
            if let Some(module) = job.sources.file_called(&file, main) {
                job.link(file, module)?;
            } else if let Some(package) = folders.find(|folder| folder.ends_with(name)) {
                job.link(name, package)?;
            }
        }
    }
    Ok(())
}

/// Relative imports work only in a module of a package. Our copy is the outermost one.
fn run_as_module(job: &mut Job<'_, '_>) {
    const SCRIPT: &str = "import runpy, sys, types; \
        sys.modules['hand_in'] = package = types.ModuleType('hand_in'); \
        package.__path__ = [sys.argv.pop()]; \
        runpy.run_module('hand_in.' + sys.argv.pop(), run_name='__main__', alter_sys=True)";
    let module = job.sources.files[0].path.with_extension("");
    let module = module.to_string_lossy().replace('/', ".");
    let copy = job.sandbox.copy().display().to_string();
    if let Some(at) = job.run.iter().position(|word| word == "{main}") {
        let words = ["-c".into(), SCRIPT.into(), module, copy];
        job.run.splice(at..=at, words);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_program_that_plainly_needs_no_library_runs_without_them() {
        assert!(needs_no_library(
            "import math, random as r\nfrom time import *\nprint(1)"
        ));
        for code in [
            "import random, colorama",
            "from colorama import Fore",
            "import random; import colorama",
            "import random, \\\n colorama",
            "try: import colorama\nexcept: pass",
            "__import__('colorama')",
            "import os, sys\nos.system(sys.executable + ' other.py')",
        ] {
            assert!(!needs_no_library(code), "{code}");
        }
    }
}
