//! Spells output and input as a transcript holds them.

use std::path::PathBuf;

use signal_hook::low_level::signal_name;

use super::{END_OF_INPUT, HIDDEN, INTERRUPT, KEY, REGEX, WILDCARD};
use crate::program::Input;
use crate::transcript::pattern::Wildcard;
use crate::transcript::{Then, keys};

/// Spells a line that a newline ends.
pub fn whole_line(bytes: &[u8]) -> String {
    ended(&open_line(bytes))
}

/// Makes a whole line of an open one.
pub fn ended(text: &str) -> String {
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
                    || ["[[", WILDCARD, END_OF_INPUT, REGEX, KEY, INTERRUPT, HIDDEN]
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

pub fn wildcard(wildcard: &Wildcard) -> String {
    match wildcard {
        Wildcard::Any => WILDCARD.into(),
        Wildcard::Regex(source) => format!("{REGEX}{source}/]"),
    }
}

pub fn typed(input: &Input) -> String {
    match input {
        Input::Line(text) => format!("[[{}]]", visible(text)),
        Input::End => END_OF_INPUT.into(),
        Input::Key(key) => format!("{KEY}{}]", keys::name(key).unwrap_or_else(|| visible(key))),
        Input::Interrupt => INTERRUPT.into(),
    }
}

pub fn hidden(name: &str) -> String {
    format!("{HIDDEN}{name}]")
}

/// Spelled output with a wildcard for each of these folders, whose paths differ from run to run.
pub fn in_any_folder(spelled: String, folders: &[PathBuf]) -> String {
    folders.iter().fold(spelled, |spelled, folder| {
        spelled.replace(&open_line(folder.as_os_str().as_encoded_bytes()), WILDCARD)
    })
}

/// A line of a transcript, with the characters that look like a space, or like nothing, as escapes.
pub fn unveiled(line: &str) -> String {
    let shown = |piece: &str| match piece.is_ascii() {
        true => piece.into(),
        false => visible(piece.as_bytes()),
    };
    line.chars()
        .map(|it| shown(it.encode_utf8(&mut [0; 4])))
        .collect()
}

pub fn signal(number: i32) -> String {
    signal_name(number).map_or_else(|| number.to_string(), String::from)
}

/// The lines that end a turn whose open line is spelled `open`.
pub fn end_of_turn(open: &str, then: &Then) -> Vec<String> {
    let directive = match then {
        Then::Type(input) => return vec![format!("{open}{}", typed(input))],
        Then::Hide(name) => return vec![format!("{open}{}", hidden(name))],
        Then::Signal(number) => format!("@signal {}", signal(*number)),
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
fn visible(bytes: &[u8]) -> String {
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
