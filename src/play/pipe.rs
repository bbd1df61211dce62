//! Play for a script or a bot: the bytes depend on the options and the input alone.

use std::io::{self, Read};

use anyhow::{Context, Result};
use guess_cli::game::{EndReason, Event, Options, RunTooLong, Scanner, Session, Wording};

use super::host::{Computer, View};
use crate::files;
use crate::printable::Buffer;

/// Output is printed, and so scores are saved, at least once per this many bytes.
const BATCH: usize = 64 * 1024;
const READ: usize = 16 * 1024;

const UNWRITABLE: &str = "cannot write to standard output";

pub struct Plain {
    wording: Wording,
    text: Buffer,
}

impl Plain {
    pub fn new(wording: Wording) -> Self {
        let text = Buffer::default();
        Self { wording, text }
    }
}

impl View for Plain {
    #[inline(always)]
    fn show(&mut self, event: &Event<'_>) {
        self.wording.write(event, &mut self.text);
    }

    fn pending(&mut self) -> &mut Vec<u8> {
        &mut self.text.0
    }
}

pub fn play<V: View>(options: &Options<'_>, host: &mut Computer<'_, V>) -> Result<EndReason> {
    let out = &mut io::stdout().lock();
    let mut session = Session::start(options, host);
    let mut scanner = Scanner::default();
    let (mut input, mut buffer) = (files::Stdin::default(), [0; READ]);
    loop {
        // The next read may block, and a bot sends nothing until it has our reply.
        host.print_all(out).context(UNWRITABLE)?;
        if let Some(reason) = session.ended() {
            return Ok(reason);
        }
        let len = input
            .read(&mut buffer)
            .context("cannot read standard input")?;
        if len == 0 {
            if let Some(answer) = scanner.finish() {
                session.answer(answer, host);
            }
            session.stop(EndReason::EndOfInput, host);
        }
        for &byte in &buffer[..len] {
            match scanner.push(byte) {
                Ok(None) => continue,
                Ok(Some(answer)) => session.answer(answer, host),
                Err(RunTooLong) => session.stop(EndReason::RunTooLong, host),
            }
            if host.view.pending().len() >= BATCH {
                host.print_all(out).context(UNWRITABLE)?;
            }
        }
    }
}
