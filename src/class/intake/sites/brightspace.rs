//! `123-456 - First Last - Dec 5, 2024 1149 AM`, as a folder or before a file's name.

use std::sync::LazyLock;

use itertools::Itertools;
use pure_rust_locales::Locale::{self, *};
use pure_rust_locales::locale_match;
use regex::Regex;

use super::label::{Label, part, pattern};

/// The site's own list of the download.
pub const LIST: &str = "index.html";

/// Brightspace's own languages, and others that its sites add.
const LOCALES: [Locale; 24] = [
    en_US, ar_SA, ca_ES, cs_CZ, cy_GB, da_DK, de_DE, es_ES, es_MX, fi_FI, fr_FR, hi_IN, it_IT,
    ja_JP, ko_KR, nb_NO, nl_NL, pl_PL, pt_BR, ru_RU, sv_SE, tr_TR, zh_CN, zh_TW,
];

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?<id>\d+)-(?<assignment>\d+) - (?<student>.+?) ?- (?<time>[^-]*\d{4}[^-]*?)(?: - (?<file>.+))?",
    )
});
pub fn label(name: &str) -> Option<Label> {
    let parts = NAME.captures(name)?;
    Some(Label {
        order: time(part(&parts, "time")),
        assignment: part(&parts, "assignment").parse().ok(),
        ..Label::new(&parts)
    })
}

/// As the digits of year, month, day, hour and minute. A month is a word, or else the number after a leading year.
fn time(text: &str) -> Option<u64> {
    let text = text.to_lowercase();
    let mut numbers = Vec::from_iter(
        text.split(|letter: char| !letter.is_ascii_digit())
            .filter(|digits| !digits.is_empty()),
    );
    let at = numbers.iter().position(|digits| digits.len() == 4)?;
    let year = numbers.remove(at);
    let mut words = text.split(|letter: char| letter.is_ascii_digit() || " .,".contains(letter));
    let month = match words.find_map(month) {
        Some(month) => month,
        None if at == 0 && numbers.len() > 2 => numbers.remove(0).parse().ok()?,
        None => return None,
    };
    let day = numbers.first()?.parse::<u64>().ok()?;
    let clock = numbers[1..].concat().parse::<u64>().ok()?;
    // "p. m." is one word.
    let bare = |text: &str| {
        text.to_lowercase()
            .replace(|letter: char| letter == '.' || letter.is_whitespace(), "")
    };
    let rest = bare(&text[text.find(year)?..]);
    let says = |half: usize| {
        LOCALES
            .iter()
            .map(|&locale| bare(locale_match!(locale => LC_TIME::AM_PM)[half]))
            .any(|word| !word.is_empty() && rest.contains(&word))
    };
    let clock = match (says(0), says(1)) {
        (_, true) => clock % 1200 + 1200,
        (true, _) => clock % 1200,
        _ => clock,
    };
    Some(((year.parse::<u64>().ok()? * 100 + month) * 100 + day.min(99)) * 10_000 + clock.min(9999))
}

/// From 1, if the word is a month's name, or the start of one, and of the same month in all languages.
fn month(word: &str) -> Option<u64> {
    let is_it = |name: &str| word.chars().count() >= 3 && name.to_lowercase().starts_with(word);
    let names = LOCALES.iter().flat_map(|&locale| {
        [
            locale_match!(locale => LC_TIME::MON),
            locale_match!(locale => LC_TIME::ABMON),
        ]
    });
    names
        .flat_map(|names| (1..).zip(names))
        .filter(|(_, name)| is_it(name))
        .map(|(month, _)| month)
        .all_equal_value()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_in_any_of_its_languages() {
        for (text, digits) in [
            ("Oct 9, 2026 959 PM", 2026_1009_2159),
            ("Dec 5, 2024 1205 AM", 2024_1205_0005),
            ("9 oktober 2026 0959", 2026_1009_0959),
            ("12 févr. 2026 10 h 02", 2026_0212_1002),
            ("1. März 2026 2026", 2026_0301_2026),
            ("3 de agosto de 2026 115 p. m.", 2026_0803_1315),
            ("4 Şubat 2026 1700", 2026_0204_1700),
            ("2026年10月9日 下午 959", 2026_1009_2159),
        ] {
            assert_eq!(time(text), Some(digits), "{text}");
        }
        assert_eq!(time("09 10 2026 0959"), None);
    }
}
