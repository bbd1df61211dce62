//! Finds the draw that moves the secret, and some setups whose secrets we then know.

use crate::chance::Draw;
use crate::grade::play::{Found, Recorder, Result};
use crate::grade::read::{self, Screen};
use crate::grade::record::{Deal, Steering, along};

/// Where forced secrets are aimed. They differ in ranges of 10 and 20 too.
const AIMS: [u64; 2] = [36, 73];
/// The most draws that are forced in turn.
const CANDIDATES: usize = 6;
/// The draws that are forced together, for a program that draws its secret for each guess.
const REDRAWS: usize = 200;
/// Seeds to try for secrets, and the same while they fall outside the range.
const SEEDS: usize = 4;
const SEEDS_WHILE_OUTSIDE: usize = 72;

pub fn learn(recorder: &mut Recorder<'_>) -> Result {
    let first = recorder.unforced(0);
    let play = |recorder: &mut Recorder<'_>| {
        recorder.play(&first, |session| {
            session.win()?;
            Ok(Vec::from_iter(
                session
                    .run
                    .exchanges
                    .iter()
                    .map(|exchange| read::shape(&exchange.printed)),
            ))
        })
    };
    let is_steady = play(recorder)? == play(recorder)? && recorder.record.shim_trouble.is_none();
    recorder.record.protocol.is_steady = is_steady;
    let seen = recorder.latest();
    let natural = recorder.find_secret(&first, None)?;
    note(recorder, &first, natural);
    if is_steady {
        find_steering(recorder, seen, &first, natural)?;
    }
    let mut tried = 0;
    for attempt in 1..SEEDS_WHILE_OUTSIDE {
        let deals = &recorder.protocol().deals;
        if deals.iter().filter(|deal| is_inner(deal)).count() >= 2 || tried >= SEEDS {
            break;
        }
        let (deal, usual) = (recorder.unforced(attempt), natural.secret());
        let found = recorder.find_secret(&deal, usual)?;
        note(recorder, &deal, found);
        tried += match found {
            Found::Secret(_) => 1,
            Found::Outside => 0,
            Found::Nothing => 2,
        };
    }
    let record = &mut *recorder.record;
    record.protocol.deals.sort_by_key(|deal| !is_inner(deal));
    let wins = record
        .plain_games()
        .filter(|game| game.winner().is_some() && game.winner() == game.secret);
    let waits = wins.map(|game| game.ending()).filter(|ending| {
        !matches!(
            record.protocol.screen(ending),
            Screen::Ended | Screen::Guess
        )
    });
    record.protocol.end_prompts = waits
        .map(|ending| read::prompt_shape(&ending.printed))
        .filter(|shape| !shape.is_empty())
        .collect();
    Ok(())
}

fn is_inner(deal: &Deal) -> bool {
    deal.secret
        .is_some_and(|secret| deal.bounds.min() < secret && secret < deal.bounds.max())
}

/// Keeps a deal whose secret is a new one.
fn note(recorder: &mut Recorder<'_>, deal: &Deal, found: Found) {
    let (protocol, secret) = (&mut recorder.record.protocol, found.secret());
    if protocol.is_steady
        && secret.is_some()
        && protocol.deals.iter().all(|known| known.secret != secret)
    {
        protocol.deals.insert(
            0,
            Deal {
                secret,
                ..deal.clone()
            },
        );
    }
}

/// Forces the draws of the run `seen` one at a time, until the secret moves from `natural`.
fn find_steering(recorder: &mut Recorder<'_>, seen: usize, first: &Deal, natural: Found) -> Result {
    let (run, bounds) = (&recorder.record.runs[seen], recorder.bounds());
    // Some programs draw only once they have read a guess.
    let draws = run.draws(
        run.games[0]
            .moves
            .first()
            .map_or(run.latest(), |step| step.at),
    );
    let alone =
        |(number, draw): (usize, &Draw)| Steering::new(number..number + 1, draw.size, bounds);
    let mut candidates: Vec<_> = draws.iter().enumerate().rev().map(alone).collect();
    candidates.sort_by_key(|steering| steering.size.abs_diff(bounds.width()) > 2);
    candidates.truncate(CANDIDATES);
    let misses = run.games[0].misses();
    if !misses.is_empty()
        && misses
            .iter()
            .all(|step| !run.exchanges[step.at].draws.is_empty())
    {
        let together = candidates.first().map(|first| Steering {
            draws: 0..REDRAWS,
            ..first.clone()
        });
        let is_contradicted = recorder
            .record
            .plain_games()
            .any(|game| game.clues().candidates().next().is_none() && game.winner().is_none());
        // With no hints to contradict each other, a draw like the first after each miss is the sign.
        let is_alike = !recorder.protocol().hints.exist()
            && draws.len() > 1
            && draws.iter().all(|draw| draw.size == draws[0].size);
        let at = if is_contradicted || is_alike || natural == Found::Nothing {
            0
        } else {
            candidates.len()
        };
        candidates.splice(at..at, together);
    }
    for steering in candidates {
        let mut dealt = Vec::new();
        for aim in AIMS.map(|percent| along(bounds, percent)) {
            let setup = steering.force(first.setup.clone(), steering.value_for(aim, bounds));
            let deal = recorder.protocol().deal(setup);
            dealt.push((recorder.find_secret(&deal, Some(aim))?, deal));
        }
        let is_found = dealt.iter().any(|(found, _)| found.secret().is_some());
        if is_found
            && dealt.iter().all(|(found, _)| *found != Found::Nothing)
            && dealt.iter().any(|(found, _)| *found != natural)
        {
            if steering.draws.len() > 1 {
                recorder.record.protocol.deals.clear();
            }
            dealt
                .iter()
                .rev()
                .for_each(|(found, deal)| note(recorder, deal, *found));
            recorder.record.protocol.steering = Some(steering);
            break;
        }
    }
    Ok(())
}
