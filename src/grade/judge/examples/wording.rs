//! The assignment's own messages.

use std::collections::BTreeSet;

use regex::escape;

use crate::grade::fit::Game;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Finding, Judgement, Need, seen};
use crate::grade::pattern::ascii;
use crate::grade::read;
use crate::grade::record::Setup;
use crate::grade::rubric::WordingMatch;
use crate::transcript::WILDCARD;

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
    let record = case.lab.record();
    let exchanges = record.runs.iter().flat_map(|run| &run.exchanges);
    let printed: BTreeSet<_> = exchanges
        .map(|exchange| read::words_and_crash(&exchange.printed, exchange.state).0)
        .collect();
    let due = case
        .spec
        .wording
        .iter()
        .filter(|phrase| phrase.after.as_deref().is_none_or(&has_passed));
    let missing: Vec<_> = due
        .filter(|phrase| !is_among(&phrase.text, &printed, manner))
        .map(|phrase| format!("{:?}", phrase.text))
        .collect();
    let reason = format!("it never printed {}", missing.join(",\nnor "));
    match game {
        _ if missing.is_empty() => seen("every message was found", &example).pass(),
        // "1 guess" is said only to a win at once, which takes a known secret.
        Some(game) if manner != WordingMatch::Letters && game.secrets.deals.is_empty() => {
            Ok(Finding::lacks(Need::ChosenSecret, reason))
        }
        _ => seen(reason, &example).fail(),
    }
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
