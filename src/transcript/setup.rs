//! The lines before the dialogue that say what to run, and how.

use std::fmt;
use std::time::Duration;

/// All of it is new in version 2.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub command: Vec<String>,
    /// Where the command runs and the files are, seen from the transcript's folder.
    pub folder: Option<String>,
    /// What is copied into a fresh folder, if the program gets one.
    pub files: Option<Vec<String>>,
    pub env: Vec<(String, String)>,
    pub timeout: Option<Duration>,
    /// The seed that fixes the program's random numbers and clock.
    pub chance: Option<u32>,
    pub ignore_colour: bool,
}

impl Setup {
    pub const DIRECTIVES: [&str; 8] = [
        "command",
        "folder",
        "files",
        "env",
        "timeout",
        "chance",
        "ignore-colour",
        "ignore-color",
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
        for (name, value) in &self.env {
            write("env", &[format!("{name}={value}")])?;
        }
        if let Some(timeout) = self.timeout {
            write("timeout", &[timeout.as_secs_f64().to_string()])?;
        }
        if let Some(seed) = self.chance {
            write("chance", &[seed.to_string()])?;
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
