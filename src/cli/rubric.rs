//! `guess rubric`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;

use crate::{Exit, grade};

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  guess rubric free > course.ron")]
pub struct Rubric {
    /// The assignment
    #[arg(value_parser = grade::Rubric::names(), ignore_case = true)]
    name: String,
}

impl Rubric {
    pub fn run(self) -> Result<Exit> {
        io::stdout().write_all(grade::Rubric::built_in(&self.name)?.text.as_bytes())?;
        Ok(Exit::Done)
    }
}
