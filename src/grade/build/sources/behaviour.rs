//! What code seems to do, by words that are much the same in every language.

use crate::grade::pattern::re;

pub fn reads(code: &str) -> bool {
    re!(r"(?i)input|scan|\bread|read_?line|prompt|stdin|\bcin\b|gets\b|get_?(c|line|int)|System\.in\b")
        .is_match(code)
}

pub fn compares(code: &str) -> bool {
    re!(r"(if|match|switch|case|while)\b.*([<>]|[=!]=|-[lg][te]\b|cmp|(?i:compare|equals))")
        .is_match(code)
}

pub fn draws(code: &str) -> bool {
    re!(r"(?i)random|(\b|_)s?rand|\bshuf|\bsecrets\b|mt19937").is_match(code)
}

pub fn is_on_topic(code: &str) -> bool {
    re!("(?i)guess|secret|game").is_match(code)
}

pub fn is_interactive(code: &str) -> bool {
    reads(code) && compares(code)
}
