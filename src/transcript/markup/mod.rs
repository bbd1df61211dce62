//! One line of dialogue, to and from its spelling in a transcript.

mod spell;

pub use spell::{
    end_of_turn, ended, hidden, in_any_folder, open_line, signal, typed, unveiled, whole_line,
    wildcard,
};

use super::pattern::{self, Wildcard};
use super::{keys, matching};
use crate::program::Input;

pub const WILDCARD: &str = "[..]";
const END_OF_INPUT: &str = "[EOF]";
/// These three are markup from version 2 on.
const REGEX: &str = "[/";
const KEY: &str = "[key ";
const INTERRUPT: &str = "[interrupt]";
/// This is from version 3 on.
const HIDDEN: &str = "[hidden ";
/// An empty line that counts even at the start or the end of a session.
pub const EMPTY_LINE: &str = "\\n";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Newline,
    /// A final backslash: the program's last line has no newline.
    Open,
    Typed(Input),
    /// With the name of a variable.
    Hidden(String),
}

/// A line of dialogue, taken apart.
pub struct Line<'a> {
    pub pattern: pattern::Line,
    /// The spelling of `pattern`.
    pub printed: &'a str,
    pub ending: Ending,
}

pub fn parse(line: &str, version: u32) -> Result<Line<'_>, String> {
    let mut rest = if line == EMPTY_LINE { "" } else { line };
    let (mut bytes, mut wildcards) = (Vec::with_capacity(line.len()), Vec::new());
    let ending = loop {
        let plain;
        (plain, rest) = rest.split_at(rest.find(['[', '\\']).unwrap_or(rest.len()));
        bytes.extend(plain.bytes().map(Some));
        let newer = if version > 1 { rest } else { "" };
        if let Some(after) = rest.strip_prefix(WILDCARD) {
            bytes.push(None);
            wildcards.push(Wildcard::Any);
            rest = after;
        } else if let Some(after) = newer.strip_prefix(REGEX) {
            let (source, after) = after.split_once("/]").ok_or(
                "a regular expression ends with /], as in [/\\d+/]; write \\[/ if the program prints [/",
            )?;
            matching::validate(source).map_err(|cause| {
                format!("[/{source}/] is not a regular expression here: {cause}")
            })?;
            bytes.push(None);
            wildcards.push(Wildcard::Regex(source.into()));
            rest = after;
        } else if let Some(key) = newer.strip_prefix(KEY) {
            break Ending::Typed(parse_key(key)?);
        } else if let Some(name) = rest.strip_prefix(HIDDEN).filter(|_| version > 2) {
            break Ending::Hidden(parse_hidden(name)?);
        } else if newer == INTERRUPT {
            break Ending::Typed(Input::Interrupt);
        } else if let Some(typed) = rest.strip_prefix("[[") {
            break Ending::Typed(parse_typed(typed)?);
        } else if rest == END_OF_INPUT {
            break Ending::Typed(Input::End);
        } else if rest.starts_with(END_OF_INPUT) || newer.starts_with(INTERRUPT) {
            let marker = rest.split_inclusive(']').next().unwrap_or_default();
            return Err(format!(
                "{marker} must end its line; write \\{marker} if the program prints it"
            ));
        } else if rest == "\\" {
            break Ending::Open;
        } else if rest.is_empty() {
            break Ending::Newline;
        } else {
            bytes.extend(take_character(&mut rest)?.into_iter().map(Some));
        }
    };
    Ok(Line {
        pattern: pattern::Line { bytes, wildcards },
        printed: if line == EMPTY_LINE {
            ""
        } else {
            &line[..line.len() - rest.len()]
        },
        ending,
    })
}

fn parse_typed(text: &str) -> Result<Input, String> {
    let text = text.strip_suffix("]]").ok_or(
        "typed input must end its line with ]], as in [[42]]; write \\[[ if the program prints [[",
    )?;
    Input::line(unescaped(text)?)
}

fn parse_hidden(text: &str) -> Result<String, &'static str> {
    let is_name = |name: &&str| {
        !name.is_empty()
            && name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    text.strip_suffix(']').filter(is_name).map(String::from).ok_or(
        "hidden input ends its line with a variable's name, as in [hidden PASSWORD]; write \\[hidden if the program prints [hidden",
    )
}

fn parse_key(text: &str) -> Result<Input, String> {
    let name = text.strip_suffix(']').ok_or(
        "a key must end its line with ], as in [key y]; write \\[key if the program prints [key",
    )?;
    if let Some(key) = keys::named(name) {
        return Ok(Input::Key(key));
    }
    let key = unescaped(name)?;
    let is_sequence = key.starts_with(b"\x1b") && key.len() <= keys::MAX_BYTES;
    if !is_sequence && String::from_utf8_lossy(&key).chars().count() != 1 {
        let names = keys::all_names();
        return Err(format!(
            "`{name}` is not one character, nor Ctrl-A to Ctrl-Z, nor one of {names}"
        ));
    }
    Ok(Input::Key(key))
}

fn unescaped(mut text: &str) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    while !text.is_empty() {
        bytes.extend(take_character(&mut text)?);
    }
    Ok(bytes)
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

#[cfg(test)]
mod tests;
