//! `guess rubric`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::program::interrupt;
use crate::{Exit, class, grade, printable};

const EXAMPLES: &str = "\
Examples:
  guess rubric --from solution.py > course.ron
  guess rubric --from nim.c won.transcript lost.transcript > nim.ron
  guess rubric free > course.ron
  guess rubric --lexicon english > dutch.ron";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[group(required = true, multiple = false)]
pub struct Rubric {
    /// A built-in assignment
    #[arg(value_parser = grade::Rubric::names(), ignore_case = true)]
    name: Option<String>,
    /// Play your own solution, and make the rubric from what it does. Sample runs after it become rules too
    #[arg(long, value_names = ["MODEL", "TRANSCRIPT"], num_args = 1..)]
    from: Vec<PathBuf>,
    /// Print what the words of a language mean instead, to start another language from
    #[arg(long, value_name = "LANGUAGE", value_parser = grade::LEXICONS.map(|(name, _)| name), ignore_case = true)]
    lexicon: Option<String>,
}

impl Rubric {
    pub fn run(self) -> Result<Exit> {
        let language = self.lexicon.unwrap_or_default().to_lowercase();
        let lexicon = grade::LEXICONS.iter().find(|(name, _)| *name == language);
        let text = match (lexicon, self.from.split_first()) {
            (Some(&(_, text)), _) => text.into(),
            (None, Some((model, samples))) => {
                interrupt::catch()?;
                let made = class::with_unpacked(model, |name, source| {
                    printable::tell(format_args!("Playing {name}, which may take a minute."));
                    grade::rubric_from(name, source, samples)
                })?;
                grade::report::tell_protections(made.protections);
                made.found
                    .iter()
                    .for_each(|found| printable::tell(printable::lines(found)));
                made.warnings
                    .iter()
                    .for_each(|warning| printable::complain("warning", warning));
                made.text
            }
            (None, None) => grade::Rubric::built_in(&self.name.unwrap_or_default())?.text,
        };
        io::stdout().write_all(text.as_bytes())?;
        Ok(Exit::Done)
    }
}
