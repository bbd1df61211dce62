//! The numbers in a program's words.

use guess_cli::game::Bounds;
use itertools::Itertools;

use crate::grade::lexicon::{self, Meaning, normal, whole};
use crate::grade::pattern::re;
use crate::grade::rubric::{MAX_BOUND, Words};
use crate::transcript::WILDCARD;

fn find_numerals(text: &str) -> impl Iterator<Item = regex::Match<'_>> {
    let found = re!(r"[A-Za-z]+\d+|(?:\B-)?\d+(?:\.\d+)?").find_iter(text);
    found.filter(|found| !found.as_str().starts_with(char::is_alphabetic))
}

/// Every number as it is written, but for those in names such as CSC100.
pub fn numerals(text: &str) -> Vec<&str> {
    find_numerals(text).map(|found| found.as_str()).collect()
}

/// The line with what `kept` gives for each numeral, by its place among them, or else with a wildcard.
pub fn masked(line: &str, kept: impl Fn(usize) -> Option<String>) -> String {
    let mut masked = line.to_owned();
    let numerals = Vec::from_iter(find_numerals(line).enumerate());
    for (place, found) in numerals.into_iter().rev() {
        masked.replace_range(found.range(), kept(place).as_deref().unwrap_or(WILDCARD));
    }
    masked
}

/// The whole numbers, even where the space before one was left out, as in "it was35".
pub fn integers(text: &str) -> Vec<i64> {
    numerals(&re!(r"(\p{Ll})(\d)").replace_all(&normal(text), "$1 $2"))
        .into_iter()
        .filter_map(whole)
        .collect()
}

/// The ranges that a text mentions, in order.
pub fn ranges(text: &str) -> Vec<Bounds> {
    let text = re!(r"\[ *(-?\d+) *[,:] *(-?\d+) *\]|\(([01]) *, *([1-9]\d*)\)")
        .replace_all(&normal(text), "($1$3 ~ $2$4)")
        .into_owned();
    let numbers: Vec<_> = re!(r"(?:\B-)?(?:\d{1,3}(?:[,.]\d{3}| 000)+\b|\d+)")
        .find_iter(&text)
        .collect();
    let is = |text, meaning| {
        !lexicon::built_in()
            .languages_where(text, meaning)
            .is_empty()
    };
    let bounds = |pair: &[regex::Match<'_>]| {
        let value = |end: usize| {
            pair[end]
                .as_str()
                .replace([',', '.', ' '], "")
                .parse::<i64>()
                .ok()
        };
        let (min, max) = (value(0)?, value(1)?);
        let between = text[pair[0].end()..pair[1].start()].trim();
        let is_joined = re!(r"^(-|–|—|~|&|\.\.+=?)$").is_match(between)
            || !between.contains([',', '.', '\n', '(', ')']) && is(between, Meaning::To);
        let after = text[pair[1].end()..].trim_start_matches(' ');
        let unit = after.split(|letter: char| !letter.is_alphabetic()).next()?;
        let is_plausible =
            is_joined && -MAX_BOUND <= min && max <= MAX_BOUND && !is(unit, Meaning::Tries);
        Bounds::new(min, max).filter(|bounds| is_plausible && bounds.width() >= 2)
    };
    numbers.windows(2).filter_map(bounds).collect()
}

/// Two numbers with at most one word between, which is how most languages give a range.
pub fn presumed_range(text: &str) -> Option<Bounds> {
    let pair = re!(r"(\d{1,9}) ?[^\d\s.,:)]{1,8} ?(\d{1,9})");
    let bounds =
        |found: regex::Captures<'_>| Bounds::new(found[1].parse().ok()?, found[2].parse().ok()?);
    let text = normal(text);
    let limits = announced_limits(&text);
    let pairs = pair
        .captures_iter(&text)
        .filter(|found| !found[0].contains('/'))
        .filter_map(bounds);
    pairs
        // Digits also stand in pictures, but seldom round ones.
        .filter(|bounds| bounds.min() <= 1 || bounds.min() % 5 == 0)
        // "Try 1 of 7" is no range.
        .filter(|bounds| bounds.width() >= 4 && !limits.contains(&(bounds.max() as usize)))
        .max_by_key(|bounds| bounds.width())
}

/// Numbers of guesses that a text says the player has.
pub fn announced_limits(text: &str) -> Vec<usize> {
    let said = lexicon::built_in().read(text);
    let limits = said.figures(Meaning::Limit).filter(|&limit| limit > 0);
    limits.filter_map(|limit| limit.try_into().ok()).collect()
}

/// Numbers that a text calls guesses, whatever it says of them.
pub fn mentioned_tries(text: &str) -> Vec<usize> {
    let is_tries = |word: &str| {
        !lexicon::built_in()
            .languages_where(word, Meaning::Tries)
            .is_empty()
    };
    let lines = text.lines().map(lexicon::words_and_numbers);
    let pairs = lines.flat_map(|words| words.into_iter().tuple_windows());
    Vec::from_iter(
        pairs.filter_map(|(number, word)| number.parse().ok().filter(|_| is_tries(&word))),
    )
}

/// The number of guesses that a win says it took.
pub fn reported_count(text: &str, taught: &Words) -> Option<i64> {
    let said = taught.lexicons().read(text);
    let with_the_win = said
        .figures(Meaning::Misses)
        .map(|misses| misses.saturating_add(1));
    said.figures(Meaning::Count).chain(with_the_win).next()
}

/// A name that was printed in place of its value, such as `{secret}`, and the text with a number there.
pub fn unfilled(text: &str) -> Option<(&str, String)> {
    let name = re!(r"[$#]?\{[^\s\d{}]+\}|%d\b").find(text)?.as_str();
    Some((name, text.replacen(name, "999983", 1)))
}
