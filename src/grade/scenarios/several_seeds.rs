//! Plays the same way under one seed after another, until the program answers differently.

use crate::grade::play::{Recorder, Result};
use crate::grade::record::Game;

/// Even in a range of two, a fair secret repeats this often less than once in a million times.
const SEEDS: usize = 21;

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let known = recorder
        .protocol()
        .deals
        .iter()
        .find(|deal| deal.setup.chance.forced.is_empty());
    let (mut deals, secret) = (
        Vec::from_iter(known.cloned()),
        known.and_then(|deal| deal.secret),
    );
    deals.extend((0..SEEDS).map(|attempt| recorder.unforced(attempt)));
    let mut first: Option<Game> = None;
    for mut deal in deals {
        deal.secret = None;
        let game = recorder.play(&deal, |session| {
            if let Some(secret) = secret {
                let other = if secret == deal.bounds.min() {
                    secret + 1
                } else {
                    secret - 1
                };
                if session.protocol.limit().is_none_or(|limit| limit > 2) {
                    session.guess(other)?;
                }
                session.guess(secret)?;
            } else {
                session.bisect()?;
            }
            Ok(session.game().clone())
        })?;
        if !first.get_or_insert(game.clone()).went_like(&game) {
            break;
        }
    }
    Ok(())
}
