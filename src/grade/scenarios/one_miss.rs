//! Makes the same wrong guess against different secrets, and then wins.

use std::collections::BTreeSet;

use crate::grade::play::{Recorder, Result};

/// Games before we take the secret for a fixed one.
const GAMES: usize = 6;

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let (mut secrets, mut games) = (BTreeSet::new(), 0);
    recorder.play_until(|session| {
        session.miss_until(usize::from(session.protocol.limit() != Some(1)))?;
        session.win()?;
        secrets.extend(session.game().secret.or(session.game().winner()));
        games += 1;
        Ok(secrets.len() == 2 || games >= GAMES && !secrets.is_empty())
    })?;
    Ok(())
}
