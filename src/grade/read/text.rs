//! A program's output as tokens, clauses and lines.

pub use crate::grade::lexicon::{clauses, shape, tokens, words_and_numbers};

/// Output as text, without colour codes and other control characters.
pub fn clean(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let text = anstream::adapter::strip_str(&text).to_string();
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

/// Whether the tokens of one of `phrases` stand in the clauses.
pub(super) fn has_phrase(clauses: &[String], phrases: &[String]) -> bool {
    let has = |phrase| format!(" {} ", clauses.join(" ")).contains(&format!(" {phrase} "));
    phrases.iter().map(|phrase| shape(phrase)).any(has)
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
