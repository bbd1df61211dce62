//! From the text of a transcript to its sessions and turns.

mod builder;

use std::collections::BTreeMap;

use super::markup::{self, Ending};
use super::pattern::Pattern;
use super::{Setup, Then, Transcript, VERSION};
use crate::files::{self, Version};
use builder::Builder;

/// An error is a line number and a cause. With `any_range`, secrets need not lie in our own games' range.
pub fn parse(text: &str, any_range: bool) -> Result<Transcript, (usize, String)> {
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
    parser.dialogue.any_range = any_range;
    for (at, line) in lines {
        parser.line(at, line).map_err(|cause| (at + 1, cause))?;
    }
    let mut setup = Setup::default();
    for (name, (at, text)) in &parser.setup {
        setup.set(name, text).map_err(|cause| (at + 1, cause))?;
    }
    if !parser.dialogue.has_dialogue() {
        return Err((at + 1, "there is no dialogue in this transcript".into()));
    }
    parser.dialogue.end_session(source.len());
    let mut transcript = Transcript {
        source,
        crlf,
        version,
        hidden: Default::default(),
        setup,
        sessions: parser.dialogue.sessions,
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
    dialogue: Builder,
}

impl Parser {
    fn line(&mut self, at: usize, line: &str) -> Result<(), String> {
        if line.is_empty() {
            self.dialogue.blank_line(at);
            return Ok(());
        }
        let Some(directive) = line.strip_prefix('@') else {
            let line = markup::parse(line, self.version)?;
            self.dialogue.expect(at, Pattern::Line(line.pattern))?;
            match line.ending {
                Ending::Newline => {}
                Ending::Open => self.dialogue.open = true,
                Ending::Typed(input) => self.dialogue.end_turn(at, Then::Type(input))?,
                Ending::Hidden(name) => self.dialogue.end_turn(at, Then::Hide(name))?,
            }
            return Ok(());
        };
        let (name, text) = directive.split_once([' ', '\t']).unwrap_or((directive, ""));
        let name = name.to_lowercase();
        let setup = Setup::DIRECTIVES.iter().find(|(own, _)| *own == name);
        let needed = match &*name {
            "signal" => 2,
            "expect-file" => 3,
            _ => setup.map_or(1, |&(_, version)| version),
        };
        if self.version < needed {
            return Err(format!(
                "@{name} needs `@transcript {needed}`; write \\@ if the program prints it"
            ));
        } else if setup.is_some() {
            return self.add_setup(at, name, text);
        } else if name == "expect-file" {
            return self.dialogue.begin_file(at, text.trim());
        }
        let directive = directive.to_lowercase();
        match directive.split_whitespace().collect::<Vec<_>>()[..] {
            ["options", ref words @ ..] => self.dialogue.set_options(words),
            ["any-lines"] => self.dialogue.expect(at, Pattern::AnyLines),
            ["waiting"] => self.dialogue.end(at, Then::Wait),
            ["exit", "any"] => self.dialogue.end(at, Then::Exit(None)),
            ["exit", status] if let Ok(status) = status.parse::<u8>() => {
                self.dialogue.end(at, Then::Exit(Some(status.into())))
            }
            ["exit", ..] => Err("@exit takes a status from 0 to 255, or `any`".into()),
            ["signal", name] if let Some(signal) = signal_named(name) => {
                self.dialogue.end(at, Then::Signal(signal))
            }
            ["signal", ..] => Err("@signal takes a signal's name, as in @signal SIGINT".into()),
            ["restart"] => {
                self.dialogue.end_session(at);
                Ok(())
            }
            _ => Err(format!(
                "`{line}` is none of @command, @folder, @files, @in-place, @env, @timeout, @chance, @terminal, \
                 @ignore-colour, @options, @any-lines, @exit, @signal, @waiting, @expect-file and @restart; \
                 write \\@ if the program prints it"
            )),
        }
    }

    fn add_setup(&mut self, at: usize, name: String, text: &str) -> Result<(), String> {
        if self.dialogue.has_dialogue() {
            return Err(format!("@{name} comes before the dialogue"));
        }
        let lines = self.setup.entry(name);
        lines
            .and_modify(|(_, all)| all.extend(["\n", text]))
            .or_insert((at, text.into()));
        Ok(())
    }
}

/// By its name, with or without SIG, or by its number.
fn signal_named(name: &str) -> Option<i32> {
    (1..=libc::SIGRTMAX()).find(|&number| {
        let own = markup::signal(number).to_lowercase();
        [&own, own.trim_start_matches("sig"), &number.to_string()].contains(&name)
    })
}
