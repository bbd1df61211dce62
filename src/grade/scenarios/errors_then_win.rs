//! Types two numbers outside the range, and then plays a whole game.

use crate::grade::play::{Recorder, Result};

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    recorder.play_until(|session| {
        session.stray(2)?;
        if session.reading().has_moved_on {
            return Ok(true);
        }
        session.warm_up(&[])?;
        // A game that is won before its hints begin shows too little.
        let is_long = !session.is_over();
        session.win().map(|()| is_long)
    })?;
    Ok(())
}
