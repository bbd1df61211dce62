//! Types text in place of the first guess, twice, and then of the second.

use crate::grade::play::{Recorder, Result};
use crate::grade::record::Act;

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    recorder.play(&recorder.deals()[0], |session| {
        session.say(Act::Text, "abc")?;
        // Text may fairly cost a chance, and so end a game that has only two.
        if !session.reading().has_moved_on && session.protocol.limit().is_none_or(|limit| limit > 2)
        {
            session.say(Act::Text, "xyz")?;
        }
        if !session.reading().has_moved_on && session.protocol.limit().is_none_or(|limit| limit > 4)
        {
            session.miss_until(1)?;
            if !session.reading().has_moved_on {
                session.say(Act::Text, "abc")?;
            }
        }
        Ok(())
    })
}
