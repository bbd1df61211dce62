use std::collections::BTreeSet;

use super::case::Case;
use super::finding::{Finding, shown};
use crate::grade::read;

/// Passes if each of the rubric's sentences was printed at some time, apart from
/// spacing, letter case, punctuation and which numbers it holds.
pub fn judge(case: &Case<'_>) -> Finding {
    let exchanges = case.record.runs.iter().flat_map(|run| &run.exchanges);
    let printed: BTreeSet<_> = exchanges.map(read::own_words).collect();
    let printed: Vec<_> = printed.into_iter().map(letters).collect();
    let has_passed = |check| matches!(case.earlier.get(&check), Some(Finding::Pass { .. }));
    let due = case
        .spec
        .wording
        .iter()
        .filter(|phrase| phrase.after.is_none_or(has_passed));
    let missing = due.filter(|phrase| {
        !printed
            .iter()
            .any(|text| text.contains(&letters(&phrase.text)))
    });
    let missing: Vec<_> = missing.map(|phrase| format!("{:?}", phrase.text)).collect();
    let wins = case.wins();
    let example = wins.iter().find(|game| game.moves.len() > 1);
    let show = |reason| {
        example
            .into_iter()
            .fold(shown(reason), |shown, &game| shown.by_game(game))
    };
    match missing.is_empty() {
        true => show("every message was found".into()).pass(),
        false => show(format!("it never printed {}", missing.join(", nor "))).fail(),
    }
}

/// Letters, with `#` for a number.
fn letters(text: &str) -> String {
    read::tokens(text)
        .concat()
        .chars()
        .filter(|&c| c.is_alphabetic() || c == '#')
        .collect()
}
