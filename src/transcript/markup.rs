//! One line of dialogue, to and from its spelling in a transcript.

use super::Then;
use super::pattern::Pattern;
use crate::program::Input;

pub const WILDCARD: &str = "[..]";
const END_OF_INPUT: &str = "[EOF]";
/// An empty line that counts even at the start or the end of a session.
pub const EMPTY_LINE: &str = "\\n";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Newline,
    /// A final backslash: the program's last line has no newline.
    Open,
    Typed(Input),
}

/// A line of dialogue, taken apart.
pub struct Line<'a> {
    pub pattern: Pattern,
    /// The spelling of `pattern`.
    pub printed: &'a str,
    pub ending: Ending,
}

pub fn parse(line: &str) -> Result<Line<'_>, String> {
    let mut rest = if line == EMPTY_LINE { "" } else { line };
    let mut bytes = Vec::new();
    let ending = loop {
        if let Some(after) = rest.strip_prefix(WILDCARD) {
            bytes.push(None);
            rest = after;
        } else if let Some(typed) = rest.strip_prefix("[[") {
            break Ending::Typed(parse_typed(typed)?);
        } else if rest == END_OF_INPUT {
            break Ending::Typed(Input::End);
        } else if rest.starts_with(END_OF_INPUT) {
            return Err("[EOF] must end its line; write \\[EOF] if the program prints it".into());
        } else if rest == "\\" {
            break Ending::Open;
        } else if rest.is_empty() {
            break Ending::Newline;
        } else {
            bytes.extend(take_character(&mut rest)?.into_iter().map(Some));
        }
    };
    Ok(Line {
        pattern: Pattern::Line(bytes),
        printed: if line == EMPTY_LINE {
            ""
        } else {
            &line[..line.len() - rest.len()]
        },
        ending,
    })
}

fn parse_typed(text: &str) -> Result<Input, String> {
    let mut rest = text.strip_suffix("]]").ok_or(
        "typed input must end its line with ]], as in [[42]]; write \\[[ if the program prints [[",
    )?;
    let mut typed = Vec::new();
    while !rest.is_empty() {
        typed.extend(take_character(&mut rest)?);
    }
    Input::line(typed)
}

/// Takes one character or escape off the front of `rest`.
fn take_character(rest: &mut &str) -> Result<Vec<u8>, String> {
    let mut chars = rest.chars();
    let bytes = match chars.next() {
        Some('\\') => vec![match chars.next() {
            Some('s') => b' ',
            Some('t') => b'\t',
            Some('r') => b'\r',
            Some(literal @ ('\\' | '[' | ']' | '#' | '@')) => literal as u8,
            Some('x') => {
                let digits = chars.next().zip(chars.next());
                match digits
                    .and_then(|(high, low)| Some(high.to_digit(16)? * 16 + low.to_digit(16)?))
                {
                    None => return Err("\\x needs two hexadecimal digits, as in \\xff".into()),
                    Some(0x0a) => return Err("for a newline, start a new line".into()),
                    Some(byte) => byte as u8,
                }
            }
            other => {
                let other = other.map(String::from).unwrap_or_default();
                return Err(format!(
                    "\\{other} is not an escape here; write \\\\ for a backslash"
                ));
            }
        }],
        other => other.map(String::from).unwrap_or_default().into_bytes(),
    };
    *rest = chars.as_str();
    Ok(bytes)
}

/// Spells a line that a newline ends.
pub fn whole_line(bytes: &[u8]) -> String {
    let text = open_line(bytes);
    let ink = text.trim_end_matches(' ');
    // Editors trim the ends of lines.
    ink.to_owned() + &"\\s".repeat(text.len() - ink.len())
}

/// Spells output that more markup will follow on the same line.
pub fn open_line(bytes: &[u8]) -> String {
    let text = visible(bytes);
    let mut spelled = String::new();
    for (at, character) in text.char_indices() {
        let rest = &text[at..];
        let like_markup = match character {
            '#' | '@' => at == 0,
            '[' => {
                rest == "["
                    || ["[[", WILDCARD, END_OF_INPUT]
                        .iter()
                        .any(|m| rest.starts_with(m))
            }
            _ => false,
        };
        if like_markup {
            spelled.push('\\');
        }
        spelled.push(character);
    }
    spelled
}

/// The lines that end a turn whose open line is spelled `open`.
pub fn end_of_turn(open: &str, then: &Then) -> Vec<String> {
    let directive = match then {
        Then::Type(Input::Line(typed)) => return vec![format!("{open}[[{}]]", visible(typed))],
        Then::Type(Input::End) => return vec![format!("{open}{END_OF_INPUT}")],
        Then::Exit(Some(status)) => format!("@exit {status}"),
        Then::Exit(None) => "@exit any".into(),
        Then::Wait => "@waiting".into(),
    };
    match open {
        "" => vec![directive],
        _ => vec![format!("{open}\\"), directive],
    }
}

/// Escapes backslashes, and all that an editor would hide or change.
pub fn visible(bytes: &[u8]) -> String {
    let mut text = String::new();
    let hex = |text: &mut String, bytes: &[u8]| {
        text.extend(bytes.iter().map(|byte| format!("\\x{byte:02x}")));
    };
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\\' => text.push_str("\\\\"),
                '\t' => text.push_str("\\t"),
                '\r' => text.push_str("\\r"),
                ' '..='~' => text.push(character),
                // After another character, `escape_debug` spares combining marks.
                _ if format!(" {character}").escape_debug().count() == 2 => text.push(character),
                _ => hex(&mut text, character.to_string().as_bytes()),
            }
        }
        hex(&mut text, chunk.invalid());
    }
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// Bytes that are rich in text that looks like markup.
    fn tricky() -> impl Strategy<Value = Vec<u8>> {
        let markup = [
            "[", "]", "[..]", "[EOF]", "\\", "#", "@", " ", "\t", "n", "\u{a0}", "é",
        ];
        let piece = prop_oneof![
            3 => prop::sample::select(markup.to_vec()).prop_map(|text| text.as_bytes().to_vec()),
            1 => any::<u8>().prop_filter("ends a line", |byte| !b"\n\x04".contains(byte))
                .prop_map(|byte| vec![byte]),
        ];
        prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
    }

    fn literal(bytes: &[u8]) -> Pattern {
        Pattern::Line(bytes.iter().copied().map(Some).collect())
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Config::default() })]

        #[test]
        fn any_line_survives_spelling_and_trimming(bytes in tricky()) {
            let spelled = whole_line(&bytes);
            prop_assert!(!spelled.starts_with(['#', '@']));
            let line = parse(spelled.trim_end()).unwrap();
            prop_assert_eq!((line.pattern, line.ending), (literal(&bytes), Ending::Newline));
        }

        #[test]
        fn any_prompt_and_answer_survive_spelling(prompt in tricky(), typed in tricky()) {
            let input = Input::line(typed).unwrap();
            let spelled = end_of_turn(&open_line(&prompt), &Then::Type(input.clone()));
            let line = parse(&spelled[0]).unwrap();
            prop_assert_eq!((line.pattern, line.ending), (literal(&prompt), Ending::Typed(input)));
        }
    }
}
