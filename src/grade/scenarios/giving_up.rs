//! Gives up at the first guess, and again once the hints have begun.

use crate::grade::play::{Recorder, Result};

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    for moves in [0, recorder.protocol().hints.warm_up] {
        recorder.play_until(|session| {
            session.miss_until(moves)?;
            Ok(!session.is_over() && session.give_up().map(|_| true)?)
        })?;
    }
    Ok(())
}
