//! `guess completions`, `guess man` and `guess licences`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::{Args, CommandFactory};

use super::Cli;
use crate::Exit;

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  source <(guess completions bash)")]
pub struct Completions {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Exit> {
        // Given a closed pipe directly, the generator would panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "guess", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Exit::Done)
    }
}

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  guess man | man -l -")]
pub struct Man {
    /// Print this command's page instead
    command: Option<String>,
}

impl Man {
    pub fn run(self) -> Result<Exit> {
        let mut cli = Cli::command().disable_help_subcommand(true);
        cli.build();
        let page = match self.command {
            None => cli,
            Some(name) => cli
                .find_subcommand(&name)
                .with_context(|| format!("there is no command '{name}'; see guess --help"))?
                .clone(),
        };
        clap_mangen::Man::new(page).render(&mut io::stdout())?;
        Ok(Exit::Done)
    }
}

/// `.ci/dist` gathers those of the crates and libraries.
pub fn licences() -> Result<Exit> {
    #[cfg(carries_notices)]
    let others = include_str!(env!("GUESS_NOTICES"));
    #[cfg(not(carries_notices))]
    let others = "This program was built from source. Each crate in it has its own licence.\n";
    let own = [
        include_str!("../../docs/LICENSE-MIT"),
        include_str!("../../docs/LICENSE-APACHE"),
    ];
    writeln!(
        io::stdout(),
        "guess is under either of these two licences, as you choose.\n\n{}\n{others}",
        own.join("\n")
    )?;
    Ok(Exit::Done)
}
