//! `guess report`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::Exit;
use crate::class::{self, Folder, Gradebook, Reports, changes};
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

// The gradebook that `grade`, `report` and `review` fill in.
#[derive(Debug, Args)]
pub struct Upload {
    /// Your course site's exported gradebook, to fill in as DIR/upload.csv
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
        let gradebook = self.upload.read()?;
        let writer = Folder(self.folder).lock()?;
        let earlier = writer.folder.results()?;
        let marked_again = self.rubric.map(|path| {
            let mut rubric = Rubric::read(&path)?;
            rubric.taught = earlier.taught.clone();
            earlier.marked_again(&writer.folder.records(), &rubric)
        });
        let marked_again = marked_again.transpose()?;
        let reports = match &marked_again {
            Some(results) => {
                Reports::replace(&writer, Some(&earlier), results, gradebook.as_ref())?
            }
            None => Reports::refresh(&writer, &earlier, gradebook.as_ref())?,
        };

        let stdout = &mut anstream::stdout();
        class::write_list(&reports.rows, stdout)?;
        if let Some(results) = &marked_again {
            let changes = changes::marks(&earlier, results);
            writeln!(stdout, "\nMarks that the rubric changed: {}", changes.len())?;
            for change in changes {
                writeln!(stdout, "  {change}")?;
            }
        }
        reports.tell();
        class::tell_remedies(marked_again.as_ref().unwrap_or(&earlier));
        Ok(Exit::Done)
    }
}
