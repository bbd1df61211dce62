//! Replies that change with how near a guess is, or with how many guesses a win took.
//! The usual checks know nothing of that, so the solution's runs on both sides of each change become a sample.

use anyhow::Result;

use super::samples;
use super::trial::Trial;
use crate::grade::fit::{Game, Round, along};
use crate::grade::read::{self, distinct};
use crate::grade::rubric::Compare;
use crate::grade::turn::Turn;

/// The secret, and guesses that come nearer and go further, as percentages of the way through the range.
const SECRET_AT: u64 = 30;
const WALK: [u64; 6] = [95, 50, 70, 38, 10, 27];
/// The furthest guess and the longest win that are tried, and the most changes that are kept.
const FURTHEST: i64 = 50;
const LONGEST: usize = 16;
const MOST_CHANGES: usize = 4;

pub fn find_rules(trial: &mut Trial<'_>) -> Result<()> {
    let game = trial.game();
    if game.secrets.die.is_none() || trial.spec.terms.has_typed_secret() {
        return Ok(());
    }
    let secret = along(game.bounds(), SECRET_AT);
    let deal = Round {
        secret: Some(secret),
        ..game.deal(&game.secrets.aimed(secret, game.bounds()), game.bounds())?
    };
    for (name, rule, ends) in [
        (
            "nearness",
            "Its hints tell how near a guess is, as the assignment sets.",
            by_distance(trial, &deal, secret)?,
        ),
        (
            "rating",
            "What it says to a win follows the number of guesses, as the assignment sets.",
            by_length(game, &deal)?,
        ),
    ] {
        // A reply that is drawn at random follows nothing.
        if !ends.is_empty() && !ends.iter().any(Turn::has_drawn) {
            let text =
                samples::spell(&ends).replacen('\n', &format!("\n@options secret={secret}\n"), 1);
            samples::add_texts(trial, name, rule.into(), &[text], Compare::Behaviour)?;
        }
    }
    Ok(())
}

fn by_distance(trial: &Trial<'_>, deal: &Round, secret: i64) -> Result<Vec<Turn>> {
    let (game, furthest) = (trial.game(), (deal.bounds.max() - 1).min(secret + FURTHEST));
    let play = |guesses: &[i64]| {
        let mut round = deal.clone();
        guesses
            .iter()
            .try_for_each(|&guess| game.guess(&mut round, guess))?;
        anyhow::Ok(round.last().clone())
    };
    // Most games say the same however far off a guess is.
    if game.hints.warm_up != 0
        || furthest <= secret + 1
        || game.hints.exist() && words(&play(&[secret + 1])?) == words(&play(&[furthest])?)
    {
        return Ok(Vec::new());
    }
    let mut ends = changes(
        (secret + 1..=furthest)
            .map(|guess| play(&[guess]))
            .collect::<Result<_>>()?,
    );
    let mut walk = distinct(WALK.map(|percent| along(deal.bounds, percent)));
    walk.retain(|&guess| guess != secret);
    walk.truncate(game.early(usize::MAX));
    let walk = play(&walk)?;
    let is_warm_or_cold = walk
        .path()
        .iter()
        .skip(1)
        .any(|reply| read::is_warm(&reply.clauses, &trial.spec.words).is_some());
    ends.extend((is_warm_or_cold || !ends.is_empty()).then_some(walk));
    Ok(ends)
}

/// A win at once has its own words often enough, and those are only wording.
fn by_length(game: &Game<'_>, deal: &Round) -> Result<Vec<Turn>> {
    let longest = game
        .early(LONGEST + 1)
        .saturating_sub(1)
        .min(deal.bounds.width() as usize * 2 / 3);
    let win = |length| {
        let mut round = deal.clone();
        // All the misses are alike, so that the wins differ only in their number.
        (1..length as i64).try_for_each(|step| game.guess(&mut round, deal.bounds.max() - step))?;
        game.win(&mut round, length)?;
        Ok(round.last().clone())
    };
    Ok(changes((2..=longest).map(win).collect::<Result<_>>()?))
}

/// A list of the guesses grows, and is no change of words.
fn words(reply: &Turn) -> Vec<String> {
    read::tokens(&reply.text)
        .into_iter()
        .filter(|word| word.starts_with(char::is_alphabetic))
        .collect()
}

/// The replies on both sides of each change. None, if it changes at every step.
fn changes(replies: Vec<Turn>) -> Vec<Turn> {
    let changes: Vec<_> = replies
        .windows(2)
        .filter(|pair| words(&pair[0]) != words(&pair[1]))
        .collect();
    let mut kept = if changes.len() <= MOST_CHANGES {
        changes.concat()
    } else {
        Vec::new()
    };
    kept.dedup_by_key(|reply| reply.place);
    kept
}
