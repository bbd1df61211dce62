//! What is played for the checks, a file each. Scenarios play, and never judge.

mod ending_input;
mod errors_then_win;
mod giving_up;
mod last_chance;
mod most_games;
mod one_miss;
mod other_bounds;
mod other_sizes;
mod outside_the_range;
mod power_cut;
mod range_ends;
mod repeated_guesses;
mod second_games;
mod several_seeds;
mod summaries;
mod transcript;
mod typing_text;
mod wins;

use std::collections::BTreeSet;

use super::check::{CheckId, with_checks};
use super::play::{Recorder, Result};
use super::record::Purpose;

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

/// Plays all that the rubric's checks and transcripts need.
pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let spec = recorder.spec;
    let needed: BTreeSet<_> = spec
        .checks
        .iter()
        .flat_map(|check| check.scenarios())
        .collect();
    for &check in needed {
        recorder.play_for(Purpose::Check(check), |recorder| play_for(check, recorder))?;
    }
    for rule in &spec.transcripts {
        let purpose = Purpose::Transcript(rule.transcript.checksum());
        recorder.play_for(purpose, |recorder| {
            transcript::play(recorder, &rule.transcript)
        })?;
    }
    Ok(())
}
