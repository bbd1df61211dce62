//! Replies that change with how near a guess is, or with how many guesses a win took.
//! The usual checks know nothing of that, so the solution's runs on both sides of each change become a sample.

use anyhow::Result;

use super::samples;
use super::trial::{Trial, distinct};
use crate::grade::play::{self, Session};
use crate::grade::read;
use crate::grade::record::{Exchange, Purpose, along};

/// The secret, and guesses that come nearer and go further, as percentages of the way through the range.
const SECRET_AT: u64 = 30;
const WALK: [u64; 6] = [95, 50, 70, 38, 10, 27];
/// The furthest guess and the longest win that are tried, and the most changes that are kept.
const FURTHEST: i64 = 50;
const LONGEST: usize = 16;
const MOST_CHANGES: usize = 4;

type Run = Vec<Exchange>;

pub fn find_rules(trial: &mut Trial<'_>) -> Result<()> {
    if trial.protocol().steering.is_some() && !trial.spec.terms.has_typed_secret() {
        let secret = along(trial.protocol().bounds(), SECRET_AT);
        let runs = by_distance(trial, secret)?;
        add(
            trial,
            "nearness",
            "Its hints tell how near a guess is, as the assignment sets.",
            secret,
            runs,
        )?;
        let runs = by_length(trial, secret)?;
        add(
            trial,
            "rating",
            "What it says to a win follows the number of guesses, as the assignment sets.",
            secret,
            runs,
        )?;
    }
    Ok(())
}

fn by_distance(trial: &mut Trial<'_>, secret: i64) -> Result<Vec<Run>> {
    let protocol = trial.protocol();
    let (bounds, limit, has_direction) =
        (protocol.bounds(), protocol.limit(), protocol.hints.exist());
    let furthest = (bounds.max() - 1).min(secret + FURTHEST);
    if protocol.hints.warm_up != 0 || furthest <= secret + 1 {
        return Ok(Vec::new());
    }
    let mut first = |guess| play(trial, secret, |session| session.guess(guess));
    // Most games say the same however far off a guess is.
    if has_direction && reply(&first(secret + 1)?) == reply(&first(furthest)?) {
        return Ok(Vec::new());
    }
    let mut runs = changes((secret + 1..=furthest).map(first).collect::<Result<_>>()?);
    let mut walk = distinct(WALK.map(|percent| along(bounds, percent)));
    walk.retain(|&guess| guess != secret);
    walk.truncate(limit.map_or(usize::MAX, |limit| limit - 1));
    let walk = play(trial, secret, |session| {
        walk.iter().try_for_each(|&guess| session.guess(guess))
    })?;
    let mut hints = walk
        .iter()
        .skip(1)
        .map(|reply| read::clauses(&reply.printed));
    let is_warm_or_cold = hints.any(|hint| read::warmth(&hint, &trial.spec.words).is_some());
    runs.extend((is_warm_or_cold || !runs.is_empty()).then_some(walk));
    Ok(runs)
}

/// A win at once has its own words often enough, and those are only wording.
fn by_length(trial: &mut Trial<'_>, secret: i64) -> Result<Vec<Run>> {
    let protocol = trial.protocol();
    let longest = protocol
        .limit()
        .map_or(LONGEST, |limit| limit.saturating_sub(2).min(LONGEST));
    let lengths = 2..=longest.min(protocol.bounds().width() as usize);
    let win = |length: usize| {
        play(trial, secret, |session| {
            session.know_secret(Some(secret));
            session.miss_until(length - 1)?;
            session.guess(secret)
        })
    };
    Ok(changes(lengths.map(win).collect::<Result<_>>()?))
}

/// The words of the last reply. A list of the guesses grows, and is no change of words.
fn reply(run: &Run) -> Vec<String> {
    let mut words = read::tokens(run.last().map_or("", |reply| &reply.printed));
    words.retain(|word| word.starts_with(char::is_alphabetic));
    words
}

/// The runs on both sides of each change in the last reply. None, if it changes at every step.
fn changes(runs: Vec<Run>) -> Vec<Run> {
    let changes: Vec<_> = runs
        .windows(2)
        .filter(|pair| reply(&pair[0]) != reply(&pair[1]))
        .collect();
    match changes.len() {
        ..=MOST_CHANGES => distinct(changes.concat()),
        _ => Vec::new(),
    }
}

fn add(trial: &mut Trial<'_>, name: &str, rule: &str, secret: i64, runs: Vec<Run>) -> Result<()> {
    // A reply that is drawn at random follows nothing.
    let is_random = |run: &Run| run.last().is_some_and(|reply| !reply.draws.is_empty());
    if !runs.is_empty() && !runs.iter().any(is_random) {
        let text =
            samples::spell(&runs).replacen('\n', &format!("\n@options secret={secret}\n"), 1);
        samples::add_text(trial, name, rule.into(), &text)?;
    }
    Ok(())
}

fn play(
    trial: &mut Trial<'_>,
    secret: i64,
    moves: impl FnOnce(&mut Session<'_>) -> play::Result,
) -> Result<Run> {
    let (spec, mut run) = (trial.spec.clone(), Vec::new());
    trial.with_recorder(&spec, |recorder| {
        recorder.purpose = Purpose::of_rule("graded");
        recorder.play(&recorder.aimed(0, secret, recorder.bounds()), |session| {
            moves(session).map(|()| run.clone_from(&session.run.exchanges))
        })
    })?;
    Ok(run)
}
