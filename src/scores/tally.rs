//! A session's scores: noted as games end, and saved in batches.

use anyhow::Result;
use guess_cli::game::{Bounds, Mode, Outcome, Table};

use super::ScoreFile;
use super::book::Book;
use crate::printable::complain;

#[derive(Debug)]
pub struct Tally {
    file: Option<ScoreFile>,
    /// All that we know of, saved or not.
    known: Book,
    unsaved: Book,
    failing: bool,
}

impl Tally {
    /// With no file, scores are kept in memory. A file that cannot be read is
    /// refused now, before anyone has played for nothing.
    pub fn open(file: Option<ScoreFile>) -> Result<Self> {
        let known = file.as_ref().map(ScoreFile::load).transpose()?;
        Ok(Self {
            file,
            known: known.unwrap_or_default(),
            unsaved: Book::default(),
            failing: false,
        })
    }

    pub fn record(&mut self, mode: Mode, bounds: Bounds, outcome: Outcome) -> Table {
        if let Some(file) = &self.file {
            // Others may have played since we last looked. Should the file have
            // become unreadable, the next save says so.
            if self.unsaved.is_empty()
                && let Ok(book) = file.load()
            {
                self.known = book;
            }
            self.unsaved.add(mode, bounds, outcome);
        }
        self.known.add(mode, bounds, outcome)
    }

    /// Saves what is unsaved. A failure is reported once, and tried again at the next call.
    pub fn save(&mut self) {
        let Some(file) = self.file.as_ref().filter(|_| !self.unsaved.is_empty()) else {
            return;
        };
        match file.append(&self.unsaved) {
            Ok(()) => (self.unsaved, self.failing) = (Book::default(), false),
            Err(_) if self.failing => {}
            Err(error) => {
                self.failing = true;
                let path = file.path.display();
                complain(
                    "error",
                    format_args!("cannot save scores to {path}: {error:#}"),
                );
            }
        }
    }

    pub fn all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }
}
