//! The entries of a menu, in any language.

use itertools::Itertools;

use super::text::{distinct, last_line, tokens};
use super::{figures, prompts};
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
        r"(?m)(?:^|[\s,|*\[(])[\[(<'\x22]?([0-9A-Za-z])(?:['\x22]?[\])>.:]+ *|['\x22][ ,]+| *[-=–]+>? *| +(?:for|to|is|if) +|\t+)[^\s\d]|(?:^|  |\[)([0-9]) [^\s\d]"
    );
    let trailing = re!(r"[^\s,:;]+ ?(?:[\[(]([0-9A-Za-z])[\])]|[=:-] ?([0-9])\b)");
    let find = |pattern: &regex::Regex| {
        let found = pattern.captures_iter(text).filter_map(|found| {
            Some((
                found.get(1).or(found.get(2))?.as_str(),
                found.get(0)?.start(),
            ))
        });
        // A key stands once, so of a menu that is printed twice only the first counts.
        Vec::from_iter(found.unique_by(|&(key, _)| key))
    };
    // In "Easy: 5 tries", the number is no key.
    let mut after_words = find(trailing);
    after_words.retain(|&(key, start)| {
        let entry = text[start..].lines().next().unwrap_or_default();
        !figures::mentioned_tries(entry)
            .iter()
            .any(|tries| tries.to_string() == key)
    });
    // A key that ends a line of its own stands for all of it.
    let line_start = |start: usize| text[..start].rfind('\n').map_or(0, |end| end + 1);
    if after_words
        .iter()
        .map(|found| line_start(found.1))
        .all_unique()
    {
        after_words
            .iter_mut()
            .for_each(|found| found.1 = line_start(found.1));
    }
    let found = [after_words, find(leading)]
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

/// The words of the entry that this answer chooses.
pub fn label(text: &str, answer: &str) -> Option<String> {
    let entries = entries(text);
    let chosen = entries
        .iter()
        .find(|entry| entry.key.eq_ignore_ascii_case(answer.trim()))?;
    let is_its_own = |word: &String| {
        word.chars().count() > 2
            && entries
                .iter()
                .all(|other| other == chosen || !tokens(other.text).contains(word))
    };
    Some(Vec::from_iter(tokens(chosen.text).into_iter().filter(is_its_own)).join(" "))
}

/// The answers that a question offers, in its order, less those that quit: its keys, or else the words that it quotes
/// or that the source has too.
pub fn options(text: &str, code: &str) -> Vec<String> {
    let (entries, literals) = (entries(text), prompts::literals(code));
    if !entries.is_empty() {
        return entries
            .iter()
            .filter(|entry| !prompts::is_way_out(entry.text))
            .map(|entry| entry.key.into())
            .collect();
    }
    let known = [literals, prompts::choices(last_line(text))].concat();
    let spelled = |word: String| {
        known
            .iter()
            .find(|known| **known == word)
            .or(known.iter().find(|known| known.to_lowercase() == word))
            .cloned()
    };
    distinct(
        text.split(|letter: char| !letter.is_alphabetic())
            .map(str::to_lowercase)
            .filter(|word| !word.is_empty() && !prompts::is_way_out(word))
            .filter_map(spelled),
    )
}

/// What to type at a program's `own` question, to choose what `answer` chooses at the question `model`:
/// the entry with the same name, or else the same answer if it is offered, or else the one in the same place.
pub fn translate(model: &str, answer: &str, own: &str, code: &str) -> String {
    let (offered, lower) = (options(own, code), answer.to_lowercase());
    let yes_and_no = |text| prompts::yes_and_no(last_line(text));
    match (yes_and_no(model), yes_and_no(own)) {
        (Some((yes, _)), Some((own, _))) if yes.to_lowercase() == lower => return own,
        (Some((_, no)), Some((_, own))) if no.to_lowercase() == lower => return own,
        // A question that spells out neither takes the word that the source looks for.
        (Some((yes, _)), None) if yes.to_lowercase() == lower && offered.len() < 2 => {
            let literals = prompts::compared_literals(code);
            let usual = prompts::usual_answers(own).0;
            let taken = literals
                .into_iter()
                .find(|literal| usual.contains(&literal.to_lowercase()));
            return taken.unwrap_or(answer.into());
        }
        (_, Some(_)) if offered.len() <= 2 => return answer.into(),
        // Free text, or a question that offers no choice, is no menu.
        _ if offered.len() < 2 || answer.contains(' ') => return answer.into(),
        _ => {}
    }
    let stem = |word: &String| word.to_lowercase().trim_end_matches('s').to_owned();
    let names = Vec::from_iter(
        tokens(&label(model, answer).unwrap_or(lower.clone()))
            .iter()
            .filter(|word| *word != "#")
            .map(stem),
    );
    let is_named = |option: &&String| {
        tokens(&label(own, option).unwrap_or_default())
            .iter()
            .chain([*option])
            .any(|word| names.contains(&stem(word)))
    };
    let is_same = |option: &String| option.to_lowercase() == lower;
    let placed = || offered.get(options(model, "").iter().position(is_same)?);
    let chosen = offered
        .iter()
        .find(is_named)
        .or(offered.iter().find(|option| is_same(option)))
        .or_else(placed);
    chosen.map_or(answer.into(), String::clone)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_translated_by_name_and_else_by_place() {
        let levels = "1. Easy (10 tries)\n2. Medium (5 tries)\n3. Hard (3 tries)\n";
        for (model, answer, own, translated) in [
            (levels, "2", "Type 'easy', 'medium' or 'hard': ", "medium"),
            (levels, "2", "[a] Leicht\n[b] Mittel\n[c] Schwer\n", "b"),
            (levels, "3", "Level: ", "3"),
            (
                "'easy' 'medium' 'hard'",
                "hard",
                "Enter 1 for Easy\nEnter 2 for Medium\nEnter 3 if you have problems\nEnter 7 for more\n",
                "3",
            ),
            (
                "'easy' 'medium' 'hard'",
                "hard",
                "1 is slow, 2 is brisk, 3 if you dare",
                "3",
            ),
            ("Type 'easy' or 'hard': ", "hard", levels, "3"),
            (
                "0 for Rock, 1 for Paper: ",
                "1",
                "1 for rock, 2 for paper: ",
                "2",
            ),
            ("Cheese? (Y/N) ", "N", "Any cheese? (yes/no) ", "no"),
            ("Year: ", "2", levels, "2"),
            ("Greeting: ", "well, hi", "Say 'hi' or 'hey': ", "well, hi"),
            ("Greeting: ", "hI", "Say 'hi': ", "hI"),
        ] {
            assert_eq!(translate(model, answer, own, ""), translated, "{own}");
        }
        let code = "if input() == 'yes':";
        assert_eq!(
            translate("Cheese? (Y/N) ", "Y", "Any cheese? ", code),
            "yes"
        );
    }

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
            ("easy: 8 tries\nhard: 3 tries\n", ""),
            ("I'm thinking of one.\n1. Easy\n2. Hard\n", "1 2"),
        ] {
            let found: Vec<_> = entries(text).iter().map(|entry| entry.key).collect();
            assert_eq!(found.join(" "), keys, "{text}");
        }
    }

    #[test]
    fn a_key_may_end_its_entry() {
        let [own, above] = what_applies("From 1 to 10, press: 1\nFrom 1 to 50, press: 2\n", "2");
        assert_eq!([own, above], ["From 1 to 50, press: 2", ""]);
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
