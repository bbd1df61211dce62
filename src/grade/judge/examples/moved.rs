//! A program may give a result before its last question where the examples give it after, or the other way round.

use itertools::Itertools;

use super::figures::{Line, Printed, may_be_a_word};
use super::pair::Pair;
use super::places::Places;
use crate::grade::rubric::{Compare, Example};

/// A line of an example, and the number of its pair.
type Due<'a> = (usize, &'a Line);

/// Adds to what each pair printed the lines of other turns that give its results.
pub fn gather(rules: &[&Example], pairs: &mut [Pair<'_>]) {
    let mut results = Vec::from_iter(
        (pairs.iter().enumerate())
            .filter(|(_, pair)| rules[pair.rule].compare == Compare::Results)
            .flat_map(|(at, pair)| pair.wanted.lines.iter().map(move |line| (at, line))),
    );
    results.sort_by_key(|(_, line)| &line.kind);
    for alike in results.chunk_by(|one, other| one.1.kind == other.1.kind) {
        let Some(kind) = moved_to(alike, pairs) else {
            continue;
        };
        for at in alike.iter().map(|&(at, _)| at).dedup() {
            let pair = &mut pairs[at];
            let lines = pair.lines_of_the_session().remove(&kind);
            if let Some(lines) = lines.filter(|lines| !pair.printed.contains(lines.trim())) {
                pair.printed += &lines;
                pair.places = Places::new(&pair.wanted.lines, &pair.printed);
            }
        }
    }
}

/// The kind of the program's lines that has this result in most cases, if its own turn mostly has not.
fn moved_to(alike: &[Due<'_>], pairs: &[Pair<'_>]) -> Option<String> {
    // A repeat of the input is found in other turns by luck, and so is a 0 or a 1.
    let telling = Vec::from_iter(alike.iter().filter(|(_, line)| {
        (line.due()).any(|(at, figure)| line.repeats[at].is_empty() && !may_be_a_word(figure))
    }));
    let shows = |text: &str, line| Printed::results(text).lacks(line).is_none();
    let in_place = telling
        .iter()
        .filter(|(at, line)| shows(&pairs[*at].printed, line));
    // For a line of several turns, such as a running total, the moment is part of the result.
    let turns = alike.iter().map(|&(at, _)| at).dedup();
    if 2 * in_place.count() >= telling.len() || !turns.map(|at| pairs[at].rule).all_unique() {
        return None;
    }
    let mut kinds = Vec::new();
    for rows in telling.chunk_by(|one, other| one.0 == other.0) {
        for (kind, lines) in pairs[rows[0].0].lines_of_the_session() {
            let shown = rows.iter().filter(|(_, line)| shows(&lines, line));
            kinds.extend(shown.map(|_| kind.clone()));
        }
    }
    let (hits, kind) = kinds.into_iter().sorted().dedup_with_count().max()?;
    (2 * hits > telling.len()).then_some(kind)
}
