//! `guess scores`.

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use guess_cli::game::{Mode, Named};

use super::play::names;
use crate::Exit;
use crate::scores::{self, ScoreFile};

#[derive(Debug, Args)]
pub struct Scores {
    /// Show only this game's scores
    #[arg(long, value_parser = names::<Mode>(), ignore_case = true)]
    mode: Option<String>,

    /// The score file [default: $GUESS_SCORES, else guess/scores.ron in your data folder]
    #[arg(long, value_name = "FILE")]
    scores: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub fn run(self) -> Result<Exit> {
        let mut book = ScoreFile::choose(self.scores)?.load()?;
        if let Some(mode) = self.mode.and_then(|name| Mode::named(name.as_bytes())) {
            book.keep_only(mode);
        }
        let write = if self.json {
            scores::write_json
        } else {
            scores::write_text
        };
        write(book, &mut io::stdout().lock())?;
        Ok(Exit::Done)
    }
}
