//! From what a student handed in to a program that we can start, confined.

mod complaint;
mod data;
mod error;
mod job;
mod languages;
mod linking;
mod listing;
mod sandbox;
mod snapshot;
mod sources;
mod support;
mod toolchain;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
pub use error::{BuildError, Lack};
pub use languages::installable;
pub use listing::{ListedFile, Listing};

use super::language::Language;
use crate::chance::Shims;
use crate::files;
use crate::program::{Launch, Limits, Protections, interrupt};
use crate::scores::StoredMode;
use complaint::Complaint;
use job::Job;
use languages::Recipe;
use sandbox::Sandbox;
use snapshot::Snapshot;
use sources::Sources;
use support::Support;
use toolchain::Toolchains;

/// What all the submissions of a run share.
pub struct Builder {
    pub protections: Protections,
    languages: Vec<Language>,
    toolchains: Toolchains,
    support: Support,
    shims: Shims,
}

impl Builder {
    /// `languages` come before the built-in ones. No program may read what lies under `private`.
    pub fn new(languages: &[Language], private: &[PathBuf]) -> Result<Self> {
        let unfilled = "cannot fill a temporary folder";
        Ok(Self {
            protections: Protections::available().context("cannot run programs on this system")?,
            languages: languages::all(languages),
            toolchains: Toolchains::new(private),
            support: Support::new(languages::files()).context(unfilled)?,
            shims: Shims::new().context(unfilled)?,
        })
    }

    /// Where the tools of the language with this name are.
    pub fn tools(&self, language: &str) -> Vec<PathBuf> {
        let languages = self.languages.iter().filter(|known| known.name == language);
        let tools = languages.flat_map(|language| {
            let recipe = languages::recipe(language);
            (language.all_tools())
                .filter_map(|name| self.toolchains.find(name, recipe.whereabouts(name)))
        });
        tools.map(|tool| tool.path).collect()
    }

    /// Whether a file is named as a source in any language.
    pub fn is_source(&self, file: &Path) -> bool {
        (self.languages.iter()).any(|language| language.has_extension(file))
    }

    /// Copies a submission and finds the program in it.
    pub fn receive(&self, submission: &Path) -> Result<Received<'_>> {
        let sandbox = Sandbox::new(&self.toolchains, &self.support, self.protections)?;
        let names = files::copy_tree(submission, &sandbox.copy(), interrupt::check)?;
        Ok(Received {
            sources: sources::find(&sandbox.copy(), &names, &self.languages)?,
            sandbox,
            shims: &self.shims,
        })
    }
}

/// A program that has been found, and not yet built.
pub struct Received<'a> {
    sandbox: Sandbox<'a>,
    sources: Sources<'a>,
    shims: &'a Shims,
}

impl<'a> Received<'a> {
    pub fn language(&self) -> &str {
        &self.sources.language.name
    }

    /// All the source, less its comments. An executable has none.
    pub fn code(&self) -> Option<String> {
        (!self.sources.language.is_executable()).then(|| self.sources.all_code())
    }

    /// The name of each file in that, as it was handed in, and its number of lines.
    pub fn files(&self) -> Vec<(String, usize)> {
        let all = self.sources.all();
        Vec::from_iter(all.map(|file| {
            (
                file.name.to_string_lossy().into(),
                file.code.split('\n').count(),
            )
        }))
    }

    /// The file that starts the program, relative to the submission.
    pub fn main(&self) -> &Path {
        &self.sources.files[0].path
    }

    /// Other files that could just as well have been the program.
    pub fn rivals(&self) -> &[PathBuf] {
        &self.sources.rivals
    }

    /// If the program is `guess` itself, it will play in `mode`. The folders of `libraries` that it
    /// could use are noted even if it does not build.
    pub fn build(
        mut self,
        mode: Option<StoredMode>,
        libraries: &mut Vec<PathBuf>,
    ) -> Result<Built<'a>, BuildError> {
        let language = self.sources.language;
        let recipe = languages::recipe(language);
        for name in language.all_tools() {
            if !self.sandbox.add_tool(name, recipe.whereabouts(name)) {
                let lack = Lack::of_tool(name, &language.name, recipe.packages);
                return Err(BuildError::Lacks(lack));
            }
        }
        self.sandbox.add_libraries(&language.readable);

        let mut job = Job::new(&mut self.sandbox, &self.sources, self.shims, recipe.lack);
        job.is_built_in = languages::is_built_in(language);
        let made = (recipe.build)(&mut job);
        libraries.clone_from(&job.sandbox.libraries);
        made?;
        data::bring_within_reach(&job)?;
        let mut command = job.expand(&job.run);
        if let Some(mode) = mode.filter(|_| is_guess_itself(&job.files[0])) {
            command.extend(["--mode".into(), String::from(mode).into()]);
        }
        let preload_trouble = (self.shims.trouble())
            .or_else(|| linking::preload_trouble(command.first()?.as_ref()))
            .filter(|_| recipe.needs_preload);
        Ok(Built {
            shim_trouble: job.shim_trouble.or(preload_trouble.map(String::from)),
            folder: job.folder,
            snapshot: Snapshot::take(self.sandbox.root())?,
            sandbox: self.sandbox,
            sources: self.sources,
            shims: self.shims,
            recipe,
            command,
        })
    }
}

/// A program that is ready to start.
pub struct Built<'a> {
    sandbox: Sandbox<'a>,
    sources: Sources<'a>,
    snapshot: Snapshot,
    pub(super) shims: &'a Shims,
    recipe: &'static Recipe,
    folder: PathBuf,
    command: Vec<OsString>,
    shim_trouble: Option<String>,
}

impl Built<'_> {
    /// What this machine lacks, if that is why the program crashed with this output.
    pub fn lack(&self, output: &str) -> Option<Lack> {
        let complaint = Complaint {
            output,
            sources: &self.sources,
            sandbox: &self.sandbox,
        };
        (self.recipe.lack)(&complaint).or_else(|| complaint.lack_at_run_time())
    }

    /// A sentence, if a shim for this program could not be built or cannot reach it.
    pub fn shim_trouble(&self) -> Option<&str> {
        self.shim_trouble.as_deref()
    }

    /// Puts the program's folders back as the build left them.
    pub(super) fn restore(&self) -> io::Result<()> {
        self.snapshot.restore(self.sandbox.root())
    }

    pub(super) fn launch(&self, limits: Limits, file_bytes: u64) -> Launch {
        self.sandbox
            .launch(&self.command, &self.folder, limits, file_bytes)
    }

    /// Output less the paths of our temporary folders.
    pub(super) fn tidy(&self, output: &[u8]) -> Vec<u8> {
        self.sandbox.tidy(output, &[self.shims.path()])
    }
}

fn is_guess_itself(program: &Path) -> bool {
    let len = |path: &Path| path.metadata().map(|file| file.len()).ok();
    let us = Path::new("/proc/self/exe");
    len(program) == len(us) && fs::read(program).ok() == fs::read(us).ok()
}
