//! The commands that need Linux, as other systems have them.

use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::{Args, Subcommand};

use crate::Exit;

#[derive(Debug, Subcommand)]
pub enum WithoutLinux {
    /// Need Linux, as do the commands that work with their results
    #[command(
        visible_aliases = ["check", "record"],
        aliases = ["gradescope", "replay", "report", "review", "rubric"]
    )]
    Grade(Anything),
}

#[derive(Debug, Args)]
#[command(disable_help_flag = true)]
pub struct Anything {
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl WithoutLinux {
    pub fn run(self) -> Result<Exit> {
        let place = match cfg!(windows) {
            true => "WSL (`wsl --install`)",
            false => "a Linux container",
        };
        bail!(
            "this command needs Linux: run it in {place}, or push your game to a repository \
             with the grading workflow; docs/installing.md has the steps"
        )
    }
}
