//! `guess record`.

use std::path::{self, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use guess_cli::game::Key;

use super::check::Subject;
use super::play::PlayOptions;
use crate::program::interrupt;
use crate::transcript::{self, Local};
use crate::{Exit, files, play, printable};

const EXAMPLES: &str = "\
Examples:
  guess record win.transcript --mode classic     Play, and keep the dialogue
  guess record game.transcript -- ./game < input Record any program

Ctrl-D ends the input; Ctrl-C abandons the recording.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Record {
    /// The transcript to write
    file: PathBuf,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    options: PlayOptions,

    #[command(flatten)]
    subject: Subject,
}

impl Record {
    pub fn run(self) -> Result<Exit> {
        interrupt::catch()?;
        let pinned = self.options.validate()?.pin.is_some();
        let name = self.file.display();
        // Better to say so now than after the whole game has been typed.
        let taken = self.file.metadata().is_ok_and(|file| file.len() != 0);
        ensure!(!self.file.is_dir(), "{name} is a folder; name a file");
        ensure!(
            self.force || !taken,
            "{name} exists; choose another name, or pass --force"
        );
        let has_folder = path::absolute(&self.file)?
            .parent()
            .is_some_and(|folder| folder.is_dir());
        ensure!(
            has_folder,
            "the folder for {name} does not exist; create it first"
        );

        let Subject { timeout, command } = &self.subject;
        let given = self
            .options
            .given()
            .map(|(key, value)| (key, value.to_lowercase()));
        let mut options = transcript::PlayOptions(given.collect());
        if !pinned && command.is_empty() {
            options.0.push((Key::Seed, play::fresh_seed()?.to_string()));
        }
        let text = transcript::record(&options, &mut Local::new(command, *timeout, false)?)?;
        files::replace(&self.file, text.as_bytes())
            .with_context(|| format!("cannot write {name}"))?;
        printable::tell(format_args!("Recorded {name}."));
        Ok(Exit::Done)
    }
}
