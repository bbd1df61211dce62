//! Plays second games: a long one, a lost one, and some with unforced secrets.

use crate::grade::play::{Recorder, Result, Session};
use crate::grade::record::{AnotherGame, End, Game, Observed};

/// Runs in which the second secret gets the chance to differ from the first.
const SEEDS: usize = 16;

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    match &recorder.protocol().another_game {
        Observed::Yes(AnotherGame::Offered(offer)) if offer.yes.yes().is_none() => return Ok(()),
        Observed::Yes(_) => {}
        Observed::No(_) | Observed::Unknown => return Ok(()),
    }
    let is_long = |session: &Session<'_>| {
        session.game().winner().is_none()
            || session.game().moves.len() > session.protocol.hints.warm_up.max(1)
    };
    recorder.play_until(|session| {
        session.warm_up(&[])?;
        session.win()?;
        if !is_long(session) {
            return Ok(false);
        }
        if session.is_finished() && session.play_on()? {
            // The same guesses as before, which must not be taken for duplicates.
            let earlier = session.run.games[0].misses().to_vec();
            earlier
                .iter()
                .take(session.protocol.hints.warm_up)
                .try_for_each(|step| session.guess(step.guess))?;
            session.bisect()?;
        }
        Ok(is_long(session))
    })?;
    if let Some(limit) = recorder.protocol().limit() {
        recorder.play_until(|session| {
            session.win()?;
            if session.is_finished() && session.play_on()? {
                session.miss_until(limit + 1)?;
            }
            Ok(session
                .run
                .games
                .get(1)
                .is_none_or(|game| matches!(game.end, None | Some(End::Lost))))
        })?;
    }
    // Forcing would hide a generator that is seeded alike for each game.
    for attempt in 0..SEEDS {
        let differs = recorder.play(&recorder.unforced(100 + attempt), |session| {
            session.bisect()?;
            if session.is_finished() && session.play_on()? {
                session.bisect()?;
            }
            Ok(matches!(&session.run.games[..], [first, second] if Game::differs_from(first, second)))
        })?;
        if differs {
            break;
        }
    }
    Ok(())
}
