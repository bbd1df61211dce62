//! A running program that we talk to, a line or a key at a time.

mod blocked;
mod confine;
mod ending;
pub mod interrupt;
pub mod keeper;
mod launch;
mod modes;
mod pace;
mod process;
mod pty;
mod serial;
mod silence;
mod state;
mod thread;
mod tree;
mod typing;
mod typist;
mod written;

use std::io;

pub use confine::{Confinement, Protections};
pub use launch::{Launch, on_path};
pub use modes::Modes;
pub use process::Process;
pub use serial::Port;
pub use state::{Excess, Limits, State, Status};
pub use thread::while_asleep;
pub use typing::{BACKSPACE, ENTER, Typing, as_line, is_concealed, is_text};
pub use typist::Taken;

/// The longest line that a terminal passes on whole.
pub const MAX_LINE: usize = 4095;

/// The byte that stands for the end of input: Ctrl-D.
pub const END_OF_INPUT: u8 = 0x04;

pub const CTRL_C: u8 = 0x03;

/// Is told what a busy program has printed and whether all of it sleeps, and says when that is enough.
pub type Enough<'a> = &'a mut dyn FnMut(&[u8], bool) -> bool;

pub trait Program {
    /// Types something. Call it only when the last reply ended in [`State::Waiting`].
    fn send(&mut self, input: &Input) -> io::Result<()>;

    /// All that the program prints until it waits for input, ends, or passes a limit.
    fn reply(&mut self) -> io::Result<Reply>;

    /// A reply that may be cut short, and then ends in [`State::Waiting`].
    fn reply_until(&mut self, _enough: Enough<'_>) -> io::Result<Reply> {
        self.reply()
    }

    /// What became of the last line that was sent and replied to.
    fn taken(&self) -> Taken {
        Taken::default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A line without its ending. Make one with [`Input::line`].
    Line(Vec<u8>),
    End,
    /// What one key sends.
    Key(Vec<u8>),
    /// Ctrl-C, for a program that need not be waiting.
    Interrupt,
}

impl Input {
    pub fn line(text: impl Into<Vec<u8>>) -> Result<Self, String> {
        let text = text.into();
        if text.len() > MAX_LINE {
            Err(format!("a typed line holds at most {MAX_LINE} bytes"))
        } else if text.contains(&b'\n') || text.contains(&END_OF_INPUT) {
            Err("a typed line cannot hold a newline or Ctrl-D".into())
        } else {
            Ok(Self::Line(text))
        }
    }

    /// The keys to press.
    pub fn keys(&self) -> Vec<u8> {
        match self {
            Self::Line(text) => [text.as_slice(), b"\n"].concat(),
            Self::End => vec![END_OF_INPUT],
            Self::Key(key) => key.clone(),
            Self::Interrupt => vec![CTRL_C],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub output: Vec<u8>,
    pub state: State,
}
