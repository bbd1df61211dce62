//! A program's output as tokens, clauses and lines.

use std::hash::Hash;

use itertools::Itertools;

pub use crate::grade::lexicon::{clauses, shape, tokens, words_and_numbers};
use crate::grade::pattern::re;
use crate::program::{State, Status};

/// Output as text, without colour codes and other control characters.
pub fn clean(output: &str) -> String {
    let text = anstream::adapter::strip_str(output).to_string();
    text.chars()
        .filter(|&c| !c.is_control() || c == '\n' || c == '\t')
        .collect()
}

/// The last line that says anything: the prompt, if there is one.
pub fn last_line(text: &str) -> &str {
    let mut lines = text.lines().rev();
    lines
        .find(|line| line.chars().any(char::is_alphanumeric))
        .unwrap_or_default()
        .trim()
}

pub fn prompt_shape(text: &str) -> String {
    shape(last_line(text))
}

/// The program's own words, and how it broke if it did. A status alone is no sign of that: `void main` leaves any.
pub fn words_and_crash(printed: &str, state: State) -> (String, Option<String>) {
    let report = re!(
        r"Traceback \(most recent|Exception in thread|panicked at|\nNode\.js v\d|\b(Syntax|Indentation|Tab)Error\b|syntax error|Could not find or load main|Main method not found|error while loading shared|Unhandled exception\.|\b(panic|fatal error): |\S+:\d+:in [`']"
    );
    let mut text = clean(printed);
    let report = Some(report)
        .filter(|_| state != State::Waiting)
        .and_then(|report| report.find(&text))
        .map(|found| found.start());
    text.truncate(report.unwrap_or(text.len()));
    let crash = match state {
        State::Waiting | State::Ended(Status::Code(0)) => None,
        State::Ended(Status::Code(_)) => report.map(|_| "stopped with an error".into()),
        state => Some(state.to_string()),
    };
    (text, crash)
}

/// The items in their order, each once.
pub fn distinct<T: Clone + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().unique().collect()
}

/// `a, b and c`, with `and` or another word.
pub fn listed(items: impl IntoIterator<Item = String>, word: &str) -> String {
    match &Vec::from_iter(items)[..] {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} {word} {last}", earlier.join(", "))
        }
        only => only.concat(),
    }
}
