//! A program's output as tokens, clauses and lines.

use crate::grade::pattern::re;

/// Output as text, without colour codes and other control characters.
pub fn clean(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let text = anstream::adapter::strip_str(&text).to_string();
    text.chars()
        .filter(|&c| !c.is_control() || c == '\n' || c == '\t')
        .collect()
}

/// Lower-case words, `#` for each number, and each symbol that could carry a hint.
pub fn tokens(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('’', "'");
    let text = re!(r"(\B-)?\d+(\.\d+)?(st\b|nd\b|rd\b|th\b)?").replace_all(&text, " # ");
    let mut tokens: Vec<String> = Vec::new();
    let mut in_word = false;
    for character in text.chars() {
        // Scripts from U+2E80 up put no spaces between words.
        let letter =
            (character.is_alphabetic() && character < '\u{2e80}') || (in_word && character == '\'');
        match tokens.last_mut() {
            Some(word) if letter && in_word => word.push(character),
            _ if letter || "#<>+-^".contains(character) || character > '\u{2100}' => {
                tokens.push(character.into())
            }
            _ => {}
        }
        in_word = letter;
    }
    tokens
}

/// What stays the same when a message is printed again with other numbers.
pub fn shape(text: &str) -> String {
    tokens(text).join(" ")
}

/// The shapes of the sentences and clauses.
pub fn clauses(text: &str) -> Vec<String> {
    let parts = re!(r"[\n!?,;()]|\.+(\s|$)|\.\.+|\s-+\s").split(text);
    parts.map(shape).filter(|shape| !shape.is_empty()).collect()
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

/// Whether the tokens of one of `phrases` stand in `shape`.
pub(super) fn has_phrase(shape_of_text: &str, phrases: &[String]) -> bool {
    let padded = format!(" {shape_of_text} ");
    phrases
        .iter()
        .any(|phrase| padded.contains(&format!(" {} ", shape(phrase))))
}
