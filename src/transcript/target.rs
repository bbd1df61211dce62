//! What a transcript is played to.

use anyhow::Result;

use super::{PlayOptions, Transcript};
use crate::program::Program;

/// Serves one transcript. It starts with no scores, and keeps them from one start to the next.
pub trait Target {
    /// Why the transcript cannot apply to this target, if it cannot.
    fn obstacle(&self, _transcript: &Transcript) -> Option<String> {
        None
    }

    fn start(&mut self, options: &PlayOptions) -> Result<Box<dyn Program + '_>>;
}
