//! The assignment's own messages.

use std::collections::BTreeSet;

use itertools::Itertools;
use regex::escape;

use crate::grade::fit::Game;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Judgement, Need, Witness, seen};
use crate::grade::pattern::ascii;
use crate::grade::read;
use crate::grade::record::Setup;
use crate::grade::rubric::WordingMatch;
use crate::grade::turn::Turn;
use crate::transcript::WILDCARD;

/// The share of its pairs of letters that a line must have in common with a message, to be a try at it.
const ALIKE: f64 = 0.35;

/// Passes if each of the rubric's sentences was printed at some time. Example: "Correct" for "Just right!".
/// `has_passed` tells of the check or rule that a sentence comes after.
pub fn judge(
    game: Option<&Game<'_>>,
    case: &Case<'_>,
    has_passed: impl Fn(&str) -> bool,
) -> Judgement {
    let (manner, mut example) = (case.spec.match_wording, case.lab.start(&Setup::seeded(0))?);
    if let Some(game) = game {
        // Whatever else the rubric asks, these have been played.
        example = (game.won(0, 1).and(game.won(1, 3)).and(game.won(0, 2))?)
            .last()
            .clone();
        game.sequel()?;
    }
    let due =
        (case.spec.wording.iter()).filter(|phrase| phrase.after.as_deref().is_none_or(&has_passed));
    let Some(fault) = missing(due.map(|phrase| &phrase.text), &case.lab.turns(), manner) else {
        return seen("every message was found", &example).pass();
    };
    match game {
        // "1 guess" is said only to a win at once, which takes a known secret.
        Some(game) if manner != WordingMatch::Letters && game.secrets.deals.is_empty() => {
            Ok(fault.lacks(Need::ChosenSecret))
        }
        _ => fault.fail(),
    }
}

/// The phrases that are in no turn's text, each beside the line that comes nearest to it.
fn missing<'a>(
    phrases: impl Iterator<Item = &'a String>,
    turns: &[Turn],
    manner: WordingMatch,
) -> Option<Witness> {
    let texts = BTreeSet::from_iter(turns.iter().map(|turn| &turn.text));
    let missing = phrases.filter(|phrase| !is_among(phrase, texts.iter().copied(), manner));
    let lines = BTreeSet::from_iter(texts.iter().flat_map(|text| text.lines()).map(str::trim));
    let nearest = |phrase: &str| {
        let likeness = |line: &str| strsim::sorensen_dice(&read::shape(phrase), &read::shape(line));
        let alike = lines
            .iter()
            .map(|&line| (likeness(line), line))
            .filter(|(likeness, _)| *likeness >= ALIKE);
        alike
            .rev()
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, line)| line)
    };
    let mut missing = Vec::from_iter(missing.map(|phrase| (phrase, nearest(phrase))));
    // A try that nearly fits is the quickest to mend.
    missing.sort_by_key(|(_, line)| line.is_none());
    let wrong = missing.first()?.1;
    let mut told = missing.iter().map(|(phrase, line)| match line {
        Some(line) => format!("{phrase:?} (yours: {line:.120?})"),
        None => format!("{phrase:?}"),
    });
    let reason = format!("it never printed {}", told.join(",\nnor "));
    let is_wrong = |line: &str| Some(line.trim()) == wrong;
    let showing = turns.iter().filter(|turn| turn.text.lines().any(is_wrong));
    let turn = showing.min_by_key(|turn| turn.place.1).or(turns.first())?;
    Some(seen(reason, turn).at(turn, is_wrong))
}

/// Whether one of the texts has the phrase.
pub fn is_among<'a>(
    phrase: &str,
    texts: impl IntoIterator<Item = &'a String>,
    manner: WordingMatch,
) -> bool {
    ascii(&pattern(phrase, manner)).is_ok_and(|pattern| {
        texts
            .into_iter()
            .any(|text| pattern.is_match(&compared(text, manner)))
    })
}

/// What is compared of a text.
fn compared(text: &str, manner: WordingMatch) -> String {
    match manner {
        WordingMatch::Letters => (read::tokens(text).concat().chars())
            .filter(|&c| c.is_alphabetic() || c == '#')
            .collect(),
        WordingMatch::Words => (read::words_and_numbers(text).iter())
            .map(|word| format!(" {word} "))
            .collect(),
        WordingMatch::Exact => text.into(),
    }
}

fn pattern(phrase: &str, manner: WordingMatch) -> String {
    let stretches = phrase.split(WILDCARD);
    let stretches: Vec<_> = stretches
        .map(|text| escape(&compared(text, manner)))
        .collect();
    match manner {
        WordingMatch::Letters => escape(&compared(phrase, manner)),
        WordingMatch::Words => stretches.join(r"( \S+ ){0,4}"),
        WordingMatch::Exact => format!(r"(?m)^[ \t]*{}[ \t]*$", stretches.join(".*").trim()),
    }
}
