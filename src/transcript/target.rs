//! What a transcript is played to.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::{PlayOptions, Transcript};
use crate::program::Program;

/// Serves one transcript. It starts with no scores, and keeps them from one start to the next.
pub trait Target {
    /// Why the transcript cannot apply to this target, if it cannot.
    fn obstacle(&self, _transcript: &Transcript) -> Option<String> {
        None
    }

    fn start(&mut self, options: &PlayOptions) -> Result<Box<dyn Program + '_>>;

    /// The contents of a file in the program's folder, if there is one.
    fn file(&self, _name: &str) -> Result<Option<Vec<u8>>> {
        bail!("it has no files")
    }

    /// The folders that the program may print, and that are elsewhere for the next run or the next user.
    fn folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}
