//! The command line, a file for each command.

#[cfg(target_os = "linux")]
mod build_server;
#[cfg(target_os = "linux")]
mod check;
#[cfg(target_os = "linux")]
mod grade;
#[cfg(target_os = "linux")]
mod gradescope;
#[cfg(target_os = "linux")]
mod handout;
mod manual;
mod play;
#[cfg(target_os = "linux")]
mod record;
#[cfg(target_os = "linux")]
mod replay;
#[cfg(target_os = "linux")]
mod report;
#[cfg(target_os = "linux")]
mod review;
#[cfg(target_os = "linux")]
mod rubric;
mod scores;
#[cfg(target_os = "linux")]
mod unconfined;
#[cfg(not(target_os = "linux"))]
mod without_linux;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::Exit;

const EXAMPLES: &str = "\
Examples:
  guess                                 Play the CSC100 game
  guess --mode range --min 1 --max 50   Play with log2(50) chances
  echo 50 25 34 | guess --seed 713483   Pipe answers in; a seed fixes the secrets
  guess check transcripts -- ./a.out    Check a program against golden transcripts
  guess grade game.py                   Check your own game by playing it

To grade a class:
  guess rubric --from solution.py > course.ron
  guess grade --class submissions.zip --rubric course.ron --out marks
  guess review marks

Exit status:
  0 done; 1 a transcript differed, a score was not saved or a mark is under
  --fail-under; 2 bad usage, or something could not be read or run;
  130 Ctrl-C";

/// Play, test and grade the number-guessing game
#[derive(Debug, Parser)]
#[command(name = "guess", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(flatten)]
    play: play::Play,

    #[command(subcommand)]
    command: Option<Command>,
}

// Building every command's arguments would be a good part of the game's start-up.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play the game, as guess does with no command
    Play(Box<play::Play>),
    /// Show the saved scores
    Scores(scores::Scores),
    /// Write a transcript of a dialogue with our game or any program
    #[cfg(target_os = "linux")]
    Record(Box<record::Record>),
    /// Check a program against transcripts
    #[cfg(target_os = "linux")]
    Check(check::Check),
    /// Grade students' games by playing them
    #[cfg(target_os = "linux")]
    Grade(Box<grade::Grade>),
    /// Bring a class's reports up to date with your decisions, and fill in a gradebook
    #[cfg(target_os = "linux")]
    Report(report::Report),
    /// Settle a class's marks in the browser
    #[cfg(target_os = "linux")]
    Review(review::Review),
    /// Run the evidence behind a student's mark again
    #[cfg(target_os = "linux")]
    Replay(replay::Replay),
    /// Write the autograder zip for Gradescope
    #[cfg(target_os = "linux")]
    Gradescope(gradescope::Gradescope),
    /// Make a rubric from your own solution, with --from, or print a built-in one
    #[cfg(target_os = "linux")]
    Rubric(rubric::Rubric),
    #[cfg(not(target_os = "linux"))]
    #[command(flatten)]
    WithoutLinux(without_linux::WithoutLinux),
    /// Print a shell's completion script
    Completions(manual::Completions),
    /// Print the man page
    Man(manual::Man),
    /// Print the licences of guess, and of what is built into it
    Licences,
}

impl Cli {
    pub fn run(self) -> Result<Exit> {
        match self.command {
            None => self.play.run(),
            Some(Command::Play(command)) => command.run(),
            Some(Command::Scores(command)) => command.run(),
            #[cfg(target_os = "linux")]
            Some(Command::Record(command)) => command.run(),
            #[cfg(target_os = "linux")]
            Some(Command::Check(command)) => command.run(),
            #[cfg(target_os = "linux")]
            Some(Command::Grade(command)) => command.run(),
            #[cfg(target_os = "linux")]
            Some(Command::Report(command)) => command.run(),
            #[cfg(target_os = "linux")]
            Some(Command::Review(command)) => command.run(),
            #[cfg(target_os = "linux")]
            Some(Command::Replay(command)) => command.run(),
            #[cfg(target_os = "linux")]
            Some(Command::Gradescope(command)) => command.run(),
            #[cfg(target_os = "linux")]
            Some(Command::Rubric(command)) => command.run(),
            #[cfg(not(target_os = "linux"))]
            Some(Command::WithoutLinux(command)) => command.run(),
            Some(Command::Completions(command)) => command.run(),
            Some(Command::Man(command)) => command.run(),
            Some(Command::Licences) => manual::licences(),
        }
    }
}
