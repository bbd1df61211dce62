//! Forces the secret's draw to give its lowest and its highest secret, or else samples many seeds.

use crate::grade::play::{Found, Recorder, Result};
use crate::grade::record::{Deal, RangeSource, Steering};

pub fn play(recorder: &mut Recorder<'_>) -> Result {
    let has_strayed = |recorder: &Recorder<'_>| {
        recorder
            .record
            .plain_games()
            .any(|game| game.clues().stray().is_some())
    };
    let range = recorder.protocol().opening.range;
    if range == RangeSource::Unstated || range != RangeSource::TopOnly && has_strayed(recorder) {
        return Ok(());
    }
    if let Some(steering) = recorder.protocol().steering.clone() {
        force_the_ends(recorder, &steering)?;
    }
    let protocol = recorder.protocol();
    // With no secret pinned down, more seeds would show no more; with one, it may be the only one.
    let can_sample = (protocol.deals.len() > 1 || !protocol.is_steady)
        && (protocol.hints.exist() || protocol.limit().is_none());
    if can_sample && recorder.record.drawn_range().is_none() {
        let mut lost = 0;
        for attempt in 0..recorder.protocol().samples_needed() {
            let is_contradicted = recorder
                .record
                .plain_games()
                .any(|game| game.clues().is_contradicted());
            if has_strayed(recorder) || is_contradicted || lost * 10 > attempt + 30 {
                break;
            }
            lost += usize::from(
                recorder.find_secret(&recorder.unforced(100 + attempt), None)? == Found::Nothing,
            );
        }
    }
    if range == RangeSource::TopOnly {
        try_below_the_bottom(recorder)?;
    }
    Ok(())
}

fn force_the_ends(recorder: &mut Recorder<'_>, steering: &Steering) -> Result {
    let bounds = recorder.bounds();
    let (min, max, mut attempt) = (bounds.min(), bounds.max(), 0);
    // Each has a seed of its own, to show that the draw alone decides the secret.
    let mut secret_for = |value: u64, aim: i64| {
        attempt += 1;
        let setup = steering.force(recorder.unforced(attempt).setup, value);
        recorder.find_secret(&recorder.protocol().deal(setup), Some(aim))
    };
    if steering.is_bounded {
        return secret_for(0, min)
            .and_then(|_| {
                secret_for(
                    steering.size - 1,
                    max.min(min.saturating_add_unsigned(steering.size - 1)),
                )
            })
            .map(drop);
    }
    // A fraction of exactly 0 is too rare to count, and `ceil` would tell it from the rest.
    match (secret_for(1, min)?, secret_for(2, min)?) {
        (Found::Secret(one), Found::Secret(two)) if two == one + 1 => {
            secret_for(0, one - 1)?;
            // It takes a remainder. Where that wraps round shows what it divides by.
            let top = max.abs_diff(one - 1);
            let next = match secret_for(top, max)?.secret() {
                Some(secret) if secret < max => top.saturating_sub(secret.abs_diff(one - 1) + 1),
                _ => top + 1,
            };
            secret_for(next, if next > top { one - 1 } else { max })?;
        }
        _ => drop(secret_for(
            steering.size - 1 - steering.size / 16 / (bounds.width() + 1),
            max,
        )?),
    }
    Ok(())
}

/// Where only the top was agreed, a secret of 0 is fair if it can be guessed.
fn try_below_the_bottom(recorder: &mut Recorder<'_>) -> Result {
    let (bounds, min) = (recorder.bounds(), recorder.bounds().min());
    let below = recorder
        .record
        .plain_games()
        .find(|game| game.clues().stray().is_some_and(|step| step.guess == min));
    let Some(setup) = below.map(|game| game.run.setup.clone()) else {
        return Ok(());
    };
    let deal = Deal {
        setup,
        bounds,
        secret: Some(min - 1),
    };
    recorder.play(&deal, |session| session.guess(min - 1))
}
