//! Other people's text, made safe to show on a terminal.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use guess_cli::game::{Out, write_printable};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

pub fn terminal_is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// `anstream` would colour even a dumb terminal, if `CI` or `CLICOLOR` is set.
pub fn heed_dumb_terminal() {
    if terminal_is_dumb() {
        anstream::ColorChoice::Never.write_global();
    }
}

/// Collects what the rules write.
#[derive(Debug, Default)]
pub struct Buffer(pub Vec<u8>);

impl Out for Buffer {
    #[inline]
    fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    #[inline]
    fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// Most prompts name two small bounds, which makes this the game's hottest spot.
    #[inline]
    fn signed(&mut self, value: i64) {
        let digit = |place: i64| b'0' + (value / place % 10) as u8;
        match value {
            0..10 => self.bytes(&[digit(1)]),
            10..100 => self.bytes(&[digit(10), digit(1)]),
            100..1000 => self.bytes(&[digit(100), digit(10), digit(1)]),
            _ => self.bytes(value.to_string().as_bytes()),
        }
    }
}

/// What `write` writes, as a string.
pub fn written(write: impl FnOnce(&mut Buffer)) -> String {
    let mut buffer = Buffer::default();
    write(&mut buffer);
    String::from_utf8_lossy(&buffer.0).into_owned()
}

/// The text on one line, with control characters and invalid bytes as `\xNN`.
#[cfg(target_os = "linux")]
pub fn line(text: impl AsRef<[u8]>) -> String {
    escape_directions(written(|out| write_printable(text.as_ref(), out)), r"\x")
}

/// The text with control characters and invalid bytes as `\xNN`, but for newlines and tabs.
pub fn lines(text: impl AsRef<[u8]>) -> String {
    let text = written(|out| {
        for piece in text.as_ref().split_inclusive(|byte| b"\n\t".contains(byte)) {
            match piece {
                [text @ .., end @ (b'\n' | b'\t')] => {
                    write_printable(text, out);
                    out.byte(*end);
                }
                _ => write_printable(piece, out),
            }
        }
    });
    escape_directions(text, r"\x")
}

/// Writes each byte of Unicode's bidirectional controls as `prefix` and two hex digits. They can
/// make the rest of a line read backwards.
pub fn escape_directions(text: String, prefix: &str) -> String {
    if !text.contains(changes_direction) {
        return text;
    }
    let shown = |letter: char| match letter.to_string() {
        control if changes_direction(letter) => control
            .bytes()
            .map(|byte| format!("{prefix}{byte:02x}"))
            .collect(),
        other => other,
    };
    text.chars().map(shown).collect()
}

pub fn changes_direction(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A document less the two characters that XML forbids and our XML writer lets through.
#[cfg(target_os = "linux")]
pub fn xml(document: &str) -> String {
    document.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// Such as `1 student` or `2 students`.
#[cfg(target_os = "linux")]
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Prints an error or a warning. If standard error is closed, nobody is left to tell.
pub fn complain(label: &str, message: impl Display) {
    let message = lines(message.to_string());
    let _ = writeln!(anstream::stderr(), "{BAD}{label}:{BAD:#} {message}");
}

/// Prints news that is not the command's result.
#[cfg(target_os = "linux")]
pub fn tell(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{}", lines(message.to_string()));
}
