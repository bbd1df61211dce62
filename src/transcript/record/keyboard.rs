//! The keys that a person presses at our own terminal.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::termios::{
    InputModes, LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
};

use crate::play::signals;
use crate::program::{BACKSPACE, ENTER, interrupt};
use crate::transcript::keys;

const ESCAPE: u8 = 0x1b;

/// The rest of a key's bytes come within this time, and we look for signals as often.
const MOMENT: Duration = Duration::from_millis(50);

/// Dropping it puts the terminal's settings back.
pub struct Keyboard {
    usual: Termios,
    unread: VecDeque<u8>,
}

impl Keyboard {
    /// With `takes_signals`, Ctrl-C is a key like any other.
    pub fn new(takes_signals: bool) -> io::Result<Self> {
        signals::restore_terminal(b"")?;
        let usual = tcgetattr(io::stdin())?;
        let mut raw = usual.clone();
        raw.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::IEXTEN;
        raw.local_modes.set(LocalModes::ISIG, !takes_signals);
        raw.input_modes -= InputModes::IXON;
        raw.special_codes[SpecialCodeIndex::VMIN] = 1;
        raw.special_codes[SpecialCodeIndex::VTIME] = 0;
        // The shell would find the terminal as we had set it.
        raw.special_codes[SpecialCodeIndex::VSUSP] = 0;
        tcsetattr(io::stdin(), OptionalActions::Now, &raw)?;
        let unread = VecDeque::new();
        Ok(Self { usual, unread })
    }

    /// Waits for a key, and gives all of its bytes.
    pub fn key(&mut self) -> io::Result<Vec<u8>> {
        while self.unread.is_empty() {
            self.listen(MOMENT)?;
        }
        let mut key = Vec::new();
        while !is_whole(&key) {
            if self.unread.is_empty() {
                self.listen(MOMENT)?;
            }
            // Esc and another key are one key only if that one is text.
            let goes_on = |byte: &mut u8| key.is_empty() || !byte.is_ascii_control();
            let Some(byte) = self.unread.pop_front_if(goes_on) else {
                break;
            };
            key.push(byte);
        }
        Ok(match key[..] {
            [b'\n'] => ENTER.into(),
            [byte] if byte == self.usual.special_codes[SpecialCodeIndex::VERASE] => {
                BACKSPACE.into()
            }
            _ => key,
        })
    }

    /// Whether this key has been pressed. If so, it and those before it are dropped.
    pub fn skip_past(&mut self, key: u8) -> bool {
        // An error will come again when a key is needed.
        let _ = self.listen(Duration::ZERO);
        let found = self.unread.iter().position(|&byte| byte == key);
        found.inspect(|at| drop(self.unread.drain(..=at))).is_some()
    }

    /// Writes where the keys come from, as the terminal's own echo would.
    pub fn echo(&self, bytes: &[u8]) {
        let _ = rustix::io::write(io::stdin(), bytes);
    }

    fn listen(&mut self, time: Duration) -> io::Result<()> {
        let stdin = io::stdin();
        let watched = &mut [PollFd::new(&stdin, PollFlags::IN)];
        let ready = poll(watched, time.try_into().ok().as_ref());
        interrupt::check()?;
        if matches!(ready, Ok(0) | Err(Errno::INTR)) {
            return Ok(());
        }
        let mut bytes = [0; 1024];
        match rustix::io::read(&stdin, &mut bytes)? {
            0 => return Err(io::Error::other("the terminal was closed")),
            len => self.unread.extend(&bytes[..len]),
        }
        Ok(())
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.usual);
    }
}

fn is_whole(key: &[u8]) -> bool {
    match key {
        [] | [ESCAPE] | [ESCAPE, b'[' | b'O'] => false,
        [ESCAPE, b'[', .., last] => *last >= b'@' || key.len() == keys::MAX_BYTES,
        _ => !str::from_utf8(key).is_err_and(|error| error.error_len().is_none()),
    }
}
