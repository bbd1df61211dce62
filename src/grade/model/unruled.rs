//! What the solution prints that varies with the play, and that no check or rule accounts for.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::trial::Trial;
use crate::grade::check::CheckId;
use crate::grade::judge::sample_turns;
use crate::grade::read::{self, figures};
use crate::grade::rubric::{Spec, Test};
use crate::transcript::WILDCARD;

/// A line, with the guess that it follows, the secret and the number of guesses so far.
struct Seen<'a> {
    line: &'a str,
    guess: i64,
    secret: Option<i64>,
    turn: i64,
}

/// The lines, with wildcards for their figures.
pub fn lines(trial: &Trial<'_>) -> Result<Vec<String>> {
    let (mut by_shape, mut by_event) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    let (spec, rounds) = (&trial.spec, trial.rounds()?);
    for round in &rounds {
        for (step, turn) in round.moves.iter().zip(1..) {
            for line in step.reply.text.lines() {
                by_shape.entry(read::shape(line)).or_default().push(Seen {
                    line,
                    guess: step.guess,
                    secret: round.secret,
                    turn,
                });
            }
            // A first guess that wins, and a last one that is left, often get the singular.
            let is_last = turn as usize == round.moves.len() && (round.is_over() || round.is_won());
            let is_singular =
                is_last && turn == 1 || trial.game().chances() == Some(turn as usize + 1);
            let shapes: BTreeSet<_> = step.reply.text.lines().map(read::shape).collect();
            let event = (
                step.hint.filter(|_| !is_last),
                is_last,
                round.is_won() && is_last,
            );
            by_event
                .entry(event)
                .or_default()
                .extend((!is_singular).then_some(shapes));
        }
    }
    let comes_and_goes = |shape: &String| {
        let has = |shapes: &&BTreeSet<String>| shapes.contains(shape);
        let counts = by_event
            .values()
            .map(|replies| (replies.iter().filter(has).count(), replies.len()));
        let counts: Vec<_> = counts.filter(|&(times, _)| times != 0).collect();
        !counts.is_empty() && counts.iter().all(|(times, replies)| times != replies)
    };
    let ruled = ruled_shapes(spec);
    let unruled = by_shape.iter().filter(|(shape, seen)| {
        !shape.is_empty()
            && !ruled.contains(*shape)
            && (comes_and_goes(shape) || has_a_loose_figure(seen, spec))
    });
    Ok(unruled
        .map(|(_, seen)| figures::masked(seen[0].line.trim(), |_| None))
        .collect())
}

fn ruled_shapes(spec: &Spec) -> BTreeSet<String> {
    let sessions = spec.rules.iter().filter_map(|rule| match &rule.test {
        Test::Sessions(sessions) => Some(sessions),
        Test::Answers(..) => None,
    });
    let shown = sessions
        .flatten()
        .flatten()
        .flat_map(|round| round.shows.clone());
    let sessions = spec
        .transcripts
        .iter()
        .flat_map(|rule| &rule.transcript.sessions);
    let sampled = sessions
        .flat_map(|session| sample_turns(session, true))
        .map(|(text, _)| text);
    let texts: Vec<_> = shown.chain(sampled).collect();
    let lines = texts.iter().flat_map(|text| text.lines());
    lines
        .map(|line| read::shape(&line.replace(WILDCARD, "0")))
        .collect()
}

/// Whether a figure changes, and is not the guess, the secret, or a count of guesses that a check sees to.
fn has_a_loose_figure(seen: &[Seen<'_>], spec: &Spec) -> bool {
    let is_counted = [CheckId::GuessCount, CheckId::GuessesLeft]
        .iter()
        .any(|check| spec.checks.contains(check));
    (0..figures::numerals(seen[0].line).len()).any(|at| {
        let figure = |seen: &Seen<'_>| figures::numerals(seen.line).get(at)?.parse::<f64>().ok();
        let is_steady = |less: &dyn Fn(&Seen<'_>) -> Option<i64>| {
            let rests: Vec<_> = seen
                .iter()
                .filter_map(|seen| Some(figure(seen)? - less(seen)? as f64))
                .collect();
            rests.iter().all(|rest| *rest == rests[0])
        };
        !is_steady(&|_| Some(0))
            && !is_steady(&|seen| Some(seen.guess))
            && !is_steady(&|seen| seen.secret)
            && !(is_counted
                && (is_steady(&|seen| Some(seen.turn)) || is_steady(&|seen| Some(-seen.turn))))
    })
}
