//! Wins two games, cuts the power, and wins two more.

use crate::grade::play::{Recorder, Result, Session};

/// For two power-ups, the guesses to waste in each game. Any win takes at most
/// seven more, so the four scores differ, and come in no sorted order.
const WASTED: [[usize; 2]; 2] = [[8, 24], [0, 16]];

/// Tries that a lucky win can spoil.
const ATTEMPTS: usize = 12;

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    for attempt in 0..ATTEMPTS {
        let mut later = recorder.unforced(2 * attempt + 1);
        later.setup.keeps_disk = true;
        // The first run is killed, not ended: that is the power cut.
        if recorder.play(&recorder.unforced(2 * attempt), |session| {
            win_twice(session, WASTED[0])
        })? && recorder.play(&later, |session| win_twice(session, WASTED[1]))?
        {
            break;
        }
    }
    Ok(())
}

fn win_twice(session: &mut Session<'_>, wasted: [usize; 2]) -> Result<bool> {
    for (game, wasted) in wasted.into_iter().enumerate() {
        if game != 0 && !session.play_on()? {
            return Ok(false);
        }
        session.miss_until(wasted)?;
        if session.is_over() {
            return Ok(false);
        }
        session.bisect()?;
        if session.game().winner().is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}
