//! Play for a person: line editing, colour and the leaderboard's pause.

use std::io::{ErrorKind, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use guess_cli::game::{
    EndReason, Event, Layout, Options, Out, PAUSE_MILLIS, Rejection, RunTooLong, Scanner, Session,
    Tone, Wording,
};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::host::{Computer, View};
use crate::printable::{BAD, DOUBTFUL, GOOD, complain};

pub struct Screen {
    wording: Wording,
    text: Coloured,
    /// Where in the pending text to pause.
    pause: Option<usize>,
    /// The terminal shows only the first answer of a line beside its prompt.
    echo: bool,
    /// How to leave, until that has been told.
    way_out: Option<&'static str>,
}

impl Screen {
    pub fn new(options: &Options<'_>) -> Self {
        let mut options = *options;
        options.echo = false;
        // The handout layout asks its question only once it has the answer.
        if options.layout == Layout::Handout {
            options.layout = Layout::Spaced;
        }
        Self {
            wording: Wording::new(&options),
            text: Coloured::default(),
            pause: None,
            echo: false,
            way_out: Some("To leave the game, press Ctrl-D.\n"),
        }
    }
}

impl View for Screen {
    fn show(&mut self, event: &Event<'_>) {
        match event {
            Event::Paused => self.pause = Some(self.text.0.len()),
            Event::Answered(answer) if self.echo => {
                answer.write(&mut self.text);
                self.text.byte(b'\n');
            }
            Event::Answered(_) => self.echo = true,
            _ => {}
        }
        self.wording.write(event, &mut self.text);
        // It may well have been "quit" or "exit".
        if let Event::Rejected { answer, why, .. } = event
            && answer.number().is_none()
            && *why != Rejection::NotYesOrNo
            && let Some(way_out) = self.way_out.take()
        {
            self.text.bytes(way_out.as_bytes());
        }
    }

    fn pending(&mut self) -> &mut Vec<u8> {
        &mut self.text.0
    }
}

/// Text with escape codes, which `anstream` drops where colour is unwanted.
#[derive(Default)]
struct Coloured(Vec<u8>);

impl Out for Coloured {
    fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    fn tone(&mut self, tone: Tone) {
        let code = match tone {
            Tone::Plain => anstyle::Reset.to_string(),
            Tone::Good => GOOD.to_string(),
            Tone::Hint => DOUBTFUL.to_string(),
            Tone::Bad => BAD.to_string(),
        };
        self.bytes(code.as_bytes());
    }
}

/// Returns why the session ended, or `None` for Ctrl-C.
pub fn play(options: &Options<'_>, host: &mut Computer<'_, Screen>) -> Result<Option<EndReason>> {
    let out = &mut anstream::stdout();
    let config = Config::builder().auto_add_history(true).build();
    let mut editor = DefaultEditor::with_config(config).context("cannot set up the terminal")?;
    let mut session = Session::start(options, host);
    let mut scanner = Scanner::default();
    while session.ended().is_none() {
        // The editor draws the last, open line itself.
        let text = host.view.pending();
        let whole_lines = text.iter().rposition(|&byte| byte == b'\n');
        host.print(whole_lines.map_or(0, |at| at + 1), out)?;
        let prompt = String::from_utf8_lossy(host.view.pending()).into_owned();
        let line = match editor.readline(&prompt) {
            Ok(line) => line,
            Err(ReadlineError::Interrupted) => return Ok(None),
            Err(ReadlineError::Eof) => {
                host.view.pending().clear();
                host.view.wording.prompt_was_ended();
                session.stop(EndReason::EndOfInput, host);
                break;
            }
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                complain("error", "that was not UTF-8; please type it again");
                continue;
            }
            Err(error) => return Err(error).context("cannot read from the terminal"),
        };
        host.view.echo = false;
        for byte in line.bytes().chain(*b"\n") {
            let Some(scanned) = scanner.push(byte).transpose() else {
                continue;
            };
            if !host.view.echo {
                host.view.pending().clear();
            }
            match scanned {
                Ok(answer) => session.answer(answer, host),
                Err(RunTooLong) => session.stop(EndReason::RunTooLong, host),
            }
            pause_if_due(host, out)?;
            if session.ended().is_some() {
                break;
            }
        }
    }
    host.print_all(out)?;
    Ok(session.ended())
}

fn pause_if_due(host: &mut Computer<'_, Screen>, out: &mut impl Write) -> Result<()> {
    if let Some(at) = host.view.pause.take() {
        host.print(at, out)?;
        std::thread::sleep(Duration::from_millis(PAUSE_MILLIS.into()));
    }
    Ok(())
}
