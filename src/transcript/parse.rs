//! From the text of a transcript to its sessions and turns.

use std::collections::BTreeMap;
use std::mem;

use guess_cli::game::{Key, Named, OptionError};
use guess_cli::text;

use super::markup::{self, Ending};
use super::pattern::{Line, Pattern};
use super::{Expected, PlayOptions, Session, Setup, Then, Transcript, Turn, VERSION};
use crate::files::{self, Version};
use crate::printable::written;

/// An error is a line number and a cause.
pub fn parse(text: &str) -> Result<Transcript, (usize, String)> {
    let crlf = text.contains("\r\n");
    let text = files::with_lf(text);
    let source: Vec<_> = text.lines().map(String::from).collect();
    let mut lines = (source.iter().map(|line| line.trim_end_matches([' ', '\t'])))
        .enumerate()
        .filter(|(_, line)| !line.starts_with('#'));

    let (at, first) = lines.find(|(_, line)| !line.is_empty()).unwrap_or_default();
    let version = read_version(first).map_err(|cause| (at + 1, cause))?;
    let mut parser = Parser {
        version,
        ..Parser::default()
    };
    for (at, line) in lines {
        parser.line(at, line).map_err(|cause| (at + 1, cause))?;
    }
    let mut setup = Setup::default();
    for (name, (at, text)) in &parser.setup {
        setup.set(name, text).map_err(|cause| (at + 1, cause))?;
    }
    if !parser.has_dialogue() {
        return Err((at + 1, "there is no dialogue in this transcript".into()));
    }
    parser.end_session(source.len());
    let mut transcript = Transcript {
        source,
        crlf,
        version,
        setup,
        sessions: parser.sessions,
    };
    if transcript.setup.ignore_colour {
        transcript.ignore_colour();
    }
    Ok(transcript)
}

fn read_version(line: &str) -> Result<u32, String> {
    let version = line
        .to_lowercase()
        .strip_prefix("@transcript")
        .map(|rest| rest.trim().parse());
    match version {
        Some(Ok::<u32, _>(version)) => Version::<VERSION>::try_from(version).map(u32::from),
        _ => Err(format!(
            "a transcript starts with the line `@transcript {VERSION}`"
        )),
    }
}

#[derive(Default)]
struct Parser {
    version: u32,
    /// Each directive of the setup, with its first line and the text of all its lines.
    setup: BTreeMap<String, (usize, String)>,
    sessions: Vec<Session>,
    options: PlayOptions,
    options_given: bool,
    turns: Vec<Turn>,
    expected: Vec<Expected>,
    /// Blank lines, which count only if more of the session follows.
    blanks: Vec<usize>,
    /// The last line ended in a backslash.
    open: bool,
    /// The session has had its `@exit` or `@waiting`.
    ended: bool,
}

impl Parser {
    fn line(&mut self, at: usize, line: &str) -> Result<(), String> {
        if line.is_empty() {
            if !(self.is_blank() || self.open || self.ended) {
                self.blanks.push(at);
            }
            return Ok(());
        }
        let Some(directive) = line.strip_prefix('@') else {
            let line = markup::parse(line, self.version)?;
            self.expect(at, Pattern::Line(line.pattern))?;
            match line.ending {
                Ending::Newline => {}
                Ending::Open => self.open = true,
                Ending::Typed(input) => self.end_turn(at, Then::Type(input)),
            }
            return Ok(());
        };
        let (name, text) = directive.split_once([' ', '\t']).unwrap_or((directive, ""));
        let name = name.to_lowercase();
        let is_setup = Setup::DIRECTIVES.contains(&name.as_str());
        if self.version == 1 && (is_setup || name == "signal") {
            return Err(format!(
                "@{name} needs `@transcript 2`; write \\@ if the program prints it"
            ));
        } else if is_setup {
            return self.add_setup(at, name, text);
        }
        let directive = directive.to_lowercase();
        match directive.split_whitespace().collect::<Vec<_>>()[..] {
            ["options", ref words @ ..] => self.set_options(words),
            ["any-lines"] => self.expect(at, Pattern::AnyLines),
            ["waiting"] => self.end(at, Then::Wait),
            ["exit", "any"] => self.end(at, Then::Exit(None)),
            ["exit", status] if let Ok(status) = status.parse::<u8>() => {
                self.end(at, Then::Exit(Some(status.into())))
            }
            ["exit", ..] => Err("@exit takes a status from 0 to 255, or `any`".into()),
            ["signal", name] if let Some(signal) = signal_named(name) => {
                self.end(at, Then::Signal(signal))
            }
            ["signal", ..] => Err("@signal takes a signal's name, as in @signal SIGINT".into()),
            ["restart"] => {
                self.end_session(at);
                Ok(())
            }
            _ => Err(format!(
                "`{line}` is none of @command, @folder, @files, @env, @timeout, @chance, \
                 @ignore-colour, @options, @any-lines, @exit, @signal, @waiting and @restart; \
                 write \\@ if the program prints it"
            )),
        }
    }

