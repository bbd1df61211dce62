//! `guess rubric`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;

use crate::{Exit, grade};

#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  guess rubric free > course.ron\n  guess rubric --lexicon english > dutch.ron"
)]
pub struct Rubric {
    /// The assignment
    #[arg(value_parser = grade::Rubric::names(), ignore_case = true, required_unless_present = "lexicon")]
    name: Option<String>,
    /// Print what the words of a language mean instead, to start another language from
    #[arg(long, value_name = "LANGUAGE", value_parser = grade::LEXICONS.map(|(name, _)| name), ignore_case = true, conflicts_with = "name")]
    lexicon: Option<String>,
}

impl Rubric {
    pub fn run(self) -> Result<Exit> {
        let language = self.lexicon.unwrap_or_default().to_lowercase();
        let text = match grade::LEXICONS.iter().find(|(name, _)| *name == language) {
            Some(&(_, text)) => text.into(),
            None => grade::Rubric::built_in(&self.name.unwrap_or_default())?.text,
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(Exit::Done)
    }
}
