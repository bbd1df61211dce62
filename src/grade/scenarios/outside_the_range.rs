//! Types numbers outside the range, and then, each in a game of its own, the two ends.

use crate::grade::play::{Recorder, Result};

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let deal = &recorder.deals()[0];
    recorder.play(deal, |session| session.stray(usize::MAX))?;
    for end in [deal.bounds.min(), deal.bounds.max()] {
        recorder.play(deal, |session| session.guess(end))?;
    }
    Ok(())
}
