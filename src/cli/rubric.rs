//! `guess rubric`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, Args};

use super::handout;
use crate::grade::{Choices, Handout};
use crate::program::interrupt;
use crate::{Exit, class, grade, printable};

const EXAMPLES: &str = "\
Examples:
  guess rubric --from solution.py > course.ron
  guess rubric --from solution.py --require text-input,goodbye --any-range > course.ron
  guess rubric --from convert.py ice.txt steam.txt > convert.ron
  guess rubric free > course.ron
  guess rubric --lexicon english > dutch.ron";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("source").args(["name", "from", "lexicon"]).required(true))]
pub struct Rubric {
    /// A built-in assignment
    #[arg(value_parser = grade::Rubric::names(), ignore_case = true)]
    name: Option<String>,
    /// Play your own solution, and make the rubric from what it does. Files after it are test cases: the lines to type, or transcripts
    #[arg(long, value_names = ["SOLUTION", "CASE"], num_args = 1..)]
    from: Vec<PathBuf>,
    /// The extras that your handout asks for, such as text-input or wording, or all. With this or an --any flag, no questions are asked
    #[arg(long, value_name = "ID,..", value_delimiter = ',', conflicts_with_all = ["name", "lexicon"])]
    require: Vec<String>,
    /// Students may choose their own range
    #[arg(long, conflicts_with_all = ["name", "lexicon"])]
    any_range: bool,
    /// Students may limit the guesses as they choose
    #[arg(long, conflicts_with_all = ["name", "lexicon"])]
    any_limit: bool,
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
                let is_told = !self.require.is_empty() || self.any_range || self.any_limit;
                let ask = |choices: &Choices| match !is_told
                    && io::stdin().is_terminal()
                    && io::stderr().is_terminal()
                {
                    true => handout::ask(choices),
                    false => Ok(Handout {
                        requires: self.require,
                        allows_any_range: self.any_range,
                        allows_any_limit: self.any_limit,
                    }),
                };
                let made = class::with_unpacked(model, |name, source| {
                    printable::tell(format_args!("Playing {name}, which may take a minute."));
                    grade::rubric_from(name, source, samples, ask)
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
