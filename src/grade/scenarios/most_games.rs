//! Asks for one game more than the rubric allows.

use crate::grade::play::{Recorder, Result};

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let most = recorder.spec.terms.game.max_games.unwrap_or(1);
    recorder.play(&recorder.deals()[0], |session| {
        for _ in 0..most {
            session.win()?;
            if !session.is_finished() || !session.play_on()? {
                return Ok(());
            }
        }
        // Only the reply to a guess tells a further game from a pause at the end.
        session.miss_until(1)
    })
}
