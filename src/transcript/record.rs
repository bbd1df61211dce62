//! Writes a transcript of a dialogue as it takes place.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{PlayOptions, SIZE_LIMIT, Target, Then, VERSION, markup, pattern};
use crate::files::{self, MIB};
use crate::printable::complain;
use crate::program::{Input, MAX_LINE, State, Status, interrupt};

/// Passes standard input to the program and shows its replies. Returns the transcript.
pub fn record(options: &PlayOptions, target: &mut dyn Target) -> Result<String> {
    let mut text = format!("@transcript {VERSION}\n");
    if !options.0.is_empty() {
        text += &format!("@options {options}\n");
    }
    text.push('\n');
    let header = text.len();

    let mut program = target.start(options)?;
    let keyboard = keyboard();
    let mut input_ended = false;
    let mut reply = program.reply()?;
    loop {
        show(&reply.output);
        let mut then = match reply.state {
            State::Waiting if input_ended => Then::Wait,
            State::Waiting => Then::Type(next_input(&keyboard)?),
            State::Ended(Status::Code(code)) => Then::Exit(Some(code)),
            state => bail!("the program {state}; nothing was recorded"),
        };
        let mut next = None;
        if let Then::Type(input) = &then {
            input_ended = *input == Input::End;
            if !io::stdin().is_terminal() && !input_ended {
                show(&input.keys());
            }
            program.send(input)?;
            next = Some(program.reply()?);
        }
        // Many programs cannot take the end of input. The dialogue up to it is still good.
        if let Some(state) = next.as_ref().map(|next| next.state).filter(|_| input_ended)
            && !matches!(state, State::Waiting | State::Ended(Status::Code(_)))
        {
            let message = format!(
                "at the end of input the program {state}; the transcript stops before that"
            );
            complain("\nwarning", message);
            (then, next) = (Then::Wait, None);
        }
        if text.len() == header && reply.output.starts_with(b"\n") {
            text += markup::EMPTY_LINE;
        }
        append_turn(&reply.output, &then, &mut text);
        ensure!(
            text.len() as u64 <= SIZE_LIMIT,
            "the transcript passed its limit of {} MiB; nothing was recorded",
            SIZE_LIMIT / MIB
        );
        match next {
            Some(next) => reply = next,
            None => return Ok(text),
        }
    }
}

fn append_turn(output: &[u8], then: &Then, text: &mut String) {
    let mut lines = pattern::lines(output);
    let open = markup::open_line(lines.pop().unwrap_or_default());
    let whole = lines.into_iter().map(markup::whole_line);
    text.extend(
        whole
            .chain(markup::end_of_turn(&open, then))
            .map(|line| line + "\n"),
    );
}

/// The recording matters more than showing it, so a closed pipe does not stop it.
fn show(bytes: &[u8]) {
    let mut out = io::stdout().lock();
    let _ = out.write_all(bytes).and_then(|()| out.flush());
}

/// Lines of standard input, read on a thread so that Ctrl-C can be noticed meanwhile.
fn keyboard() -> Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut stdin = BufReader::new(files::Stdin::default());
        loop {
            let mut line = Vec::new();
            let read = (&mut stdin)
                .take(MAX_LINE as u64 + 2)
                .read_until(b'\n', &mut line);
            if matches!(read, Ok(0)) || sender.send(read.map(|_| line)).is_err() {
                return;
            }
        }
    });
    receiver
}

fn next_input(keyboard: &Receiver<io::Result<Vec<u8>>>) -> Result<Input> {
    loop {
        let received = keyboard.recv_timeout(Duration::from_millis(50));
        interrupt::check()?;
        let line = match received {
            Ok(line) => line.context("cannot read standard input")?,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return Ok(Input::End),
        };
        let line = line.strip_suffix(b"\n").unwrap_or(&line);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        return Input::line(line).map_err(|cause| anyhow!("{cause}; nothing was recorded"));
    }
}
