//! `guess check`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;

use crate::program::interrupt;
use crate::transcript::{self, Board, Local, Outcome, Spacing, Target, Transcript};
use crate::{Exit, files, parallel};

const EXAMPLES: &str = "\
Examples:
  guess check transcripts                        Against our own game
  guess check game.transcript -- python3 game.py Against any program
  guess check --update game.transcript -- ./game Accept what it prints now";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// Transcripts, or folders to search for *.transcript
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Rewrite expected output that differs; comments, inputs and matching wildcards stay
    #[arg(long)]
    update: bool,

    /// Ignore all differences of white space within a reply
    #[arg(long)]
    ignore_whitespace: bool,

    /// Transcripts to run at once [default: one a processor]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Print the results as JSON
    #[arg(long)]
    json: bool,

    /// Check our firmware, on a real or simulated board at this serial port
    #[arg(long, value_name = "PORT", conflicts_with_all = ["command", "jobs"])]
    serial: Option<PathBuf>,

    /// Let transcripts with @restart replace the scores stored on the board
    #[arg(long, requires = "serial")]
    erase_scores: bool,

    #[command(flatten)]
    subject: Subject,
}

/// The program that `check` and `record` talk to.
#[derive(Debug, Args)]
pub struct Subject {
    /// The longest that one reply may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,

    /// The program to run instead of our own game; it gets the play options as GUESS_* variables
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds above 0")
}

impl Check {
    pub fn run(self) -> Result<Exit> {
        interrupt::catch()?;
        let paths = transcript::find(&self.paths)?;
        let spacing = if self.ignore_whitespace {
            Spacing::Ignored
        } else {
            Spacing::Exact
        };
        let connect = |port| Board::connect(port, self.subject.timeout, self.erase_scores);
        let board = self.serial.as_deref().map(connect).transpose()?;
        let target = |file: &Transcript| self.target(board.as_ref(), file);
        let out = &mut anstream::stdout();
        let mut checks = Vec::new();
        parallel::for_each(
            &paths,
            board
                .as_ref()
                .map_or(self.jobs, |_| Some(NonZeroUsize::MIN)),
            |path| transcript::Checked::run(path, spacing, self.update, target),
            |check| {
                if !self.json {
                    transcript::write_text(&check, out)?;
                }
                checks.push(check);
                Ok(())
            },
        )?;
        if let Some(path) = &self.junit {
            files::replace(path, transcript::write_junit(&checks)?.as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        if self.json {
            transcript::write_json(&checks, out)?;
        } else {
            transcript::write_summary(&checks, out)?;
        }
        let exits = checks.iter().map(|check| match check.outcome {
            Outcome::Passed | Outcome::Updated | Outcome::Skipped(_) => Exit::Done,
            Outcome::Failed(_) => Exit::Failed,
            Outcome::Error(_) => Exit::Trouble,
        });
        Ok(exits.max().unwrap_or(Exit::Done))
    }

    fn target<'a>(
        &'a self,
        board: Option<&'a Board>,
        transcript: &Transcript,
    ) -> Result<Box<dyn Target + 'a>> {
        if let Some(board) = board {
            return Ok(Box::new(board.target(transcript)));
        }
        let Subject { timeout, command } = &self.subject;
        let restarts = transcript.sessions.len() > 1;
        Ok(Box::new(Local::new(command, *timeout, restarts)?))
    }
}
