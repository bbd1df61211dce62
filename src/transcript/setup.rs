//! The lines before the dialogue that say what to run, and how.

use std::fmt;
use std::time::Duration;

use super::folder::is_within;

/// Version 1 has none of it.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub command: Vec<String>,
    /// Where the command runs and the files are, seen from the transcript's folder.
    pub folder: Option<String>,
    /// What is copied into a fresh folder, if the program gets one.
    pub files: Option<Vec<String>>,
    /// It runs in the real folder. Before version 3, all did that list no files.
    pub in_place: bool,
    pub env: Vec<(String, String)>,
    pub timeout: Option<Duration>,
    /// The seed that fixes the program's random numbers and clock.
    pub chance: Option<u32>,
    /// Columns and rows.
    pub terminal: Option<(u16, u16)>,
    pub ignore_colour: bool,
}

impl Setup {
    /// Each with the version that brought it.
    pub const DIRECTIVES: [(&str, u32); 10] = [
        ("command", 2),
        ("folder", 2),
        ("files", 2),
        ("env", 2),
        ("timeout", 2),
        ("chance", 2),
        ("ignore-colour", 2),
        ("ignore-color", 2),
        ("in-place", 3),
        ("terminal", 3),
    ];

    /// Takes one of [`DIRECTIVES`](Self::DIRECTIVES), with the text of all its lines.
    pub(super) fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let words = shlex::split(text)
            .ok_or_else(|| format!("@{name} has a quote that is never closed, or a last \\"))?;
        let takes = |what: &str| format!("@{name} comes once, and takes {what}");
        match (name, &words[..]) {
            ("command", []) => return Err("@command needs a program to run".into()),
            ("command", _) => self.command = words,
            ("files", _) => self.files = Some(words),
            ("env", _) => {
                let pairs = words.iter().map(|word| variable(word));
                self.env = pairs.collect::<Result<_, _>>()?;
            }
            ("folder", [path]) => self.folder = Some(path.clone()),
            ("folder", _) => return Err(takes("one path")),
            ("timeout", _) => {
                let timeout = seconds(&words.join(" "));
                self.timeout = Some(timeout.map_err(|_| takes("a number of seconds above 0"))?);
            }
            ("chance", [seed]) if let Ok(seed) = seed.parse() => self.chance = Some(seed),
            ("chance", _) => return Err(takes(&format!("a seed from 0 to {}", u32::MAX))),
            ("terminal", _) => {
                self.terminal = Some(terminal_size(&words.join(" ")).map_err(takes)?)
            }
            ("in-place", []) if self.files.is_some() => {
                return Err("choose one of @files and @in-place".into());
            }
            ("in-place", []) => self.in_place = true,
            (_, []) => self.ignore_colour = true,
            _ => return Err(takes("nothing more")),
        }
        Ok(())
    }

    /// The first directive that changes a program's surroundings, whichever program is run.
    pub fn first_demand(&self) -> Option<&'static str> {
        let demands = [
            (self.files.is_some(), "@files"),
            (!self.env.is_empty(), "@env"),
            (self.timeout.is_some(), "@timeout"),
            (self.chance.is_some(), "@chance"),
            (self.terminal.is_some(), "@terminal"),
        ];
        demands
            .iter()
            .find(|(made, _)| *made)
            .map(|demand| demand.1)
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds above 0")
}

pub fn terminal_size(text: &str) -> Result<(u16, u16), &'static str> {
    let size = |part: &str| part.trim().parse().ok().filter(|&size| size > 0);
    let parts = text.split_once(['x', 'X', '×']);
    (parts.and_then(|(columns, rows)| size(columns).zip(size(rows))))
        .ok_or("columns and rows from 1 to 65535, as in 80x24")
}

pub fn expected_path(text: &str) -> Result<String, &'static str> {
    let is_plain = !text.is_empty() && text.trim() == text && !text.contains(['\n', '\r']);
    (is_plain && is_within(text.as_ref()))
        .then(|| text.into())
        .ok_or("a path within the program's folder")
}

pub fn variable(text: &str) -> Result<(String, String), String> {
    let pair = text.split_once('=').filter(|(name, _)| !name.is_empty());
    let (name, value) = pair.ok_or(format!("write `{text}` as NAME=value"))?;
    Ok((name.into(), value.into()))
}

/// The directives, a line each but for a word that holds newlines.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut write = |name: &str, words: &[String]| {
            let words: String = words.iter().map(|word| quoted(word)).collect();
            let words = words.replace('\n', &format!("\n@{name} "));
            writeln!(f, "@{name}{words}")
        };
        if !self.command.is_empty() {
            write("command", &self.command)?;
        }
        if let Some(folder) = &self.folder {
            write("folder", std::slice::from_ref(folder))?;
        }
        if let Some(files) = &self.files {
            write("files", files)?;
        }
        if self.in_place {
            write("in-place", &[])?;
        }
        for (name, value) in &self.env {
            write("env", &[format!("{name}={value}")])?;
        }
        if let Some(timeout) = self.timeout {
            write("timeout", &[timeout.as_secs_f64().to_string()])?;
        }
        if let Some(seed) = self.chance {
            write("chance", &[seed.to_string()])?;
        }
        if let Some((columns, rows)) = self.terminal {
            write("terminal", &[format!("{columns}x{rows}")])?;
        }
        if self.ignore_colour {
            write("ignore-colour", &[])?;
        }
        Ok(())
    }
}

/// A space and the word. Unlike `shlex`, it ends no line in a blank, which would be trimmed.
fn quoted(word: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "+,-./:=@_".contains(character);
    if !word.is_empty() && word.chars().all(is_plain) {
        return format!(" {word}");
    }
    if word.contains('\'') && !word.contains(['"', '$', '`', '\\', '\n']) {
        return format!(" \"{word}\"");
    }
    let word = word.replace('\'', r"'\''");
    format!(
        " '{}'",
        word.replace(" \n", " ''\n").replace("\t\n", "\t''\n")
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::transcript::Transcript;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Config::default() })]

        #[test]
        fn any_command_survives_spelling(command in prop::collection::vec("[a \t\n'\"\\\\$#@é]{0,6}", 1..4)) {
            let setup = Setup { command, ..Setup::default() };
            let read = Transcript::parse("t", &format!("@transcript 2\n{setup}@exit 0")).unwrap();
            prop_assert_eq!(read.setup.command, setup.command);
        }
    }
}
