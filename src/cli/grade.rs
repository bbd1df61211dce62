//! `guess grade`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::grade::{Grader, Rubric, report};
use crate::program::interrupt;
use crate::{Exit, parallel};

const EXAMPLES: &str = "\
Examples:
  guess grade game.c --assignment csc100      Check one program
  guess grade a.py b.js --rubric course.ron   Grade several by your own rubric";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A student's program: a source file, a folder or an executable
    #[arg(required = true, value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,

    #[command(flatten)]
    rubric: RubricChoice,

    /// Submissions to grade at once [default: one a processor]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Print the marks as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Debug, Args)]
#[group(required = true, multiple = false)]
pub struct RubricChoice {
    /// Grade by a built-in rubric
    #[arg(long, value_name = "NAME", value_parser = Rubric::names(), ignore_case = true)]
    assignment: Option<String>,

    /// Grade by your own rubric; start one with guess rubric
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
}

impl RubricChoice {
    pub fn load(&self) -> Result<Rubric> {
        match &self.rubric {
            Some(path) => Rubric::read(path),
            None => Rubric::built_in(self.assignment.as_deref().unwrap_or_default()),
        }
    }
}

impl Grade {
    pub fn run(self) -> Result<Exit> {
        interrupt::catch()?;
        let rubric = self.rubric.load()?;
        let mut named = Vec::new();
        for path in &self.submissions {
            let real = path
                .canonicalize()
                .with_context(|| format!("cannot read {}", path.display()))?;
            let name = path.file_name().or(real.file_name()).unwrap_or_default();
            named.push((name.to_string_lossy().into_owned(), path));
        }
        let grader = Grader::new(rubric, &self.submissions)?;
        report::tell_protections(grader.protections);
        let out = &mut anstream::stdout();
        let mut all = Vec::new();
        parallel::for_each(
            &named,
            self.jobs,
            |(name, path)| grader.grade(name, path),
            |marks| {
                if !self.json {
                    out.write_all(if all.is_empty() { b"" } else { b"\n" })?;
                    report::write_text(&marks, out)?;
                }
                all.push(marks);
                Ok(())
            },
        )?;
        if self.json {
            report::write_json(&all, grader.protections, out)?;
        }
        Ok(Exit::Done)
    }
}
