//! Text as tokens and clauses, in any script.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::grade::pattern::re;

/// The text with full-width forms as ASCII, and each accent joined to its letter.
pub fn normal(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |character| match character {
        '’' | '‘' => '\'',
        '〜' => '~',
        other => other,
    };
    text.nfkc().map(plain).collect()
}

/// Scripts from U+2E80 up put no spaces between words, or none before an ending.
fn joins(character: char) -> bool {
    character.is_alphabetic() && character < '\u{2e80}'
}

/// Hands over each word, number and other character, and whether it ends a clause.
fn scan(text: &str, mut take: impl FnMut(&str, bool)) {
    // The Turkish capital would become an i and a loose dot.
    let text = normal(text).replace('İ', "i");
    // The brackets in "2 attempt(s) left" end no clause.
    let text = re!(r"([a-z])\((e?s)\)").replace_all(&text, "$1$2");
    // With no newline after a message, the next one is stuck to it.
    let text = re!("([a-z]{2})([A-Z][a-z])")
        .replace_all(&text, "$1\n$2")
        .to_lowercase();
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (mut rest, mut before) = (text.as_str(), ' ');
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let is_sign = first == '-' && !before.is_ascii_alphanumeric() && digits(after) > 0;
        let (mut length, mut ordinal) = (first.len_utf8(), 0);
        if first.is_ascii_digit() || is_sign {
            length += digits(after);
            let fraction = rest[length..].strip_prefix('.').map_or(0, digits);
            length += fraction + usize::from(fraction > 0);
            let ending = rest[length..].split(|next| !joins(next)).next();
            ordinal = 2 * usize::from(matches!(ending, Some("st" | "nd" | "rd" | "th")));
        } else if joins(first) {
            let end = rest.find(|next| !joins(next) && next != '\'');
            // A closing quote is no part of the word.
            length = rest[..end.unwrap_or(rest.len())]
                .trim_end_matches('\'')
                .len();
        }
        let is_spaced = |rest: &str| rest.starts_with(char::is_whitespace);
        let is_last = |rest: &str| {
            !rest
                .lines()
                .next()
                .unwrap_or_default()
                .contains(char::is_alphanumeric)
        };
        let dashes = after.trim_start_matches('-');
        let ends = match first {
            '.' => after.is_empty() || after.starts_with('.') || is_spaced(after) || before == '.',
            '-' | '—' if before.is_whitespace() && is_spaced(dashes) && !is_last(dashes) => {
                length = rest.len() - dashes.len();
                true
            }
            _ => matches!(
                first,
                '\n' | '!' | '?' | ',' | ';' | '(' | ')' | '¡' | '¿' | '。'
            ),
        };
        take(&rest[..length], ends);
        before = rest[..length].chars().next_back().unwrap_or(first);
        rest = &rest[length + ordinal..];
    }
}

fn is_number(piece: &str) -> bool {
    piece.ends_with(|last: char| last.is_ascii_digit())
}

fn token(piece: &str) -> Option<&str> {
    let is_kept = |first: char| match first {
        '#' | '<' | '>' | '+' | '-' | '^' => true,
        // Punctuation, and the selectors that follow an emoji.
        '\u{3000}'..='\u{3004}' | '\u{3008}'..='\u{301f}' | '\u{fe00}'..='\u{feff}' => false,
        _ => first.is_alphabetic() || first > '\u{2100}',
    };
    let number = is_number(piece).then_some("#");
    number.or(piece.starts_with(is_kept).then_some(piece))
}

/// Lower-case words, `#` for each number, and each symbol that could carry a hint.
pub fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    scan(text, |piece, _| {
        tokens.extend(token(piece).map(String::from))
    });
    tokens
}

/// Lower-case words, and numbers as they are written.
pub fn words_and_numbers(text: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    scan(text, |piece, _| {
        pieces.extend(piece.contains(char::is_alphanumeric).then(|| piece.into()))
    });
    pieces
}

/// What stays the same when a message is printed again with other numbers.
pub fn shape(text: &str) -> String {
    tokens(text).join(" ")
}

/// The shapes of the sentences and clauses.
pub fn clauses(text: &str) -> Vec<String> {
    let (mut clauses, mut open) = (Vec::new(), Vec::new());
    scan(text, |piece, ends| match ends {
        true => clauses.push(std::mem::take(&mut open).join(" ")),
        false => open.extend(token(piece).map(String::from)),
    });
    clauses.push(open.join(" "));
    clauses.retain(|clause| !clause.is_empty());
    clauses
}

/// A whole number, which may be written as `7.0`.
pub fn whole(numeral: &str) -> Option<i64> {
    let (whole, fraction) = numeral.split_once('.').unwrap_or((numeral, ""));
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    whole.parse().ok().filter(|_| is_whole)
}

/// A token as lexicons compare it.
#[derive(Debug)]
pub(super) struct Word {
    pub text: String,
    pub value: Option<i64>,
}

impl Word {
    pub fn has_letters(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }
}

/// Without the accents and apostrophes that learners leave out.
fn bare(token: &str) -> String {
    if token.is_ascii() || !token.starts_with(joins) {
        return token.replace('\'', "");
    }
    let letters = token.replace('ß', "ss").replace('ı', "i").replace('ł', "l");
    letters.nfd().filter(|&letter| joins(letter)).collect()
}

/// The words of each clause, with `?`, `/` and a last `+` or `-`. Other symbols count only where there are no letters.
pub(super) fn words(text: &str) -> Vec<Vec<Word>> {
    let (mut clauses, mut open) = (Vec::new(), Vec::<Word>::new());
    let mut follows_sign = false;
    scan(text, |piece, ends| {
        // "#3" is one number.
        if std::mem::replace(&mut follows_sign, piece == "#") && is_number(piece) {
            open.pop();
        }
        let kept = token(piece).or(matches!(piece, "?" | "/").then_some(piece));
        open.extend(kept.map(|token| Word {
            text: bare(token),
            value: whole(piece),
        }));
        if ends {
            clauses.push(std::mem::take(&mut open));
        }
    });
    clauses.push(open);
    for clause in &mut clauses {
        if clause.iter().any(Word::has_letters) {
            let sign = clause.pop_if(|word| matches!(&*word.text, "+" | "-"));
            clause.retain(|word| word.has_letters() || matches!(&*word.text, "#" | "?" | "/"));
            clause.extend(sign);
        }
    }
    clauses.retain(|clause| !clause.is_empty());
    clauses
}
