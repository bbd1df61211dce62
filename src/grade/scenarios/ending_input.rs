//! Ends the input at the first guess.

use crate::grade::play::{Recorder, Result};
use crate::grade::record::Act;

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    // A program may read on to a second question before it stops.
    recorder.play(&recorder.deals()[0], |session| {
        (0..3).try_for_each(|_| session.send(Act::EndOfInput, None))
    })
}
