//! Repeats wrong guesses: at once, after another, and once many have been made.

use crate::grade::play::{Recorder, Result};
use crate::grade::record::Act;

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    // More guesses than come before the hints, and than a short list would hold.
    let long = recorder.protocol().hints.warm_up + 8;
    let long = recorder
        .protocol()
        .limit()
        .map_or(long, |limit| long.min(limit - 1).max(1));
    recorder.play_until(|session| {
        for (moves, repeated) in [(1, 0), (2, 0), (long, 1), (long, long - 1)] {
            session.miss_until(moves.min(long))?;
            if session.is_over() {
                return Ok(session.game().winner().is_none());
            }
            if let Some(step) = session.game().moves.get(repeated) {
                session.say(Act::Duplicate, step.guess)?;
            }
            if session.reading().has_moved_on {
                return Ok(true);
            }
        }
        session.win().map(|()| true)
    })?;
    Ok(())
}
