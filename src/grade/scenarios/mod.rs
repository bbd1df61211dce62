//! What is played for the checks, a file each. Scenarios play, and never judge.

mod answers;
mod ending_input;
mod errors_then_win;
mod giving_up;
mod last_chance;
mod leaving;
mod most_games;
mod one_miss;
mod other_bounds;
mod other_sizes;
mod outside_the_range;
mod power_cut;
mod range_ends;
mod repeated_guesses;
mod script;
mod second_games;
pub mod session;
mod several_seeds;
mod summaries;
mod transcript;
mod typing_text;
mod wins;

use std::collections::BTreeSet;

use super::check::{CheckId, with_checks};
use super::learn;
use super::play::{Recorder, Result};
use super::record::{Obstacle, Purpose, Record};
use super::rubric::{Outcome, Place, Rule, Spec, Test};

macro_rules! define_scenarios {
    ($($id:ident $name:literal $judge:ident ($($scenario:ident)?) $reads:tt $causes:tt $rule:literal)+) => {
        fn play_for(check: CheckId, recorder: &mut Recorder<'_>) -> Result {
            match check {
                $(CheckId::$id => { $($scenario::play(recorder)?;)? })+
            }
            Ok(())
        }
    };
}
with_checks!(define_scenarios);

/// Learns the game, and plays all that the rubric needs and the record lacks.
pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let spec = recorder.spec;
    if !spec.is_scripted {
        learn::learn(recorder)?;
    }
    let needed: BTreeSet<_> = spec
        .checks
        .iter()
        .flat_map(|check| check.scenarios())
        .collect();
    for &check in needed {
        recorder.play_for(Purpose::Check(check), |recorder| play_for(check, recorder))?;
    }
    for rule in &spec.rules {
        play_rule(recorder, rule)?;
    }
    for rule in &spec.transcripts {
        recorder.play_for(rule.purpose(), |recorder| transcript::play(recorder, rule))?;
    }
    Ok(())
}

fn play_rule(recorder: &mut Recorder<'_>, rule: &Rule) -> Result {
    match &rule.test {
        Test::Sessions(sessions) => sessions.iter().try_for_each(|rounds| {
            let endings: Vec<_> = rounds.iter().map(|round| round.game).collect();
            recorder.play_for(Purpose::of_session(rounds), |recorder| {
                session::play(recorder, &endings)
            })
        }),
        Test::Answers(place, answers) => answers.iter().try_for_each(|(typed, &outcome)| {
            let purpose = Purpose::of_answer(place, typed, outcome);
            recorder.play_for(purpose, |recorder| match (place, outcome) {
                (Place::Question(question), Outcome::Game { range, guesses }) => {
                    let level = recorder.spec.of_level(question, typed, range, guesses);
                    play_level(recorder, question, &level)
                }
                _ => answers::play(recorder, place, typed, outcome),
            })
        }),
    }
}

/// Learns and plays a level as if it were a program of its own.
fn play_level(recorder: &mut Recorder<'_>, question: &str, spec: &Spec) -> Result {
    let (opening, asks) = (&recorder.protocol().opening, &recorder.spec.terms.asks);
    if opening.step_for(asks, question).is_none() {
        return Ok(());
    }
    let mut level = Record {
        terms: spec.terms.clone(),
        code: recorder.record.code.clone(),
        shim_trouble: recorder.record.shim_trouble.clone(),
        ..Record::default()
    };
    level.obstacle = match play(&mut recorder.for_level(spec, &mut level)) {
        Err(obstacle @ (Obstacle::NoWayIn(..) | Obstacle::Broken)) => Some(obstacle),
        played => played.map(|()| None)?,
    };
    level.code = None;
    recorder.record.levels.push((recorder.purpose, level));
    Ok(())
}
