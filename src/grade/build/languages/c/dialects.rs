//! Builds a program as it stands, and failing that as other compilers would have.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{includes, prelude};
use crate::cache::Cached;
use crate::grade::build::error::BuildError;
use crate::grade::build::job::Job;
use crate::grade::pattern::re;

/// What sets C and C++ apart.
pub struct Family {
    pub compiler: &'static str,
    /// As the compiler's `-x` takes it.
    pub name: &'static str,
    pub extension: &'static str,
    /// The flags of the first attempt.
    pub usual: &'static [&'static str],
    /// A further attempt for each of these, in the first standard that the compiler knows.
    pub forgiving: &'static [&'static [&'static str]],
    /// Headers that come in unasked elsewhere, with names that show the need of them.
    pub unasked: &'static [(&'static str, &'static str)],
    /// Holds `console.o`, and for C++ a precompiled `iostream.h`.
    pub cached: Cached,
}

pub const CONSOLE: (&str, &str) = ("c/console.c", include_str!("console.c"));

const CONSOLE_PATH: &str = "{support}/c/console.c";

const LINKING: [&str; 5] = [
    "-idirafter",
    "{support}/c/windows",
    "-Wl,--wrap=fflush,--wrap=rewind,--wrap=fseek",
    CONSOLE_PATH,
    "-ldl",
];

pub fn build(job: &mut Job<'_, '_>, family: &Family) -> Result<(), BuildError> {
    let (sources, copy, code) = (job.sources, job.sandbox.copy(), job.sources.all_code());
    let is_for_windows = includes::is_for_windows(&code);
    let mended = |text: &str, path: &Path| {
        let text = includes::mended(text, path, sources, &copy);
        match is_for_windows && !re!(r"(define|def) +RAND_MAX").is_match(&code) {
            true => re!(r"\bRAND_MAX\b").replace_all(&text, "32767").into(),
            false => text,
        }
    };
    for name in &sources.names {
        if sources.language.is_header(name) || sources.language.has_extension(name) {
            // The text of a source in another language has not been decoded.
            if let Ok(text) = fs::read_to_string(copy.join(name)) {
                fs::write(copy.join(name), mended(&text, name))?;
            }
        }
    }
    job.mend(|source| {
        let text = mended(&source.text, &source.path);
        let text = match family.extension {
            "c" => text,
            _ => re!(r"\bvoid(\s+(_t)?main\s*\()")
                .replace(&text, "int$1")
                .into(),
        };
        let path = source.path.with_extension(family.extension);
        (!includes::is_included(source, &sources.files)).then_some((path, text))
    })?;
    job.files.extend(parts_in_c(job, family, &code));
    job.add_arguments(&LINKING);
    if is_for_windows {
        job.add_arguments(&["-Wl,--wrap=rand,--wrap=srand"]);
    }
    job.add_arguments(&libraries(job, family, &code));
    if builds_from_cache(job, family)? {
        return Ok(());
    }

    fs::write(
        job.sandbox.out().join("prelude.h"),
        prelude::text(&code, family.unasked),
    )?;
    let job = &*job;
    let is_known = |standard: &&&str| {
        let question = [standard, "-E", "-x", family.name, "/dev/null"];
        !job.sandbox.ask(family.compiler, &question).is_empty()
    };
    let standards = family
        .forgiving
        .iter()
        .filter_map(|standards| standards.iter().find(is_known));
    let forgiving =
        standards.map(|standard| with_flags(job, &[standard, "-include", "{out}/prelude.h"]));
    job.compile_any([with_flags(job, family.usual)].into_iter().chain(forgiving))
}

/// The first attempt, with parts that are compiled already. Its errors would name the cache, so
/// they are never shown.
fn builds_from_cache(job: &mut Job<'_, '_>, family: &Family) -> io::Result<bool> {
    let Some(cache) = job.cached(&family.cached) else {
        return Ok(false);
    };
    let [console, header] =
        ["console.o", "iostream.h"].map(|name| cache.join(name).display().to_string());
    let mut flags = family.usual.to_vec();
    // Standard headers may come in any order, but nothing else may be passed over.
    let opening = re!(r"^(\s*#include *<(\w+|std\w+\.h)>)*\s*#include *<iostream>");
    if family.name == "c++" && job.files.len() == 1 && opening.is_match(&job.sources.files[0].code)
    {
        flags.extend(["-include", &header]);
    }
    let mut commands = with_flags(job, &flags);
    for word in commands.iter_mut().flatten() {
        *word = word.replace(CONSOLE_PATH, &console);
    }
    Ok(job.first_failure(&commands)?.is_none())
}

/// The C files behind the headers of a program in C++.
fn parts_in_c(job: &Job<'_, '_>, family: &Family, code: &str) -> BTreeSet<PathBuf> {
    let (sources, copy) = (job.sources, job.sandbox.copy());
    let stems = includes::names(code).filter_map(|header| header.strip_suffix(".h"));
    let files =
        stems.filter_map(|stem| sources.file_called(&format!("{stem}.c"), &sources.files[0].path));
    let files = files.map(|file| copy.join(file));
    let is_part = |file: &PathBuf| {
        let starts = |text: String| re!(r"\bmain\s*\(").is_match(&text);
        !job.files.contains(&file.with_extension(family.extension))
            && !fs::read_to_string(file).is_ok_and(starts)
    };
    files
        .filter(|file| family.name != "c" && is_part(file))
        .collect()
}

/// Ours come first, so that those of a rubric's own commands overrule them.
fn with_flags(job: &Job<'_, '_>, flags: &[&str]) -> Vec<Vec<String>> {
    let mut commands = job.build.clone();
    for command in commands.iter_mut().filter(|command| !command.is_empty()) {
        command.splice(1..1, flags.iter().map(|&flag| flag.into()));
    }
    commands
}

/// Flags for the installed libraries that have the names of included headers.
fn libraries(job: &Job<'_, '_>, family: &Family, code: &str) -> Vec<String> {
    let headers = includes::names(code).filter(|name| !includes::is_standard(name));
    let headers = headers.filter(|name| job.sources.file_called(name, "".as_ref()).is_none());
    let names = headers.filter_map(|name| re!(r"^\w+").find(name));
    let is_installed = |name: &&str| {
        let question = format!("-print-file-name=lib{name}.so");
        job.sandbox
            .ask(family.compiler, &[&question])
            .starts_with('/')
    };
    let installed = names.map(|name| name.as_str()).filter(is_installed);
    installed.map(|name| format!("-l{name}")).collect()
}
