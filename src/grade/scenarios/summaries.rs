//! Plays sessions of won and given-up games, and declines another.

use crate::grade::play::{Recorder, Result};
use crate::grade::read::Screen;

/// `true` is a win. No figure of the first equals another.
const SESSIONS: [&[bool]; 3] = [&[true, false, true], &[false, false], &[true]];

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let game = &recorder.spec.terms.game;
    let (most, can_give_up) = (
        game.max_games.map_or(usize::MAX, usize::from),
        game.give_up.is_some(),
    );
    for wins in SESSIONS {
        recorder.play(&recorder.deals()[0], |session| {
            for (game, &win) in wins.iter().enumerate().take(most) {
                if game != 0 && !session.play_on()? {
                    return Ok(());
                }
                let is_done = match win || !can_give_up {
                    true => session.win().map(|()| session.is_finished())?,
                    false => session.give_up()? != Screen::Guess,
                };
                if !is_done {
                    return Ok(());
                }
            }
            session.decline()
        })?;
    }
    Ok(())
}
