//! Hints that tell how near a guess is. The usual checks know only their direction, so a run of the solution shows the rest.

use anyhow::Result;

use super::samples;
use super::trial::{Trial, distinct};
use crate::grade::read;
use crate::grade::record::{Exchange, Purpose, along};

/// Guesses that come nearer and go further, as percentages of the way through the range.
const WALK: [u64; 6] = [95, 50, 70, 38, 10, 27];
const SECRET_AT: u64 = 30;
/// The furthest distance that is tried, and the most at which the hint may change.
const FURTHEST: i64 = 50;
const MOST_EDGES: usize = 4;

pub fn find_rule(trial: &mut Trial<'_>) -> Result<()> {
    let (bounds, limit) = (trial.protocol().bounds(), trial.protocol().limit());
    let secret = along(bounds, SECRET_AT);
    let (has_direction, warm_up) = (
        trial.protocol().hints.exist(),
        trial.protocol().hints.warm_up,
    );
    if trial.protocol().steering.is_none() || warm_up != 0 || trial.spec.terms.has_typed_secret() {
        return Ok(());
    }
    let hint = |run: &Vec<Exchange>| run.last().map(|reply| read::shape(&reply.printed));
    let mut firsts = |guess| play(trial, secret, &[guess]);
    // Most games say the same however far off a guess is.
    let furthest = (bounds.max() - 1).min(secret + FURTHEST);
    if furthest <= secret + 1
        || has_direction && hint(&firsts(secret + 1)?) == hint(&firsts(furthest)?)
    {
        return Ok(());
    }
    let firsts = (secret + 1..=furthest)
        .map(firsts)
        .collect::<Result<Vec<_>>>()?;
    let edges = firsts
        .windows(2)
        .filter(|pair| hint(&pair[0]) != hint(&pair[1]));
    let mut runs: Vec<_> = edges.take(MOST_EDGES).flatten().cloned().collect();
    let walk = WALK.map(|percent| along(bounds, percent));
    let walk = distinct(walk.into_iter().filter(|&guess| guess != secret));
    runs.push(play(
        trial,
        secret,
        &walk[..limit.map_or(walk.len(), |limit| walk.len().min(limit - 1))],
    )?);

    runs.dedup();
    let text = samples::spell(&runs).replacen('\n', &format!("\n@options secret={secret}\n"), 1);
    let rule = "Its hints tell how near a guess is, at the distances that the assignment sets.";
    let has_hints = runs.iter().any(|run| hint(run) != hint(&runs[0]));
    let draws = |run: &Vec<Exchange>| run.last().is_some_and(|reply| !reply.draws.is_empty());
    if has_hints && !runs.iter().any(draws) {
        samples::add_text(trial, "nearness", rule.into(), &text)?;
    }
    Ok(())
}

fn play(trial: &mut Trial<'_>, secret: i64, guesses: &[i64]) -> Result<Vec<Exchange>> {
    let (spec, mut exchanges) = (trial.spec.clone(), Vec::new());
    trial.with_recorder(&spec, |recorder| {
        recorder.purpose = Purpose::of_rule("nearness");
        recorder.play(&recorder.aimed(0, secret, recorder.bounds()), |session| {
            guesses.iter().try_for_each(|&guess| session.guess(guess))?;
            exchanges.clone_from(&session.run.exchanges);
            Ok(())
        })
    })?;
    Ok(exchanges)
}
