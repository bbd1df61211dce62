//! `guess grade`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use super::build_server::BuildServer;
use super::report::Upload;
use super::unconfined::Unconfined;
use crate::class::{
    self, Class, Folder, Reports, Results, Row, Run, Student, assignment, changes, sort_key,
};
use crate::grade::{Grader, Rubric, play_by_hand, report};
use crate::program::interrupt;
use crate::{Exit, printable};

const EXAMPLES: &str = "\
Examples:
  guess grade game.py                         Check a guessing game
  guess grade game.py --play winning          Play the game that lost that check
  guess grade game.c --assignment csc100      Check it against a handout
  guess grade a.py b.js --rubric course.ron   Grade several by your own rubric
  guess grade . --assignment csc100 --fail-under 100 --junit marks.xml
  guess grade --class submissions.zip --assignment csc100 --out marks
  guess grade --class late --assignment csc100 --out marks --add";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A student's program: a source file, a folder, a zip or an executable
    #[arg(required_unless_present = "class", value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,

    /// A whole class: a course site's download, or a folder with an entry for each student
    #[arg(
        long,
        value_name = "FOLDER_OR_ZIP",
        conflicts_with = "submissions",
        requires = "RubricChoice"
    )]
    class: Option<PathBuf>,

    #[command(flatten)]
    rubric: RubricChoice,

    /// Write a report, a spreadsheet and each student's feedback into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Keep the students who are already in DIR, and replace only those who hand in again
    #[arg(long, requires = "out")]
    add: bool,

    /// Move the marks that are in DIR, and your decisions, to DIR/replaced-N, and start afresh
    #[arg(long, requires = "out", conflicts_with = "add")]
    replace: bool,

    #[command(flatten)]
    upload: Upload,

    #[command(flatten)]
    build_server: BuildServer,

    #[command(flatten)]
    unconfined: Unconfined,

    /// Submissions to grade at once [default: one a processor]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Print the marks as JSON
    #[arg(long)]
    json: bool,

    /// Play by hand the game that shows this check, with the same secrets
    #[arg(long, value_name = "CHECK", conflicts_with_all = ["class", "out", "json", "BuildServer"])]
    play: Option<String>,
}

#[derive(Debug, Args)]
#[group(multiple = false)]
pub struct RubricChoice {
    /// Grade by a built-in rubric [default: free]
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
            None => Rubric::built_in(self.assignment.as_deref().unwrap_or("free")),
        }
    }

    pub fn is_made(&self) -> bool {
        self.rubric.is_some() || self.assignment.is_some()
    }

    /// The command that grades this submission by the same rubric.
    fn command(&self, submission: &Path) -> String {
        let rubric = self
            .rubric
            .iter()
            .flat_map(|path| ["--rubric".into(), path.to_string_lossy()]);
        let assignment = self
            .assignment
            .iter()
            .flat_map(|name| ["--assignment".into(), name.into()]);
        let words = Vec::from_iter(
            [submission.to_string_lossy()]
                .into_iter()
                .chain(rubric)
                .chain(assignment),
        );
        format!(
            "guess grade {}",
            shlex::try_join(words.iter().map(|word| &**word)).unwrap_or_default()
        )
    }
}

/// For output that has no place for the rows that a person marks.
pub fn tell_manual(rubric: &Rubric) {
    let points: usize = rubric
        .manual
        .iter()
        .map(|row| usize::from(row.points))
        .sum();
    if points > 0 {
        let points = printable::counted(points, "point");
        printable::tell(format_args!(
            "That leaves out the rubric's {points} for marking by hand."
        ));
    }
}

impl Grade {
    pub fn run(self) -> Result<Exit> {
        interrupt::catch()?;
        let rubric = self.rubric.load()?;
        self.unconfined.check()?;
        if let Some(check) = &self.play {
            ensure!(self.submissions.len() == 1, "--play takes one program");
            let grader = self.grader(rubric)?;
            class::with_unpacked(&self.submissions[0], |_, source| {
                play_by_hand(&grader, source, check)
            })?;
            return Ok(Exit::Done);
        } else if !self.rubric.is_made() {
            printable::tell("Grading as --assignment free: any guessing game, on what it offers.");
        }
        let exit = match self.out.clone() {
            Some(out) => self.grade_into(&Folder(out), rubric),
            None => self.grade_only(rubric),
        };
        // As mere text, a closed pipe is an error like any other, and cannot pass for full marks.
        exit.map_err(|error| match self.build_server.is_waiting() {
            true => anyhow!("{error:#}"),
            false => error,
        })
    }

