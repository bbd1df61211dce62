//! Answers that a person types while the program runs.

use std::time::Duration;

use anyhow::{Result, anyhow};
use unicode_width::UnicodeWidthStr;

use super::keyboard::Keyboard;
use super::{Answers, show};
use crate::program::{
    BACKSPACE, CTRL_C, END_OF_INPUT, ENTER, Input, MAX_LINE, Modes, Taken, is_text,
};

const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
/// Ctrl-], as in telnet.
const STOP: u8 = 0x1d;

/// Before this, a Ctrl-C may have been typed ahead for the next prompt.
const BUSY: Duration = Duration::from_millis(500);

pub struct Live {
    keyboard: Keyboard,
    /// The program's terminal is like a person's, so its settings say what to show.
    takes_keys: bool,
    /// How much of the reply has been shown.
    shown: usize,
    /// The program has had text since the last Enter, so Ctrl-D may be an editing key.
    within_line: bool,
}

impl Live {
    pub fn new(takes_keys: bool) -> Result<Self> {
        Ok(Self {
            keyboard: Keyboard::new(takes_keys)?,
            takes_keys,
            shown: 0,
            within_line: false,
        })
    }

    /// A key for a program that edits its own line, or wants none.
    fn key(&mut self, echoes: bool) -> Result<Option<Input>> {
        let key = self.keyboard.key()?;
        if echoes && (is_text(&key) || key == ENTER) {
            self.keyboard.echo(if key == ENTER { b"\n" } else { &key });
        }
        let within_line = std::mem::take(&mut self.within_line);
        Ok(match key[..] {
            [STOP] => None,
            [END_OF_INPUT] if !within_line => Some(Input::End),
            _ => {
                self.within_line = is_text(&key) || (within_line && key.starts_with(b"\x1b"));
                Some(Input::Key(key))
            }
        })
    }

    /// A line, edited as a terminal would let it be. Keys that mean nothing there are dropped.
    fn line(&mut self, echoes: bool) -> Result<Option<Input>> {
        self.within_line = false;
        let mut line = String::new();
        loop {
            let key = self.keyboard.key()?;
            let kept = match &key[..] {
                [STOP] => return Ok(None),
                [CTRL_C] => {
                    self.keyboard.echo(b"^C");
                    return Ok(Some(Input::Key(key)));
                }
                [END_OF_INPUT] if line.is_empty() => return Ok(Some(Input::End)),
                ENTER => break,
                BACKSPACE => line.char_indices().next_back().map_or(0, |(at, _)| at),
                [CTRL_U] => 0,
                [CTRL_W] => line.trim_end().rfind(' ').map_or(0, |at| at + 1),
                _ if (is_text(&key) || key == b"\t") && line.len() + key.len() <= MAX_LINE => {
                    line += &String::from_utf8_lossy(&key);
                    self.keyboard.echo(if !echoes {
                        b""
                    } else if key == b"\t" {
                        b" "
                    } else {
                        &key
                    });
                    continue;
                }
                _ => continue,
            };
            let erased = line.split_off(kept);
            if echoes {
                self.keyboard.echo(&b"\x08 \x08".repeat(erased.width()));
            }
        }
        if echoes {
            self.keyboard.echo(b"\n");
        }
        Ok(Some(Input::line(line).map_err(|cause| anyhow!(cause))?))
    }

    fn show_new(&mut self, output: &[u8]) {
        show(output.get(self.shown..).unwrap_or_default());
        self.shown = output.len();
    }
}

impl Answers for Live {
    fn next(&mut self, modes: &Modes) -> Result<Option<Input>> {
        match self.takes_keys && modes.is_raw() {
            true => self.key(modes.echoes()),
            false => self.line(modes.echoes() || !self.takes_keys),
        }
    }

    fn interrupts(&mut self, output: &[u8], busy: Duration) -> bool {
        self.show_new(output);
        self.takes_keys && busy > BUSY && self.keyboard.skip_past(CTRL_C)
    }

    fn replied(&mut self, output: &[u8], _: Taken) {
        self.show_new(output);
        self.shown = 0;
    }
}
