//! Wins on the first guess and after a few, deals the lowest secret, and then tries the same secret again.

use crate::grade::play::{Recorder, Result};
use crate::grade::read::Screen;
use crate::grade::record::{Act, AnotherGame, RangeSource};

/// Even in a range of four, a new secret is the old one this often less than once in a million times.
const REPEATS: usize = 10;

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let protocol = recorder.protocol();
    let later = protocol
        .limit()
        .map_or(protocol.hints.warm_up + 4, |limit| {
            limit.saturating_sub(2).min(4)
        });
    let goes_on = protocol.another_game.yes() == Some(&AnotherGame::Unasked);
    for (deal, misses) in protocol.deals.clone().iter().cycle().zip([0, later]) {
        recorder.play(deal, |session| {
            session.miss_until(misses)?;
            deal.secret.map_or(Ok(()), |secret| session.guess(secret))
        })?;
    }
    // A secret below a stated range is another check's business.
    let (bounds, range) = (recorder.bounds(), recorder.protocol().opening.range);
    if recorder.protocol().steering.is_some()
        && (range == RangeSource::Unstated || range == RangeSource::TopOnly || bounds.min() == 0)
    {
        recorder.play(&recorder.aimed(0, bounds.min(), bounds), |_| Ok(()))?;
    }
    let mut games = 0;
    let is_known = !recorder.protocol().deals.is_empty();
    recorder.play_until(|session| {
        games += 1;
        session.win()?;
        let Some(secret) = session.game().winner() else {
            return Ok(is_known);
        };
        if !goes_on && session.settle()? == Screen::Silent {
            session.say(Act::Trial, "")?;
            // `cin >> key` keeps a window open too, but passes over Enter.
            if session.run.last().printed.trim().is_empty() {
                session.say(Act::Trial, "0")?;
            }
        }
        for _ in (0..REPEATS).filter(|_| goes_on) {
            if session.settle()? == Screen::Ended {
                break;
            }
            session.begin_next_game()?;
            session.guess(secret)?;
            if !session.is_over() {
                break;
            }
        }
        // With no secret known, it takes several wins to see them count.
        Ok(is_known || games >= 4)
    })?;
    Ok(())
}
