//! What the solution prints that varies with the play, and that no check or rule accounts for.

use std::collections::{BTreeMap, BTreeSet};

use crate::grade::check::CheckId;
use crate::grade::read::{self, figures};
use crate::grade::record::{End, Played, Record};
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
pub fn lines(record: &Record, spec: &Spec) -> Vec<String> {
    let (mut by_shape, mut by_event) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for game in games(record) {
        for (step, turn) in game.moves.iter().zip(1..) {
            let is_last = step.at == game.last_at() && game.end.is_some();
            let after = game.run.aftermath(number(game)).filter(|_| is_last);
            let exchanges = &game.run.exchanges[after.unwrap_or(step.at..=step.at)];
            for line in exchanges
                .iter()
                .flat_map(|exchange| read::own_words(exchange).lines())
            {
                let (guess, secret) = (step.guess, game.secret.or(game.winner()));
                by_shape.entry(read::shape(line)).or_default().push(Seen {
                    line,
                    guess,
                    secret,
                    turn,
                });
            }
            // A first guess that wins, and a last one that is left, often get the singular.
            let is_singular =
                is_last && turn == 1 || record.protocol.limit() == Some(turn as usize + 1);
            let shapes: BTreeSet<_> = exchanges[0].printed.lines().map(read::shape).collect();
            let event = (
                step.hint.filter(|_| !is_last),
                is_last,
                game.winner().is_some() && is_last,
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
    unruled
        .map(|(_, seen)| figures::masked(seen[0].line.trim(), |_| None))
        .collect()
}

/// The games in the usual range in whose runs nothing was typed but what the program invited.
fn games(record: &Record) -> impl Iterator<Item = Played<'_>> {
    let runs = (record.runs.iter().enumerate()).filter(|(_, run)| {
        run.exchanges
            .iter()
            .all(|exchange| exchange.act.is_ordinary())
    });
    let games =
        runs.flat_map(|(id, run)| run.games.iter().map(move |game| Played { id, run, game }));
    games.filter(|game| game.bounds == record.protocol.bounds() && game.end != Some(End::Unclear))
}

fn number(game: Played<'_>) -> usize {
    game.run
        .games
        .iter()
        .take_while(|other| other.start != game.start)
        .count()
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
    let sampled = sessions.flat_map(read::sample::turns).map(|turn| turn.text);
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
