//! Builds our copy of a program, mending what only other compilers would take.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::sandbox::Sandbox;
use super::sources::{Source, Sources};
use super::{java, lacks_something, sketch};
use crate::files::MIB;
use crate::grade::checks::Id;
use crate::grade::halt::Halt;
use crate::grade::pattern::re;
use crate::grade::read::clean;
use crate::grade::rubric::Rubric;
use crate::program::{Limits, Process, Program, State, Status};

const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(300),
    processor_time: Duration::from_secs(60),
    output: MIB as usize,
    memory: 2048 * MIB,
    threads: 256,
};

/// Lines of the compiler's words that are shown.
const SHOWN: usize = 25;

/// How to run what was built.
pub struct Recipe {
    pub folder: PathBuf,
    pub run: Vec<OsString>,
    /// A second build, for a language that cannot be steered from outside.
    pub steered_run: Option<Vec<OsString>>,
}

/// What the `{names}` in a language's commands stand for.
struct Places {
    /// Where commands run: the main file's folder.
    folder: PathBuf,
    /// The main file first.
    sources: Vec<PathBuf>,
    out: PathBuf,
    class: String,
}

pub fn build(
    sandbox: &mut Sandbox<'_>,
    sources: &Sources<'_>,
    rubric: &Rubric,
) -> Result<Recipe, Halt> {
    let (language, main) = (sources.language, &sources.files[0]);
    let copy = sandbox.copy();
    let mut places = Places {
        folder: copy.join(main.path.parent().unwrap_or(Path::new(""))),
        sources: Vec::new(),
        out: sandbox.out(),
        class: java::main_class(main),
    };
    for source in sources
        .files
        .iter()
        .filter(|source| !is_included(source, &sources.files))
    {
        let (path, text) = mended(source, &language.name);
        if !language.is_executable() {
            fs::write(copy.join(&path), text)?;
        }
        places.sources.push(copy.join(path));
    }
    let mut commands = language.build.clone();
    if language.name == "Rust"
        && sources
            .files
            .iter()
            .any(|file| file.code.contains("rand::"))
    {
        commands
            .iter_mut()
            .for_each(|rustc| rustc.push("--extern=rand={out}/librand.rlib".into()));
        let stand_in = "rustc --edition=2021 --crate-type=rlib --out-dir={out} {support}/rand.rs";
        commands.insert(0, stand_in.split(' ').map(String::from).collect());
    }
    if language.name == "Arduino" {
        fs::write(&places.sources[0], sketch::as_cpp(&sources.files))?;
        let arguments = sandbox.arduino_arguments()?;
        commands
            .iter_mut()
            .for_each(|compiler| compiler.extend(arguments.clone()));
    }
    run_all(&commands, &places, sandbox).map_err(|halt| explain(halt, sources))?;

    let mut run = places.expand(&language.run, sandbox);
    if let Some(mode) = rubric.mode.filter(|_| is_guess_itself(&places.sources[0])) {
        run.extend(["--mode".into(), String::from(mode).into()]);
    }
    let folder = places.folder.clone();
    let steered_run = (language.name == "Java").then(|| steered_java(sources, places, sandbox));
    Ok(Recipe {
        folder,
        run,
        steered_run: steered_run.flatten(),
    })
}

/// A C file that another includes whole must not be compiled again.
fn is_included(source: &Source, all: &[Source]) -> bool {
    let name = source
        .path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let includes = |file: &Source| {
        re!(r#"#\s*include\s*"(?:.*/)?(.*)""#)
            .captures_iter(&file.code)
            .any(|found| found[1] == name)
    };
    source.path != all[0].path && all.iter().any(includes)
}

fn mended(source: &Source, language: &str) -> (PathBuf, String) {
    let text = source.text.clone();
    match language {
        "Java" => (java::proper_path(source), text),
        "C" => (source.path.with_extension("c"), text),
        "C++" => (
            source.path.with_extension("cpp"),
            re!(r"\bvoid(\s+main\s*\()")
                .replace(&text, "int$1")
                .into_owned(),
        ),
        _ => (source.path.clone(), text),
    }
}

/// The command that runs a steered build. If that build fails, we go without.
fn steered_java(
    sources: &Sources<'_>,
    mut places: Places,
    sandbox: &Sandbox<'_>,
) -> Option<Vec<OsString>> {
    if sources
        .files
        .iter()
        .all(|file| java::steered(&file.text) == file.text)
    {
        return None;
    }
    places.out.push("steered");
    for (at, (path, file)) in places.sources.iter_mut().zip(&sources.files).enumerate() {
        let folder = places.out.join(at.to_string());
        *path = folder.join(path.file_name()?);
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(path, java::steered(&file.text)))
            .ok()?;
    }
    places.sources.push(sandbox.support().join("Steering.java"));
    run_all(&sources.language.build, &places, sandbox).ok()?;
    Some(places.expand(&sources.language.run, sandbox))
}

fn is_guess_itself(program: &Path) -> bool {
    let len = |path: &Path| path.metadata().map(|file| file.len()).ok();
    let us = Path::new("/proc/self/exe");
    len(program) == len(us) && fs::read(program).ok() == fs::read(us).ok()
}

fn run_all(commands: &[Vec<String>], places: &Places, sandbox: &Sandbox<'_>) -> Result<(), Halt> {
    for command in commands {
        let launch = sandbox.launch(
            &places.expand(command, sandbox),
            &places.folder,
            BUILD_LIMITS,
        );
        let reply = Process::start(&launch)?.reply()?;
        let words = sandbox.tidy(&clean(&reply.output));
        let shown = words.lines().take(SHOWN).collect::<Vec<_>>().join("\n");
        return Err(match reply.state {
            State::Ended(Status::Code(0)) => continue,
            _ if lacks_something(&words) => Halt::unjudged(format!(
                "it needs something that this machine lacks:\n{shown}"
            )),
            State::Ended(Status::Code(_)) => {
                Halt::fail(format!("it does not compile:\n{shown}")).of(Id::Runs)
            }
            state => Halt::unjudged(format!("the compiler {state}\n{shown}")),
        });
    }
    Ok(())
}

fn explain(mut halt: Halt, sources: &Sources<'_>) -> Halt {
    if sources
        .files
        .iter()
        .any(|file| file.code.contains('\u{a0}'))
    {
        halt.reason += "\nThe source holds non-breaking spaces, as code pasted from a web page does. \
            Replace them with plain spaces.";
    }
    halt
}

impl Places {
    fn expand(&self, command: &[String], sandbox: &Sandbox<'_>) -> Vec<OsString> {
        let mut words = Vec::new();
        for word in command {
            match word.as_str() {
                "{sources}" => words.extend(self.sources.iter().map(OsString::from)),
                "{main}" => words.push(self.sources[0].clone().into()),
                "{class}" => words.push(self.class.clone().into()),
                _ => words.push(
                    word.replace("{out}", &self.out.to_string_lossy())
                        .replace("{home}", &sandbox.home().to_string_lossy())
                        .replace("{support}", &sandbox.support().to_string_lossy())
                        .into(),
                ),
            }
        }
        words
    }
}
