//! The numbers in a program's words.

use guess_cli::game::Bounds;

use crate::grade::pattern::re;
use crate::grade::rubric::MAX_BOUND;

const UNITS: &str =
    "guess(?:es)?|tries|try|attempts?|chances?|turns?|lives|moves?|steps?|goes|shots?";

/// Every number as it is written, but for those in names such as CSC100.
pub fn numerals(text: &str) -> Vec<&str> {
    let found = re!(r"[A-Za-z]+\d+|(?:\B-)?\d+(?:\.\d+)?")
        .find_iter(text)
        .map(|found| found.as_str());
    found
        .filter(|numeral| !numeral.starts_with(char::is_alphabetic))
        .collect()
}

pub fn integers(text: &str) -> Vec<i64> {
    numerals(text).into_iter().filter_map(whole).collect()
}

/// A whole number, which may be written as `7.0`.
fn whole(numeral: &str) -> Option<i64> {
    let (whole, fraction) = numeral.split_once('.').unwrap_or((numeral, ""));
    whole
        .parse()
        .ok()
        .filter(|_| fraction.bytes().all(|digit| digit == b'0'))
}

/// The ranges that a text mentions, in order.
pub fn ranges(text: &str) -> Vec<Bounds> {
    let range = re!(
        r"(?i)((?:\B-)?\d+)\s*(?:and|to|through|-|–|~|\.\.+=?|&|y|et|e|a|à|und|bis|en)\s*(-?\d{1,3}(?:,\d{3})+|-?\d+)|[\[(]\s*(-?\d+)\s*,\s*(-?\d+)\s*\]"
    );
    let bounds = |found: regex_lite::Captures<'_>| {
        let number = |a, b| {
            found
                .get(a)
                .or(found.get(b))?
                .as_str()
                .replace(',', "")
                .parse::<i64>()
                .ok()
        };
        let (min, max) = (number(1, 3)?, number(2, 4)?);
        let counts_guesses = re!(&format!(r"(?i)^\s*(?:{UNITS})\b")).is_match(
            text[found.get(0)?.end()..]
                .lines()
                .next()
                .unwrap_or_default(),
        );
        let plausible = -MAX_BOUND <= min && max <= MAX_BOUND && !counts_guesses;
        Bounds::new(min, max).filter(|bounds| plausible && bounds.width() >= 2)
    };
    range.captures_iter(text).filter_map(bounds).collect()
}

/// Two numbers with at most one word between, which is how most languages give a range.
pub fn presumed_range(text: &str) -> Option<Bounds> {
    let pair = re!(r"(\d{1,9}) ?[^\d\s.,:)]{1,8} ?(\d{1,9})");
    let bounds = |found: regex_lite::Captures<'_>| {
        Bounds::new(found[1].parse().ok()?, found[2].parse().ok()?)
    };
    let pairs = pair
        .captures_iter(text)
        .filter(|found| !found[0].contains('/'))
        .filter_map(bounds);
    pairs
        .filter(|bounds| bounds.width() >= 4)
        .max_by_key(|bounds| bounds.width())
}

/// Numbers of guesses that a text says the player has.
pub fn announced_limits(text: &str) -> Vec<usize> {
    let announcement = re!(&format!(
        r"(?ix) \b(?:have|'ve|get|got|only|given|allowed|within|max|maximum|most|up\ to) [a-z\ ]{{0,16}}? [\ :]* (\d+)(?:\.0)? \ * (?:{UNITS})\b
        | (\d+) \ * (?:{UNITS}) \ + (?:left|remaining|allowed)
        | \b(?:(?:{UNITS}) \ + (?:left|remaining|allowed) | (?:remaining|max|maximum) \ + (?:{UNITS})) [\ :=]* (\d+)
        | \b(?:{UNITS}) [\ \#:]* 1 \ * (?:/|of|out\ of) \ * (\d+)"
    ));
    let words = [
        "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    let text = words
        .iter()
        .zip(3..)
        .fold(text.to_lowercase(), |text, (word, value)| {
            text.replace(&format!(" {word} "), &format!(" {value} "))
        });
    let limit = |found: regex_lite::Captures<'_>| {
        (1..=4)
            .find_map(|group| found.get(group))?
            .as_str()
            .parse()
            .ok()
    };
    announcement
        .captures_iter(&text)
        .filter_map(limit)
        .filter(|&limit| limit != 0)
        .collect()
}

/// The number of guesses that a win says it took.
pub fn reported_count(text: &str) -> Option<i64> {
    let report = re!(&format!(
        r"(?ix) (\d+)(?:st|nd|rd|th)? (?:\ *(?:/|of|out\ of)\ *\d+)? \ * (wrong\ |incorrect\ |failed\ )? (?:{UNITS})\b
        | (?:guesses|tries|attempts?|try|count) (?:\ (?:taken|used|made|needed|was|were|is|number))* [\ :=\#]+ (\d+)"
    ));
    // Not the guesses left, the best so far, or the next game's allowance.
    let other = re!(
        r"(?i)\b(left|remaining|spare|best|record|average|fewest|high ?score|have \d|only have|get \d)"
    );
    let parts = re!(r"[\n!?,;(]|\.\s")
        .split(text)
        .filter(|part| !other.is_match(part));
    let found = parts.filter_map(|part| report.captures(part)).next()?;
    let count: i64 = found.get(1).or(found.get(3))?.as_str().parse().ok()?;
    Some(count.saturating_add(found.get(2).is_some().into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_told_from_the_other_numbers() {
        for (text, count) in [
            ("42 found in 5 tries\nGuess #1 (1-100): ", Some(5)),
            ("You guessed the correct numberattempts : 5", Some(5)),
            ("Got 42 on your 5th try, with 2 tries left", Some(5)),
            ("Right, after 4 wrong guesses", Some(5)),
            ("You used 5 of 7 attempts", Some(5)),
            ("Correct! Best so far: 3 guesses", None),
            ("Your guess 42 is right. Score: 60", None),
        ] {
            assert_eq!(reported_count(text), count, "{text}");
        }
    }

    #[test]
    fn ranges_and_limits_are_found_in_an_opening() {
        let opening = "CSC100 game. Guess 1 of 7, between -5 and 1,000 (-1 to give up)";
        assert_eq!(ranges(opening), [Bounds::new(-5, 1000).unwrap()]);
        assert_eq!(ranges("Guess #3 (1-100): "), [Bounds::USUAL]);
        assert_eq!(announced_limits(opening), [7]);
        assert_eq!(announced_limits("You've only  7  chances"), [7]);
        assert_eq!(announced_limits("You have five tries. Attempts: 0"), [5]);
        assert!(announced_limits("Can you do it in 5 tries?").is_empty());
    }
}
