//! Runs out of guesses in ranges of several sizes.

use guess_cli::game::Bounds;

use crate::grade::learn::wrong_guesses_to_try;
use crate::grade::play::{Recorder, Result};
use crate::grade::read;
use crate::grade::record::{End, along};

/// The log2 of 20 rounds down to the nearest, and that of 16 is whole.
const RANGES: [(i64, i64); 5] = [(1, 100), (21, 50), (1, 1000), (1, 20), (1, 16)];

/// Games that a lucky win can spoil.
const ATTEMPTS: usize = 24;

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let is_asked = recorder.protocol().opening.asks_top();
    let asks_bottom = recorder.protocol().opening.asks_bottom();
    let ranges = RANGES
        .into_iter()
        .filter(|&(min, _)| is_asked && (asks_bottom || min == 1));
    for bounds in ranges.filter_map(|(min, max)| Bounds::new(min, max)) {
        let wanted = wrong_guesses_to_try(recorder, bounds).min(bounds.chances() as usize + 3);
        for attempt in 0..ATTEMPTS {
            let deal = recorder.aimed(attempt, along(bounds, 42 + attempt as u64 * 7 % 40), bounds);
            let is_done = recorder.play(&deal, |session| {
                // The middle may be the secret every time.
                if attempt % 2 == 1 {
                    session.guess(bounds.min() + 1)?;
                }
                session.miss_until(wanted)?;
                let (game, crashed) = (session.game(), read::crash(session.run.last()).is_some());
                Ok(crashed || matches!(game.end, None | Some(End::Lost)))
            })?;
            if is_done {
                break;
            }
        }
    }
    Ok(())
}
