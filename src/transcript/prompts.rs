//! Whether each input still meets the prompt that it answered. If not, an update would keep the
//! inputs and lose what they tested.

use std::collections::BTreeSet;

use super::pattern::{self, Pattern};
use super::{Spacing, Transcript, Turn};

/// The line that asks for a turn's input, as the transcript states it.
fn stated(turn: &Turn) -> Option<&Pattern> {
    let patterns = turn.expected.iter().rev().map(|line| &line.pattern);
    let mut stated = patterns
        .filter(|it| it.has_text() || it.line().is_none_or(|line| !line.wildcards.is_empty()));
    stated
        .next()
        .filter(|pattern| pattern.has_text() && turn.then.is_input())
}

/// The same, as it was printed.
pub fn printed(output: &[u8]) -> &[u8] {
    let mut lines = pattern::lines(output).into_iter();
    lines
        .rfind(|line| !line.trim_ascii().is_empty())
        .unwrap_or_default()
}

/// The place in `asked`, which has each turn with its printed prompt, of the first input that meets
/// another prompt. Any new words may be a `rewording`, unless either prompt is known from elsewhere.
pub fn first_astray(
    transcript: &Transcript,
    asked: &[(&Turn, Vec<u8>)],
    rewording: bool,
) -> Option<usize> {
    let fits = |pattern: &Pattern, prompt: &[u8]| pattern.matches_line(prompt, Spacing::Ignored);
    let all_printed = BTreeSet::from_iter(asked.iter().map(|(_, prompt)| prompt));
    let mut seen = BTreeSet::new();
    asked.iter().position(|(turn, prompt)| {
        let Some((old, line)) = stated(turn).and_then(|old| Some((old, old.line()?))) else {
            return false;
        };
        let text = Vec::from_iter(line.bytes.iter().map(|byte| byte.unwrap_or(b' ')));
        let (before, now) = (words(&text), words(prompt));
        if before == now && !now.is_empty() || !seen.insert((text, prompt)) || fits(old, prompt) {
            return false;
        }
        let is_alike = before.is_empty() == now.is_empty()
            && (before.is_subset(&now) || now.is_subset(&before));
        !(is_alike || rewording)
            || all_printed.iter().any(|prompt| fits(old, prompt))
            || transcript
                .turns()
                .filter_map(stated)
                .any(|other| fits(other, prompt))
    })
}

fn words(text: &[u8]) -> BTreeSet<String> {
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(text)).to_string();
    let words = text.split(|letter: char| !letter.is_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}
