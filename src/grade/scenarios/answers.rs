//! Types one answer at one kind of prompt, and goes on far enough to see what came of it.

use crate::grade::play::{Recorder, Result};
use crate::grade::read::Screen;
use crate::grade::record::Act;
use crate::grade::rubric::{Outcome, Place};

pub fn play(recorder: &mut Recorder<'_>, place: &Place, typed: &str, outcome: Outcome) -> Result {
    match place {
        Place::Question(question) => at_question(recorder, question, typed),
        Place::Guess => at_guess(recorder, typed, outcome == Outcome::Uncounted),
        Place::Offer => at_offer(recorder, typed),
    }
}

/// The usual answer comes next, to show which question it then answers.
fn at_question(recorder: &mut Recorder<'_>, question: &str, typed: &str) -> Result {
    let opening = &recorder.protocol().opening;
    let Some((step, _)) = opening.step_for(&recorder.spec.terms.asks, question) else {
        return Ok(());
    };
    let deal = &recorder.deals()[0];
    recorder.launch(&deal.setup, |session| {
        let steps = &session.protocol.opening.steps;
        for earlier in &steps[..step] {
            session.answer(Act::Answer, earlier, deal.bounds)?;
        }
        session.say(Act::Scripted, typed)?;
        if session.screen() == Screen::Pause {
            session.settle()?;
        }
        session.answer(Act::Trial, &steps[step], deal.bounds)
    })
}

fn at_guess(recorder: &mut Recorder<'_>, typed: &str, plays_on: bool) -> Result {
    recorder.play(&recorder.deals()[0], |session| {
        session.say(Act::Scripted, typed)?;
        let has_moved_on = session.reading().has_moved_on;
        if has_moved_on {
            session.settle()?;
        }
        match session.protocol.limit() {
            _ if has_moved_on || !plays_on => Ok(()),
            Some(limit) => session.miss_until(limit),
            None => session.win(),
        }
    })
}

fn at_offer(recorder: &mut Recorder<'_>, typed: &str) -> Result {
    if recorder.protocol().offer().is_none() {
        return Ok(());
    }
    recorder.play_until(|session| {
        session.win()?;
        if !session.is_finished() || session.settle()? != Screen::Offer {
            return Ok(false);
        }
        session.say(Act::Scripted, typed)?;
        if !matches!(session.settle()?, Screen::Offer | Screen::Ended) {
            session.begin_next_game()?;
            session.guess(session.game().bounds.min() + 1)?;
        }
        Ok(true)
    })?;
    Ok(())
}
