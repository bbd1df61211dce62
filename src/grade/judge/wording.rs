use std::collections::BTreeSet;

use regex::escape;

use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::pattern::ascii;
use crate::grade::read;
use crate::grade::rubric::WordingMatch;
use crate::transcript::WILDCARD;

/// Passes if each of the rubric's sentences was printed at some time.
pub fn judge(case: &Case<'_>) -> Finding {
    let manner = case.spec.match_wording;
    let runs = case.record.all_runs();
    let exchanges = runs.iter().flat_map(|run| &run.exchanges);
    let printed: BTreeSet<_> = exchanges.map(read::own_words).collect();
    let printed: Vec<_> = printed
        .into_iter()
        .map(|text| compared(text, manner))
        .collect();
    let due = (case.spec.wording.iter())
        .filter(|phrase| phrase.after.as_deref().is_none_or(|id| case.has_passed(id)));
    let missing = due.filter(|phrase| {
        let pattern = ascii(&pattern(&phrase.text, manner));
        !pattern.is_ok_and(|pattern| printed.iter().any(|text| pattern.is_match(text)))
    });
    let missing: Vec<_> = missing.map(|phrase| format!("{:?}", phrase.text)).collect();
    let wins = case.wins();
    let example = wins.iter().find(|game| game.moves.len() > 1);
    let show = |reason| match example {
        Some(&game) => shown(reason).by_game(game),
        None if case.spec.is_scripted => shown(reason).by(0),
        None => shown(reason),
    };
    let fault = show(format!("it never printed {}", missing.join(",\nnor ")));
    // "1 guess" is said only to a win at once, which takes a known secret.
    let is_played = manner == WordingMatch::Letters
        || case.spec.is_scripted
        || !case.protocol().deals.is_empty();
    match missing.is_empty() {
        true => show("every message was found".into()).pass(),
        false if is_played => fault.fail(),
        false => fault.lacks(Need::ChosenSecret),
    }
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
        WordingMatch::Exact => read::clean(text.as_bytes()),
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
