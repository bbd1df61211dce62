//! Play for a script or a bot: the bytes depend on the options and the input alone.

use std::io::{self, BufRead, Read};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use guess_cli::game::{EndReason, Event, Options, RunTooLong, Scanner, Session, Wording};

use super::host::{Computer, View};
use crate::printable::Buffer;

/// Output is printed, and so scores are saved, at least once per this many bytes.
const BATCH: usize = 128 * 1024;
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
    #[inline]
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
    let mut input = Input::default();
    loop {
        // The next read may block, and a bot sends nothing until it has our reply.
        host.print_all(out).context(UNWRITABLE)?;
        if let Some(reason) = session.ended() {
            return Ok(reason);
        }
        let bytes = input.next().context("cannot read standard input")?;
        if bytes.is_empty() {
            if let Some(answer) = scanner.finish() {
                session.answer(answer, host);
            }
            session.stop(EndReason::EndOfInput, host);
        }
        for &byte in bytes {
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

/// Standard input, less a byte order mark, and decoded if the mark says UTF-16.
#[derive(Default)]
struct Input {
    reader: Option<Box<dyn Read>>,
    buffer: Vec<u8>,
}

impl Input {
    /// The next bytes; none at the end of input.
    fn next(&mut self) -> io::Result<&[u8]> {
        let reader = match &mut self.reader {
            Some(reader) => reader,
            unopened => {
                let mut stdin = io::stdin().lock();
                unopened.insert(match stdin.fill_buf()?.first() {
                    // A terminal gives its end of input only once.
                    None => return Ok(&[]),
                    // The decoder waits for three bytes, and a bot's first line
                    // may be "5\n". No mark starts below 0xEF.
                    Some(..0xef) => Box::new(stdin),
                    Some(_) => Box::new(
                        DecodeReaderBytesBuilder::new()
                            .utf8_passthru(true)
                            .strip_bom(true)
                            .build(stdin),
                    ),
                })
            }
        };
        self.buffer.resize(READ, 0);
        let len = reader.read(&mut self.buffer)?;
        Ok(&self.buffer[..len])
    }
}
