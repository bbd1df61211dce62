//! Wins, and declines another game.

use crate::grade::play::{Recorder, Result};

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    recorder.play_until(|session| {
        session.win()?;
        session.decline()?;
        Ok(session.is_finished())
    })?;
    Ok(())
}
