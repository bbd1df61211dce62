//! Regular expressions: our own, and those that a rubric gives.

use regex::{Regex, RegexBuilder};
use serde::{Deserialize, Serialize};

/// A regular expression of ours, compiled when it is first used.
macro_rules! re {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            $crate::grade::pattern::ascii($pattern).expect("it is a literal")
        });
        &*PATTERN
    }};
}
pub(crate) use re;

/// Compiles one of ours, in which `\d`, `\w`, `\s` and `\b` know only ASCII: what `\d` matches is
/// parsed, and a number starts a word of its own in scripts that put no space before it.
pub fn ascii(pattern: &str) -> Result<Regex, regex::Error> {
    let (mut narrowed, mut characters) = (String::new(), pattern.chars());
    while let Some(character) = characters.next() {
        match characters.by_ref().take((character == '\\').into()).next() {
            Some('d') => narrowed += "[0-9]",
            Some('D') => narrowed += "[^0-9]",
            Some('w') => narrowed += "[[:word:]]",
            Some('W') => narrowed += "[[:^word:]]",
            Some('s') => narrowed += "[[:space:]]",
            Some('S') => narrowed += "[[:^space:]]",
            Some('b') => narrowed += r"(?-u:\b)",
            Some('B') => narrowed += r"(?-u:\B)",
            escaped => narrowed.extend([character].into_iter().chain(escaped)),
        }
    }
    Regex::new(&narrowed)
}

/// Compiled while the rubric is parsed, so that a mistake in it has a line. With `ASCII`, it is
/// read as [`ascii`] reads ours.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern<const ASCII: bool = false>(pub Regex);

impl<const ASCII: bool> From<Pattern<ASCII>> for String {
    fn from(pattern: Pattern<ASCII>) -> Self {
        pattern.0.as_str().into()
    }
}

impl<const ASCII: bool> TryFrom<String> for Pattern<ASCII> {
    type Error = String;

    fn try_from(pattern: String) -> Result<Self, String> {
        let regex = match ASCII {
            true => ascii(&pattern),
            // One `\w` takes 50 KB, so the usual limit would refuse `\w{1,255}`.
            false => RegexBuilder::new(&pattern).size_limit(1 << 27).build(),
        };
        regex
            .map(Self)
            .map_err(|error| format!("{pattern:?} is not a regular expression: {error}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_own_patterns_take_only_ascii_for_digits_and_words() {
        let found = |regex: &Regex, text| regex.find(text).map(|found| found.as_str());
        assert_eq!(found(re!(r"\d+"), "٤٢ or 42"), Some("42"));
        assert_eq!(found(re!(r"\B-\d+\b"), "是-5吗"), Some("-5"));
        assert_eq!(found(re!(r"[^\s\d]+"), "1 é\u{a0}٤ 2"), Some("é\u{a0}٤"));
        assert_eq!(found(re!(r"\\d[\w-]+"), r"\da-bé"), Some(r"\da-b"));
    }

    #[test]
    fn a_rubrics_pattern_takes_letters_of_any_script() {
        let Pattern::<false>(regex) = String::from(r"def \w{1,255}\(").try_into().unwrap();
        assert!(regex.is_match("def año():"));
    }
}
