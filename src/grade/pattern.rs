//! Regular expressions: our own, and those that a rubric gives.

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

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
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern(pub Regex);

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.0.as_str().into()
    }
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(pattern: String) -> Result<Self, String> {
        let regex = Regex::new(&pattern);
        regex
            .map(Self)
            .map_err(|error| format!("{pattern:?} is not a regular expression: {error}"))
    }
}
