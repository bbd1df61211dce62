//! Text that the solution works out, such as a cipher, which a program must spell alike.

use super::pair::Pair;
use crate::grade::rubric::Example;

/// A text that the rule `spells` and the program does not, and whether no handout could allow that.
pub fn misspelled<'a>(
    rules: &[&'a Example],
    rule: usize,
    pairs: &[Pair<'_>],
) -> Option<(&'a String, bool)> {
    let own = |rule: usize| pairs.iter().filter(move |pair| pair.rule == rule);
    let is_in = |text: &str, pair: &Pair<'_>, has: fn(&str, &str) -> bool| {
        let message = pair.message.as_deref().unwrap_or_default();
        // A typed name may be given a capital.
        has(message, text)
            || pair.wanted.choices.iter().any(|typed| typed.contains(text))
                && has(&message.to_lowercase(), &text.to_lowercase())
    };
    // Signs count for a program that has them as the solution does in some case.
    let keeps_signs = pairs.iter().any(|pair| {
        let mut texts = rules[pair.rule].spells.iter();
        texts.any(|text| text.contains(is_a_sign) && is_in(text, pair, has_whole))
    });
    let has = if keeps_signs { has_whole } else { has_letters };
    let lacking = |rule: usize| {
        let mut texts = rules[rule].spells.iter();
        texts.find(|text| !own(rule).any(|pair| is_in(text, pair, has)))
    };
    let text = lacking(rule)?;
    // Among several, a repeat of the input may be only manners.
    let is_a_repeat = rules[rule].spells.len() > 1
        && own(rule).any(|pair| pair.wanted.choices.iter().any(|typed| typed.contains(text)));
    let is_right = |other: usize| !rules[other].spells.is_empty() && lacking(other).is_none();
    Some((text, !is_a_repeat && (0..rules.len()).any(is_right)))
}

fn is_a_sign(sign: char) -> bool {
    !sign.is_alphanumeric() && sign != ' '
}

/// Whether the message has the text, and not as a part of a longer word or name.
fn has_whole(message: &str, text: &str) -> bool {
    let joins = |sign: char| sign.is_alphanumeric() || sign == '_';
    message.match_indices(text).any(|(at, _)| {
        !message[..at].ends_with(joins) && !message[at + text.len()..].starts_with(joins)
    })
}

/// Whether some words of the message, one after another, have just the letters and digits of the text.
fn has_letters(message: &str, text: &str) -> bool {
    let is_a_gap = |sign: char| !sign.is_alphanumeric();
    let words = Vec::from_iter(message.split(is_a_gap));
    let letters = text.replace(is_a_gap, "");
    (0..words.len()).any(|start| {
        let mut rests = words[start..].iter().scan(&*letters, |rest, word| {
            *rest = rest.strip_prefix(word)?;
            Some(*rest)
        });
        rests.any(str::is_empty)
    })
}