    fn grade_only(&self, rubric: Rubric) -> Result<Exit> {
        let (class, grader) = (self.class(&[])?, self.grader(rubric)?);
        // With no list to follow, each student's feedback is printed as it comes.
        let is_listed = self.class.is_some() || self.json;
        let (stdout, mut gap) = (&mut anstream::stdout(), "");
        let mut paths = self.submissions.iter();
        let students = Run::new(&grader, None, None).grade(&class, self.jobs, |marks| {
            if let Some(path) = paths.next().filter(|_| !is_listed) {
                write!(stdout, "{}", std::mem::replace(&mut gap, "\n"))?;
                report::write_text(marks, &self.rubric.command(path), stdout)?;
            }
            Ok(())
        })?;
        let mut results = Results::new(&grader.rubric, grader.protections, students);
        results.manual.clear();
        let rows = Row::all(&results);
        if is_listed {
            self.list(&rows, &grader)?;
        }
        tell_manual(&grader.rubric);
        class::tell_remedies(&results);
        self.build_server.answer(&results, &rows, &self.submissions)
    }

    fn grade_into(&self, folder: &Folder, mut rubric: Rubric) -> Result<Exit> {
        let gradebook = self.upload.read()?;
        // The folder is not made for a class that cannot be read.
        let fresh = (!self.add).then(|| self.class(&[])).transpose()?;
        let writer = if self.add {
            folder.lock()
        } else {
            folder.create()
        }?;
        let earlier = (!self.replace).then(|| folder.results_if_any());
        let earlier = earlier.transpose()?.flatten();
        ensure!(
            !self.add || earlier.is_some(),
            "{} holds no marks to add to; leave out --add",
            folder.0.display()
        );
        let known = earlier
            .as_ref()
            .map_or(&[][..], |earlier| &earlier.submissions);
        let class = fresh.map_or_else(|| self.class(known), Ok)?;
        let mut absent = changes::absent(known, &class);
        if let Some(earlier) = &earlier {
            assignment::refuse_another(folder, earlier, &rubric, || {
                let [same, _] = changes::same_and_changed(known, &class)?;
                Ok(same.len() * 2 > class.hand_ins.len())
            })?;
            if !self.add {
                changes::refuse_losses(folder, known, &class)?;
            }
            rubric.taught = earlier.taught.clone();
            rubric = earlier.amended(rubric)?;
            if !earlier.is_marked_by(&rubric) {
                class::mark_again(&mut absent, earlier, &folder.records(), &rubric)?;
            }
        }

        let grader = self.grader(rubric)?;
        if self.replace
            && let Some(aside) = writer.set_aside()?
        {
            printable::tell(format_args!(
                "The earlier marks are now in {}.",
                aside.display()
            ));
        }
        // What would fail after the grading should fail before it.
        folder.decisions()?;
        let gradebook = gradebook.map_or_else(|| folder.gradebook(), |given| Ok(Some(given)))?;
        let records = writer.records()?;
        let run = Run::new(&grader, Some(&records), earlier.as_ref());
        let graded = run.grade(&class, self.jobs, |_| Ok(()))?;
        let mut students = graded.clone();
        if self.add {
            students.append(&mut absent);
            students.sort_by_cached_key(|student| (sort_key(&student.marks.name), student.label()));
        }
        let results = match &earlier {
            Some(earlier) => earlier.followed_by(&grader.rubric, grader.protections, students),
            None => Results::new(&grader.rubric, grader.protections, students),
        };
        let reports = Reports::replace(&writer, earlier.as_ref(), &results, gradebook.as_ref())?;
        self.list(&reports.rows, &grader)?;
        match &earlier {
            Some(earlier) if self.add => changes::tell_added(earlier, &graded, &results),
            Some(earlier) => changes::tell_marks(earlier, &results),
            None => {}
        }
        reports.tell();
        class::tell_remedies(&results);
        self.build_server
            .answer(&results, &reports.rows, &self.submissions)
    }

    /// `known` are those whom it is added to.
    fn class(&self, known: &[Student]) -> Result<Class> {
        let ours = [
            &self.out,
            &self.rubric.rubric,
            &self.upload.gradebook,
            &self.build_server.junit,
        ];
        match &self.class {
            Some(path) => Class::open(path, ours.into_iter().flatten(), known),
            None => Class::of(&self.submissions, known),
        }
    }

    fn grader(&self, rubric: Rubric) -> Result<Grader> {
        let private = [&self.class, &self.out, &self.upload.gradebook];
        let private = private.into_iter().flatten().chain(&self.submissions);
        let grader = Grader::new(rubric, &private.cloned().collect::<Vec<_>>())?;
        report::tell_protections(grader.protections);
        Ok(grader)
    }

    fn list(&self, rows: &[Row], grader: &Grader) -> Result<()> {
        let stdout = &mut anstream::stdout();
        if !self.json {
            return Ok(class::write_list(rows, stdout)?);
        }
        let marks: Vec<_> = rows.iter().map(|row| row.student.marks.clone()).collect();
        Ok(report::write_json(&marks, grader.protections, stdout)?)
    }
}
