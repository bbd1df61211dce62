//! `guess report`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::Exit;
use crate::class::{self, Folder, Gradebook, Reports, Results, assignment, changes, widely_lost};
use crate::grade::Rubric;

const EXAMPLES: &str = "\
Examples:
  guess report marks                         After editing marks/decisions.csv
  guess report marks --gradebook export.csv  Also write marks/upload.csv
  guess report marks --rubric course.ron     Mark again with other points or words
  guess report marks --remark wording        Mark again with no points for that check";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Report {
    /// The folder that `guess grade --out` wrote
    #[arg(id = "out", value_name = "DIR")]
    folder: PathBuf,

    /// Mark again by this rubric, from the stored records; no program is run
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,

    /// Take this check's points away, so that failing it is only a remark, and mark again
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    remark: Vec<String>,

    /// Undo --remark for this check
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    unremark: Vec<String>,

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
        let writer = Folder(self.folder.clone()).lock()?;
        let earlier = writer.folder.results()?;
        let marked_again = self.mark_again(&writer.folder, &earlier)?;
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

    /// The new results, if any option asks for them.
    fn mark_again(&self, folder: &Folder, earlier: &Results) -> Result<Option<Results>> {
        let rubric = match &self.rubric {
            Some(path) => Rubric {
                taught: earlier.taught.clone(),
                ..Rubric::read(path)?
            },
            None if self.remark.is_empty() && self.unremark.is_empty() => return Ok(None),
            None => earlier.stored_rubric()?,
        };
        assignment::refuse_another(folder, earlier, &rubric, || Ok(true))?;
        let records = folder.records();
        widely_lost::remark(earlier, &records, rubric, &self.remark, &self.unremark).map(Some)
    }
}
