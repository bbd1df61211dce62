//! Answers from a pipe or a file, a line each.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::{Answers, show};
use crate::files;
use crate::program::{CTRL_C, Input, MAX_LINE, Modes, Taken, interrupt};

/// A program that has been busy for this long gets the Ctrl-C that is next.
const BUSY: Duration = Duration::from_secs(2);

type Line = io::Result<Vec<u8>>;

pub struct Piped {
    lines: Receiver<Line>,
    takes_keys: bool,
    /// A line that has been looked at, after the part of one that the program has yet to take.
    ahead: VecDeque<Line>,
    /// The line last sent, which is shown once it is known not to be a password.
    sent: Option<Vec<u8>>,
}

impl Piped {
    pub fn new(takes_keys: bool) -> Self {
        Self {
            lines: lines(),
            takes_keys,
            ahead: VecDeque::new(),
            sent: None,
        }
    }

    fn takes_ctrl_c(&mut self) -> bool {
        let Some(Ok(line)) = self.ahead.front_mut() else {
            return false;
        };
        let found = self.takes_keys && line.starts_with(&[CTRL_C]);
        if found {
            line.remove(0);
            self.ahead
                .pop_front_if(|line| line.as_ref().is_ok_and(Vec::is_empty));
        }
        found
    }
}

impl Answers for Piped {
    fn next(&mut self, _: &Modes) -> Result<Option<Input>> {
        loop {
            if self.takes_ctrl_c() {
                return Ok(Some(Input::Key(vec![CTRL_C])));
            }
            if let Some(line) = self.ahead.pop_front() {
                let line = self
                    .sent
                    .insert(line.context("cannot read standard input")?);
                return Ok(Some(
                    Input::line(line.clone()).map_err(|cause| anyhow!(cause))?,
                ));
            }
            let received = self.lines.recv_timeout(Duration::from_millis(50));
            interrupt::check()?;
            match received {
                Err(RecvTimeoutError::Disconnected) => return Ok(Some(Input::End)),
                received => self.ahead.extend(received),
            }
        }
    }

    fn interrupts(&mut self, _: &[u8], busy: Duration) -> bool {
        if busy > BUSY && self.ahead.is_empty() {
            self.ahead.extend(self.lines.try_recv());
        }
        busy > BUSY && self.takes_ctrl_c()
    }

    fn replied(&mut self, output: &[u8], taken: Taken) {
        if let Some(mut line) = self.sent.take() {
            let rest = line.split_off(line.len() - taken.left_over);
            if !rest.is_empty() {
                self.ahead.push_front(Ok(rest));
            }
            show(if taken.hidden { b"" } else { &line });
            show(b"\n");
        }
        show(output);
    }
}

/// Lines of standard input, read on a thread so that a signal can be noticed meanwhile.
fn lines() -> Receiver<Line> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut stdin = BufReader::new(files::Stdin::default());
        loop {
            let mut line = Vec::new();
            let read = (&mut stdin)
                .take(MAX_LINE as u64 + 2)
                .read_until(b'\n', &mut line);
            for ending in *b"\n\r" {
                line.pop_if(|last| *last == ending);
            }
            if matches!(read, Ok(0)) || sender.send(read.map(|_| line)).is_err() {
                return;
            }
        }
    });
    receiver
}
