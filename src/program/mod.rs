//! A running program that we talk to, a line at a time.

mod blocked;
mod confine;
pub mod interrupt;
pub mod keeper;
mod launch;
mod pace;
mod process;
mod pty;
mod serial;
mod tree;
mod typing;
mod typist;

use std::fmt;
use std::io;
use std::time::Duration;

pub use confine::{Confinement, Protections};
pub use launch::Launch;
pub use process::Process;
pub use pty::Modes;
use serde::{Deserialize, Serialize};
pub use serial::Port;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum State {
    Waiting,
    Ended(Status),
    /// It passed a limit, and is of no further use.
    Stopped(Excess),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Status {
    Code(i32),
    Signal(i32),
}

/// The limit that a program passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Excess {
    Time(Duration),
    /// The same limit, by a program that was still printing.
    TimePrinting(Duration),
    ProcessorTime(Duration),
    Output(usize),
    Memory(u64),
    Threads(usize),
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Limits {
    /// For one reply, by the clock.
    pub time: Duration,
    /// For one reply. Unlike the clock, it does not depend on the machine's load.
    pub processor_time: Duration,
    /// Bytes of one reply.
    pub output: usize,
    /// Bytes resident, over all processes.
    pub memory: u64,
    /// Threads, over all processes.
    pub threads: usize,
}

impl Limits {
    /// Wide limits, for a program that the user trusts.
    pub fn generous(time: Duration) -> Self {
        Self {
            time,
            processor_time: Duration::MAX,
            output: 1 << 20,
            memory: u64::MAX,
            threads: 1024,
        }
    }
}

impl From<std::process::ExitStatus> for Status {
    fn from(status: std::process::ExitStatus) -> Self {
        use std::os::unix::process::ExitStatusExt;
        match status.signal() {
            Some(signal) => Self::Signal(signal),
            None => Self::Code(status.code().unwrap_or_default()),
        }
    }
}

/// Completes "the program ...".
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Waiting => write!(f, "was still waiting for input"),
            Self::Ended(Status::Code(code)) => write!(f, "exited with status {code}"),
            Self::Ended(Status::Signal(libc::SIGXFSZ)) => {
                write!(f, "wrote a file past the size limit")
            }
            Self::Ended(Status::Signal(signal)) => {
                match signal_hook::low_level::signal_name(signal) {
                    Some(name) => write!(f, "crashed with {name}"),
                    None => write!(f, "crashed with signal {signal}"),
                }
            }
            Self::Stopped(Excess::Time(limit)) => {
                write!(
                    f,
                    "went silent: it neither asked for input nor ended within {limit:?}"
                )
            }
            Self::Stopped(Excess::TimePrinting(limit)) => {
                write!(
                    f,
                    "was still printing at the time limit of {limit:?}, and had not asked for input"
                )
            }
            Self::Stopped(Excess::ProcessorTime(limit)) => {
                write!(
                    f,
                    "computed for {limit:?} without asking for input: an endless loop?"
                )
            }
            Self::Stopped(Excess::Output(limit)) => {
                write!(
                    f,
                    "flooded the terminal: over {} KiB in one reply",
                    limit >> 10
                )
            }
            Self::Stopped(Excess::Memory(limit)) => {
                write!(f, "used over {} MiB of memory", limit >> 20)
            }
            Self::Stopped(Excess::Threads(limit)) => {
                write!(f, "started over {limit} processes and threads")
            }
        }
    }
}
