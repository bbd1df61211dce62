//! Finds out how to play a program, and writes that into its record's protocol.

mod answers;
mod limit;
mod offer;
mod opening;
mod probes;
mod prompt;
mod secrets;
mod terms;
mod vote;

pub use limit::wrong_guesses_to_try;

use super::play::{Recorder, Result};
use super::record::Purpose;

pub fn learn(recorder: &mut Recorder<'_>) -> Result {
    recorder.play_for(Purpose::Opening, opening::learn)?;
    recorder.play_for(Purpose::Hints, probes::learn)?;
    recorder.play_for(Purpose::Secret, secrets::learn)?;
    recorder.play_for(Purpose::Limit, limit::learn)?;
    recorder.play_for(Purpose::Offer, offer::learn)
}
