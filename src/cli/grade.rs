//! `guess grade`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::report::Upload;
use crate::Exit;
use crate::class::{self, Class, Out, Records, Results, Row};
use crate::grade::{Grader, Rubric, report};
use crate::program::interrupt;

const EXAMPLES: &str = "\
Examples:
  guess grade game.c --assignment csc100      Check one program
  guess grade a.py b.js --rubric course.ron   Grade several by your own rubric
  guess grade --class submissions.zip --assignment csc100 --out marks";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A student's program: a source file, a folder, a zip or an executable
    #[arg(required_unless_present = "class", value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,

    /// A whole class: the zip from Canvas or Moodle, or a folder with an entry for each student
    #[arg(long, value_name = "FOLDER_OR_ZIP", conflicts_with = "submissions")]
    class: Option<PathBuf>,

    #[command(flatten)]
    rubric: RubricChoice,

    /// Write a report, a spreadsheet and each student's feedback into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    #[command(flatten)]
    upload: Upload,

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
    pub rubric: Option<PathBuf>,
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
        let class = match &self.class {
            Some(path) => {
                let ours = [&self.out, &self.rubric.rubric, &self.upload.gradebook];
                Class::open(path, ours.into_iter().flatten())?
            }
            None => Class::of(&self.submissions)?,
        };
        let gradebook = self.upload.read()?;
        let out = self.out.as_ref().map(|folder| Out::new(folder, gradebook));
        let staging = out.as_ref().map(Out::prepare).transpose()?;
        let records = staging.as_ref().map(|folder| Records(folder.path().into()));

        let private = [&self.class, &self.out, &self.upload.gradebook];
        let private = private.into_iter().flatten().chain(&self.submissions);
        let grader = Grader::new(rubric, &private.cloned().collect::<Vec<_>>())?;
        report::tell_protections(grader.protections);

        // With no list to follow, each student's feedback is printed as it comes.
        let lists = self.class.is_some() || out.is_some();
        let stdout = &mut anstream::stdout();
        let mut gap = "";
        let students = class::grade(&class, &grader, self.jobs, records.as_ref(), |marks| {
            if !lists && !self.json {
                write!(stdout, "{}", std::mem::replace(&mut gap, "\n"))?;
                report::write_text(marks, stdout)?;
            }
            Ok(())
        })?;

        let results = Results::new(grader.rubric.title.clone(), grader.protections, students);
        let mut show = |rows: &[Row]| {
            if self.json {
                let marks: Vec<_> = rows.iter().map(|row| row.student.marks.clone()).collect();
                report::write_json(&marks, grader.protections, stdout)?;
            } else if lists {
                class::write_list(rows, stdout)?;
            }
            Ok(())
        };
        match out.zip(records) {
            Some((out, records)) => {
                out.records().take_from(&records, &results.submissions)?;
                out.save(&results)?;
                out.report(&results, show)?;
            }
            None => show(&results.rows())?,
        }
        class::tell_remedies(&results);
        Ok(Exit::Done)
    }
}
