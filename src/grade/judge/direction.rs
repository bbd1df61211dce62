//! Whether the words of a hint point towards the secret.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::case::{Case, TEACH, is_own};
use super::cause::Cause;
use super::finding::{Finding, Judgement, Need, seen};
use super::hints::distance;
use crate::grade::check::CheckId;
use crate::grade::fit::{Game, Sample};
use crate::grade::hint::Hint;
use crate::grade::lab::Result;
use crate::grade::read::{self, Care};
use crate::grade::rubric::Words;

/// The characters of a message that a teacher is asked about.
const LONGEST: usize = 200;

/// Passes if a guess below the secret is sent higher, and one above it lower.
/// Example: the secret is 61, and 2 gets "Too high".
pub fn judge(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    if !game.hints.exist() {
        return match distance(game, case)? {
            Some((witness, Some(true))) => witness.pass(),
            Some((witness, Some(false))) => Ok(witness
                .fail()?
                .reworded(|_| "a near guess is called cold, and a far one warm".into())),
            Some((witness, None)) => Ok(witness
                .doubt()?
                .reworded(|reason| format!("{reason}, in words that we do not know"))),
            None if let Some(none @ Finding::NotOffered(_)) =
                case.earlier.get(&CheckId::HintsConsistent)
                && !case.has_failed(CheckId::HintsConsistent) =>
            {
                Ok(none.clone())
            }
            None => Err(Finding::lacks(Need::Hints, "we did not see both kinds of hint").into()),
        };
    }
    let (samples, words) = (samples(game)?, &case.spec.words);
    let of = |truth| samples.iter().filter(move |sample| sample.truth == truth);
    let is_answered = samples.iter().any(|sample| {
        unknown_lines(game, &samples, sample, words)
            .iter()
            .any(|line| words.meaning(line).is_some())
    });
    let said = |sample: &Sample| {
        // Words that can be taken either way may bear a hint out, but never cost a mark.
        let means = |hint, care| {
            read::direction_with(&game.hints.own(&sample.reply), words, care)
                .filter(|&said| said == hint)
        };
        let taught = read::distinct(
            unknown_lines(game, &samples, sample, words)
                .iter()
                .filter_map(|line| words.meaning(line)),
        );
        let read = means(sample.truth, Care::Usual)
            .or_else(|| means(sample.truth.opposite(), Care::Strict));
        read.or(taught.first().copied().filter(|_| taught.len() == 1))
            .or_else(|| means(sample.truth, Care::Lenient(sample.truth)))
    };
    let but = |sample: &Sample, but: &str| {
        let way = if sample.truth == Hint::Higher {
            "higher"
        } else {
            "lower"
        };
        seen(
            format!("the secret was {way} than {}, but {but}", sample.guess),
            &sample.reply,
        )
        .at(&sample.reply, |line| is_own(game, line))
    };
    let count = |truth, hint| {
        of(truth)
            .filter(|sample| said(sample) == Some(hint))
            .count()
    };
    // One stray reading among many says nothing of the rest, unless the teacher gave it.
    let is_reversed = |sample: &&Sample| {
        said(sample) == Some(sample.truth.opposite())
            && (is_answered || count(sample.truth, sample.truth) == 0)
    };
    let is_unread = |sample: &&Sample| {
        said(sample).is_none() && (is_answered || count(sample.truth, sample.truth) == 0)
    };
    let is_one_right = Hint::BOTH.iter().any(|&truth| count(truth, truth) != 0);
    match (
        samples.iter().find(is_reversed),
        samples.iter().find(is_unread),
    ) {
        (Some(sample), _) => but(sample, "the hint says the opposite")
            .because_if(
                Hint::BOTH
                    .iter()
                    .all(|&truth| count(truth, truth.opposite()) != 0),
                Cause::Swapped,
            )
            .fail(),
        // It differs from a hint that is right, and nothing in it points the wrong way.
        (_, Some(sample))
            if is_one_right
                && !is_answered
                && !read::has_a_size(&game.hints.own(&sample.reply), words) =>
        {
            let remark = format!(
                "we do not know the words {:?}, and took them for the opposite of its other hint",
                sample.reply.text.trim().lines().next().unwrap_or_default()
            );
            seen(
                "one hint points the right way, and the other is not the same",
                &sample.reply,
            )
            .pass_with(Some(remark))
        }
        (_, Some(sample)) => but(
            sample,
            &match game.hints.said(&sample.reply) {
                Some(_) => format!(
                    "the hint seems to say the opposite, unless it speaks of the guess; {TEACH}"
                ),
                None => format!("we do not know the reply's words; {TEACH}"),
            },
        )
        .doubt(),
        (None, None) => seen("both hints point the right way", &samples[0].reply).pass(),
    }
}

/// The hints of the table, and those under each known secret, which may have other words.
fn samples(game: &Game<'_>) -> Result<Vec<Sample>> {
    let is_hint = |miss: &&Sample| {
        game.hints
            .pairs
            .iter()
            .flatten()
            .any(|reply| reply.place == miss.reply.place)
    };
    let mut samples: Vec<_> = game.hints.misses.iter().filter(is_hint).cloned().collect();
    if samples.is_empty() || game.hints.are_worded() || game.hints.warm_up != 0 {
        return Ok(samples);
    }
    for round in [game.won(0, 3)?, game.won(1, 3)?] {
        samples.extend(round.misses().iter().filter_map(|step| {
            let truth = Hint::BOTH[usize::from(step.guess > round.secret?)];
            Some(Sample {
                guess: step.guess,
                truth,
                reply: step.reply.clone(),
            })
        }));
    }
    Ok(samples)
}

/// The lines of a hint that the other kind never has, if we cannot read it.
fn unknown_lines(
    game: &Game<'_>,
    samples: &[Sample],
    sample: &Sample,
    words: &Words,
) -> Vec<String> {
    let others = samples
        .iter()
        .filter(|other| other.truth != sample.truth)
        .flat_map(|other| other.reply.text.lines());
    let others: BTreeSet<_> = others.map(read::shape).chain([String::new()]).collect();
    let is_unread = read::direction(&game.hints.own(&sample.reply), words).is_none();
    let lines = sample
        .reply
        .text
        .lines()
        .filter(|line| is_unread && !others.contains(&read::shape(line)));
    lines
        .map(|line| format!("{:.LONGEST$}", line.trim()))
        .collect()
}

/// For each way, one of each of its messages that neither we nor the teacher have explained.
pub fn unknown_hints(game: &Game<'_>, words: &Words) -> Result<[BTreeSet<String>; 2]> {
    let samples = samples(game)?;
    Ok(Hint::BOTH.map(|truth| {
        let lines = samples
            .iter()
            .filter(|sample| sample.truth == truth)
            .flat_map(|sample| unknown_lines(game, &samples, sample, words));
        lines
            .unique_by(|line| read::shape(line))
            .filter(|line| words.meaning(line).is_none())
            .collect()
    }))
}
