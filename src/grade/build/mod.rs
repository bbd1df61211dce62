//! From what a student handed in to a program that we can start, confined.

mod java;
mod language;
mod recipe;
mod sandbox;
mod sketch;
mod sources;
mod support;
mod toolchain;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use language::{Language, lacks_something};
pub use sources::Sources;

use super::halt::Halt;
use super::rubric::Rubric;
use super::steer::Steering;
use crate::program::{Process, Protections};
use recipe::Recipe;
use sandbox::Sandbox;
use support::Support;
use toolchain::Toolchains;

/// What all the submissions of a run share.
pub struct Workshop {
    languages: Vec<Language>,
    toolchains: Toolchains,
    support: Support,
    pub protections: Protections,
}

impl Workshop {
    pub fn new(rubric: &Rubric, private: &[PathBuf]) -> Result<Self> {
        Ok(Self {
            languages: [rubric.languages.clone(), Language::built_in()].concat(),
            toolchains: Toolchains::new(private),
            support: Support::new().context("cannot fill a temporary folder")?,
            protections: Protections::available(),
        })
    }

    /// Copies a submission and finds the program in it.
    pub fn receive(&self, submission: &Path) -> Result<(Sandbox<'_>, Sources<'_>)> {
        let sandbox = Sandbox::new(self)?;
        let names = sources::copy(submission, &sandbox.copy())?;
        let sources = sources::find(&sandbox.copy(), &names, &self.languages)?;
        Ok((sandbox, sources))
    }
}

/// A program that is ready to start.
pub struct Built<'a> {
    sandbox: Sandbox<'a>,
    rubric: &'a Rubric,
    recipe: Recipe,
    /// What the program's folder held before it first ran.
    original: Vec<PathBuf>,
}

impl<'a> Built<'a> {
    pub fn new(
        mut sandbox: Sandbox<'a>,
        sources: &Sources<'_>,
        rubric: &'a Rubric,
    ) -> Result<Self, Halt> {
        sandbox.equip(sources.language)?;
        let recipe = recipe::build(&mut sandbox, sources, rubric)?;
        let original = entries(&recipe.folder)?;
        Ok(Self {
            sandbox,
            rubric,
            recipe,
            original,
        })
    }

    /// Starts the program with whatever it saved in earlier runs.
    pub fn restart(&self, steering: &Steering) -> io::Result<Process> {
        let command = match &self.recipe.steered_run {
            Some(command) if steering.chooses() => command,
            _ => &self.recipe.run,
        };
        let mut launch =
            self.sandbox
                .launch(command, &self.recipe.folder, self.rubric.limits.for_play());
        if let Some(confinement) = &mut launch.confinement {
            confinement.file_size = self.rubric.limits.file_bytes();
        }
        self.sandbox.steer(&mut launch, steering);
        Process::start(&launch)
    }

    /// Starts the program as if for the first time.
    pub fn start(&self, steering: &Steering) -> io::Result<Process> {
        let saved = entries(&self.sandbox.home())?
            .into_iter()
            .chain(entries(&self.recipe.folder)?);
        for path in saved.filter(|path| !self.original.contains(path)) {
            fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
        }
        self.restart(steering)
    }

    /// The text less the paths of our temporary folders, which mean nothing to a student.
    pub fn tidy(&self, text: &str) -> String {
        self.sandbox.tidy(text)
    }
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}
