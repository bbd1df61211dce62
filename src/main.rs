//! The `guess` command: parse, dispatch, and print an error once.

#[cfg(target_os = "linux")]
mod cache;
#[cfg(target_os = "linux")]
mod chance;
#[cfg(target_os = "linux")]
mod class;
mod cli;
mod files;
#[cfg(target_os = "linux")]
mod grade;
#[cfg(target_os = "linux")]
mod parallel;
mod play;
mod printable;
#[cfg(target_os = "linux")]
mod program;
mod scores;
#[cfg(target_os = "linux")]
mod transcript;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

/// How a command ended. These codes are a promise to users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    /// A transcript or a replay differed, a score could not be saved, or a mark is too low.
    Failed = 1,
    /// Bad usage, or something could not be read or run.
    Trouble = 2,
    Interrupted = 130,
}

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    if std::env::args_os()
        .nth(1)
        .is_some_and(|arg| arg == program::keeper::COMMAND)
    {
        return program::keeper::keep().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    printable::heed_dumb_terminal();
    let exit = cli::Cli::parse().run().unwrap_or_else(|error| {
        #[cfg(target_os = "linux")]
        if program::interrupt::happened() {
            return Exit::Interrupted;
        }
        let cause = error.root_cause().downcast_ref::<io::Error>();
        if cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe) {
            return Exit::Done;
        }
        printable::complain("error", format_args!("{error:#}"));
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}
