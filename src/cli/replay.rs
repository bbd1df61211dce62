//! `guess replay`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::unconfined::Unconfined;
use crate::class::Folder;
use crate::grade::{self, report};
use crate::program::interrupt;
use crate::{Exit, printable};

const EXAMPLES: &str = "\
Example:
  guess replay marks student-02 hint-threshold

Exit status:
  0 it went as recorded; 1 it did not; 2 it could not be run";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Replay {
    /// The folder that `guess grade --out` wrote
    #[arg(value_name = "MARKS")]
    folder: PathBuf,

    /// As in the student column of grades.csv, or the ID where two share a name
    student: String,

    /// The check's id, such as hint-direction
    check: String,

    #[command(flatten)]
    unconfined: Unconfined,
}

impl Replay {
    pub fn run(self) -> Result<Exit> {
        interrupt::catch()?;
        let out = Folder(self.folder.clone());
        let results = out.results()?;
        let student = results.find(&self.student)?;
        let (record, source) = out.records().load(student)?;
        let [asked, judged] = grade::find_check(&student.findings, &self.check)?;
        self.unconfined.check()?;
        let replayed = grade::replay(&record, &source, judged, std::slice::from_ref(&self.folder));
        interrupt::check()?;
        let replayed = replayed?;
        let stdout = &mut anstream::stdout();
        writeln!(stdout, "{}", printable::line(student.label()))?;
        for judged in [asked]
            .into_iter()
            .chain((asked.id != judged.id).then_some(judged))
        {
            let mut check = grade::mark_of(&record, judged, &student.marks);
            if judged.finding.shown().is_some() {
                (check.evidence, check.wrong) = replayed.evidence.clone();
            }
            report::write_check(&check, stdout)?;
        }
        let Some(difference) = replayed.difference else {
            writeln!(stdout, "It went as recorded.")?;
            return Ok(Exit::Done);
        };
        writeln!(
            stdout,
            "It did not go as recorded: {}",
            printable::lines(difference)
        )?;
        Ok(Exit::Failed)
    }
}