    /// Whether the session has no dialogue yet.
    fn is_blank(&self) -> bool {
        self.turns.is_empty() && self.expected.is_empty()
    }

    fn has_dialogue(&self) -> bool {
        !(self.sessions.is_empty() && self.is_blank())
    }

    fn add_setup(&mut self, at: usize, name: String, text: &str) -> Result<(), String> {
        if self.has_dialogue() {
            return Err(format!("@{name} comes before the dialogue"));
        }
        let lines = self.setup.entry(name);
        lines
            .and_modify(|(_, all)| all.extend(["\n", text]))
            .or_insert((at, text.into()));
        Ok(())
    }

    fn set_options(&mut self, words: &[&str]) -> Result<(), String> {
        if !self.is_blank() || mem::replace(&mut self.options_given, true) {
            return Err("@options comes once, before the dialogue or just after @restart".into());
        }
        let describe = |error: OptionError<'_>| written(|out| error.write(text!(""), out));
        let pair = |word: &&str| {
            let (name, value) = (word.split_once('=')).ok_or(format!(
                "write `{word}` as key=value, as in mode=classic seed=42"
            ))?;
            let key = Key::named(name.as_bytes());
            let key = key.ok_or_else(|| describe(OptionError::UnknownKey(name.as_bytes())))?;
            Ok((key, value.to_owned()))
        };
        self.options = PlayOptions(words.iter().map(pair).collect::<Result<_, String>>()?);
        self.options.validate().map(drop).map_err(describe)
    }

    fn expect(&mut self, at: usize, pattern: Pattern) -> Result<(), String> {
        if self.ended {
            return Err("the session has ended; start another with @restart".into());
        }
        if self.open {
            return Err("only the program's last line may end in \\; \
                 write \\\\ if the line before this one ends in a backslash"
                .into());
        }
        self.take_blanks();
        let at = Some(at);
        self.expected.push(Expected { pattern, at });
        Ok(())
    }

    fn take_blanks(&mut self) {
        let blanks = self.blanks.drain(..).map(|at| empty_line(Some(at)));
        self.expected.extend(blanks);
    }

    fn end_turn(&mut self, then_at: usize, then: Then) {
        let expected = mem::take(&mut self.expected);
        self.turns.push(Turn {
            expected,
            then,
            then_at,
        });
    }

    fn end(&mut self, at: usize, then: Then) -> Result<(), String> {
        if self.ended {
            return Err("the session has already ended".into());
        }
        self.end_last_turn(at, then);
        Ok(())
    }

    fn end_last_turn(&mut self, at: usize, then: Then) {
        self.take_blanks();
        if !mem::take(&mut self.open) {
            self.expected.push(empty_line(None));
        }
        self.end_turn(at, then);
        self.ended = true;
    }

    fn end_session(&mut self, at: usize) {
        if !self.ended {
            let at = self.blanks.drain(..).next().unwrap_or(at);
            self.end_last_turn(at, Then::Exit(Some(0)));
        }
        self.sessions.push(Session {
            options: self.options.clone(),
            turns: mem::take(&mut self.turns),
        });
        (self.ended, self.options_given) = (false, false);
    }
}

/// By its name, with or without SIG, or by its number.
fn signal_named(name: &str) -> Option<i32> {
    (1..=libc::SIGRTMAX()).find(|&number| {
        let own = markup::signal(number).to_lowercase();
        [&own, own.trim_start_matches("sig"), &number.to_string()].contains(&name)
    })
}

fn empty_line(at: Option<usize>) -> Expected {
    let pattern = Pattern::Line(Line::default());
    Expected { pattern, at }
}
