//! `guess check`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;

use crate::program::interrupt;
use crate::transcript::{self, Board, Manner, Outcome, Runner, Spacing, Target, Transcript};
use crate::{Exit, files, parallel};

const EXAMPLES: &str = "\
Examples:
  guess check transcripts                        Each runs its @command, or our own game
  guess check game.transcript -- python3 game.py Against any program
  guess check --update game.transcript -- ./game Accept what it prints now";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// Transcripts, or folders to search for *.transcript
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Rewrite expected output that differs; comments, inputs and wildcards stay
    #[arg(long)]
    update: bool,

    /// Let --update accept a prompt in new words, and a new exit status that is not 0
    #[arg(long, requires = "update")]
    force: bool,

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

// The program that `check` and `record` talk to.
#[derive(Debug, Args)]
pub struct Subject {
    /// Leave colour codes out of what the program prints
    #[arg(long, alias = "ignore-color")]
    pub ignore_colour: bool,

    /// Run the program in the real folder, and not on a copy
    #[arg(long)]
    pub in_place: bool,

    /// The longest that one reply may take [default: 10, or the transcript's own]
    #[arg(long, value_name = "SECONDS", value_parser = transcript::seconds)]
    pub timeout: Option<Duration>,

    /// The program to run [default: the transcript's own, or our game]; it gets the play options as GUESS_* variables
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

impl Subject {
    pub fn runner(&self) -> Runner {
        Runner::new(self.command.clone(), self.timeout, self.in_place)
    }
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
        let runner = &self.subject.runner();
        let manner = Manner {
            runner,
            spacing,
            ignore_colour: self.subject.ignore_colour,
            update: self.update,
            force: self.force,
        };
        let timeout = self.subject.timeout.unwrap_or(transcript::USUAL_TIMEOUT);
        let connect = |port| Board::connect(port, timeout, self.erase_scores);
        let board = self.serial.as_deref().map(connect).transpose()?;
        let out = &mut anstream::stdout();
        let mut checks = Vec::new();
        parallel::for_each(
            &paths,
            board
                .as_ref()
                .map_or(self.jobs, |_| Some(NonZeroUsize::MIN)),
            |path| {
                transcript::Checked::run(path, &manner, |file| {
                    target(runner, board.as_ref(), path, file)
                })
            },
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
            Outcome::Passed | Outcome::Updated(_) | Outcome::Skipped(_) => Exit::Done,
            Outcome::Failed(_) => Exit::Failed,
            Outcome::Error(_) => Exit::Trouble,
        });
        Ok(exits.max().unwrap_or(Exit::Done))
    }
}

fn target<'a>(
    runner: &'a Runner,
    board: Option<&'a Board>,
    path: &Path,
    transcript: &Transcript,
) -> Result<Box<dyn Target + 'a>> {
    if let Some(board) = board {
        return Ok(Box::new(board.target(transcript)));
    }
    let restarts = transcript.sessions.len() > 1;
    let local = runner.prepare(path, &transcript.setup, transcript.version, restarts)?;
    Ok(Box::new(local))
}
