//! Regular expressions: our own, and those that a rubric gives.

use regex_lite::Regex;
use serde::Deserialize;

/// A regular expression of ours, compiled when it is first used.
macro_rules! re {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("it is a literal"));
        &*PATTERN
    }};
}
pub(crate) use re;

/// Compiled while the rubric is parsed, so that a mistake in it has a line.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(pub Regex);

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(pattern: String) -> Result<Self, String> {
        let regex = Regex::new(&pattern);
        regex
            .map(Self)
            .map_err(|error| format!("{pattern:?} is not a regular expression: {error}"))
    }
}
