//! `guess report`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::Exit;
use crate::class::{self, Gradebook, Out};
use crate::grade::Rubric;

const EXAMPLES: &str = "\
Examples:
  guess report marks                         After editing marks/decisions.csv
  guess report marks --gradebook export.csv  Also write marks/upload.csv
  guess report marks --rubric course.ron     Mark again with other points or words";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Report {
    /// The folder that `guess grade --out` wrote
    #[arg(id = "out", value_name = "DIR")]
    folder: PathBuf,

    /// Mark again by this rubric, from the stored records; no program is run
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,

    #[command(flatten)]
    upload: Upload,
}

/// The gradebook that `grade` and `report` fill in.
#[derive(Debug, Args)]
pub struct Upload {
    /// Your exported Canvas gradebook or Moodle worksheet, to fill in as DIR/upload.csv
    #[arg(long, value_name = "FILE", requires = "out")]
    pub gradebook: Option<PathBuf>,

    /// The gradebook's column for these marks, if it has several assignments
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
}

impl Upload {
    pub fn read(&self) -> Result<Option<Gradebook>> {
        let path = self.gradebook.as_deref();
        path.map(|path| Gradebook::read(path, self.column.as_deref()))
            .transpose()
    }
}

impl Report {
    pub fn run(self) -> Result<Exit> {
        let out = Out::new(&self.folder, self.upload.read()?);
        let (mut results, mut changes) = (out.results()?, None);
        if let Some(path) = &self.rubric {
            changes = Some(class::mark_again(
                &mut results,
                &out.records(),
                &Rubric::read(path)?,
            )?);
            out.save(&results)?;
        }
        out.report(&results, |rows| {
            let stdout = &mut anstream::stdout();
            class::write_list(rows, stdout)?;
            if let Some(changes) = changes {
                writeln!(stdout, "\nMarks that the rubric changed: {}", changes.len())?;
                changes
                    .iter()
                    .try_for_each(|change| writeln!(stdout, "  {change}"))?;
            }
            Ok(())
        })?;
        class::tell_remedies(&results);
        Ok(Exit::Done)
    }
}
