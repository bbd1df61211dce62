//! Uses up all chances but one, guesses the secret, and declines another game.

use crate::grade::play::{Recorder, Result};

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let Some(limit) = recorder.protocol().limit() else {
        return Ok(());
    };
    recorder.play_until(|session| {
        session.guess_by(|session| {
            let is_searching = session.secret().is_none() && session.game().moves.len() + 1 < limit;
            session
                .game()
                .clues()
                .candidates()
                .next()
                .filter(|_| is_searching)
        })?;
        session.miss_until(limit - 1)?;
        let secret = session.secret().filter(|_| !session.is_over());
        secret.map_or(Ok(false), |secret| {
            session
                .guess(secret)
                .and_then(|()| session.decline())
                .map(|()| true)
        })
    })?;
    Ok(())
}
