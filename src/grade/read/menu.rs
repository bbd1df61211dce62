//! The entries of a menu, in any language.

use super::text::last_line;
use crate::grade::pattern::re;

#[derive(Debug, PartialEq)]
pub struct Entry<'a> {
    /// What to type for it.
    pub key: &'a str,
    /// All of it, the key too.
    pub text: &'a str,
    /// Its place in the menu's text.
    pub start: usize,
}

/// Entries such as `1. Play`, `[g] Go`, `2 = hard` and `Easy (E)`. Fewer than two are no menu.
pub fn entries(text: &str) -> Vec<Entry<'_>> {
    let leading = re!(
        r"(?m)(?:^|[\s,|*\[(])[\[(<'\x22]?([0-9A-Za-z])(?:['\x22]?[\])>.:]+ *|['\x22][ ,]+| *[-=–]+>? *| +(?:for|to) +|\t+)[^\s\d]|(?:^|  |\[)([0-9]) [^\s\d]"
    );
    let trailing = re!(r"[^\s,:;]+ ?(?:[\[(]([0-9A-Za-z])[\])]|[=:-] ?([0-9])\b)");
    let find = |pattern: &regex::Regex| {
        let found = pattern.captures_iter(text).filter_map(|found| {
            Some((
                found.get(1).or(found.get(2))?.as_str(),
                found.get(0)?.start(),
            ))
        });
        let mut found: Vec<_> = found.collect();
        // A key stands once, so of a menu that is printed twice only the first counts.
        let mut seen = Vec::new();
        found.retain(|&(key, _)| {
            !seen.contains(&key) && {
                seen.push(key);
                true
            }
        });
        found
    };
    let found = [find(trailing), find(leading)]
        .into_iter()
        .filter(|found| found.len() >= 2)
        .max_by_key(Vec::len)
        .unwrap_or_default();
    let entry = |(at, &(key, start)): (usize, &(_, usize))| {
        let rest = text[start..found.get(at + 1).map_or(text.len(), |next| next.1)].trim_start();
        Entry {
            key,
            text: rest.lines().next().unwrap_or_default(),
            start,
        }
    };
    found.iter().enumerate().map(entry).collect()
}

/// Of a screen that got this answer, the part that holds for it: not the
/// question itself, nor the entries of a menu that we passed over. Its own entry comes first.
pub fn what_applies(text: &str, answer: &str) -> [String; 2] {
    let (entries, answer) = (entries(text), answer.to_lowercase());
    let names_it = |part: &str| answer.len() > 1 && part.to_lowercase().contains(&answer);
    if let Some(first) = entries.first() {
        let chosen = entries
            .iter()
            .find(|entry| entry.key.to_lowercase() == answer || names_it(entry.text));
        return [chosen.map_or("", |entry| entry.text), &text[..first.start]].map(String::from);
    }
    let own = text
        .split(['\n', ',', ';', '|'])
        .filter(|part| names_it(part) && part.contains(|c: char| c.is_ascii_digit()));
    let above = text
        .trim_end()
        .strip_suffix(last_line(text))
        .unwrap_or(text);
    [own.collect::<Vec<_>>().join("\n"), above.into()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_found_before_or_after_their_words() {
        for (text, keys) in [
            ("1. Play\n2. Quit\nChoice: ", "1 2"),
            ("[x] - Leave\n[g] - Start playing\n", "x g"),
            ("[1 开局  0 离开] 请选：", "1 0"),
            ("Nível: Leve (L), Normal (N) ou Pesado (P)\n", "L N P"),
            ("Key in '1' to START or '0' to QUIT\n", "1 0"),
            (
                "\"1\" for Level 1: 3 trials\n\"2\" Level 2: 1 trial\n",
                "1 2",
            ),
            ("Guess from 1 to 100, or 0 to quit: ", ""),
            ("Guess #1 (1-100): ", ""),
            ("I'm thinking of one.\n1. Easy\n2. Hard\n", "1 2"),
        ] {
            let found: Vec<_> = entries(text).iter().map(|entry| entry.key).collect();
            assert_eq!(found.join(" "), keys, "{text}");
        }
    }

    #[test]
    fn only_the_chosen_entry_applies() {
        let [own, above] = what_applies("Up to 100.\n1) Easy: 1-10\n2) Hard: 1-50\nLevel? ", "2");
        assert_eq!(
            (own.as_str(), above.as_str()),
            ("2) Hard: 1-50", "Up to 100.")
        );
    }
}
