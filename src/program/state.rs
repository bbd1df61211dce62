//! How a reply ends, and the limits that can end it.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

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
    /// Bytes of all the files of one launch.
    Written(u64),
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

impl State {
    /// Whether it took a whole time limit to see.
    pub fn is_hang(self) -> bool {
        matches!(
            self,
            Self::Stopped(Excess::Time(_) | Excess::TimePrinting(_) | Excess::ProcessorTime(_))
        )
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
            Self::Stopped(Excess::Written(limit)) => {
                write!(f, "wrote over {} MiB of files", limit >> 20)
            }
            Self::Stopped(Excess::Threads(limit)) => {
                write!(f, "started over {limit} processes and threads")
            }
        }
    }
}
