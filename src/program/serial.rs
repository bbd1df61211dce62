//! The serial port of a board that resets when the port is opened, as an Arduino does.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::fs::{FlockOperation, flock};
use rustix::io::Errno;
use serial2::SerialPort;

use super::interrupt;

/// How long a read may block before we look for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);

/// Long enough for the capacitor on the reset line to recover.
const DTR_PULSE: Duration = Duration::from_millis(100);

pub struct Port(SerialPort);

impl Port {
    /// Opens the port, and so resets the board.
    pub fn open(path: &Path, baud: u32) -> io::Result<Self> {
        let mut port = SerialPort::open(path, baud).map_err(advise)?;
        flock(&port, FlockOperation::NonBlockingLockExclusive).map_err(advise)?;
        port.set_read_timeout(PATIENCE)?;
        // Opening is no reset if DTR was left raised. A pseudo-terminal has no DTR.
        if port.set_dtr(false).is_ok() {
            std::thread::sleep(DTR_PULSE);
            port.set_dtr(true)?;
        }
        port.discard_input_buffer()?;
        Ok(Self(port))
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    /// Adds to `output`, with CRLF as LF, until `done` accepts it. Returns false
    /// if that takes longer than `time`.
    pub fn read_until(
        &mut self,
        output: &mut Vec<u8>,
        time: Duration,
        done: impl Fn(&[u8]) -> bool,
    ) -> io::Result<bool> {
        let start = Instant::now();
        while start.elapsed() < time {
            interrupt::check()?;
            // A byte at a time, to leave what follows for the next call.
            let mut byte = 0;
            match self.0.read(std::slice::from_mut(&mut byte)) {
                Ok(0) => return Err(io::Error::other("the board was disconnected")),
                Ok(_) => {}
                Err(error) => match error.kind() {
                    ErrorKind::TimedOut | ErrorKind::WouldBlock | ErrorKind::Interrupted => {
                        continue;
                    }
                    _ => return Err(error),
                },
            }
            output.pop_if(|last| (*last, byte) == (b'\r', b'\n'));
            output.push(byte);
            if done(output) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn advise(error: impl Into<io::Error>) -> io::Error {
    let error = error.into();
    io::Error::other(match Errno::from_io_error(&error) {
        Some(Errno::NOENT) => "there is no such port; an Uno is usually /dev/ttyACM0",
        Some(Errno::ACCESS) => "permission denied; join the port's group, usually dialout",
        Some(Errno::NOTTY | Errno::ISDIR) => "it is not a serial port",
        Some(Errno::BUSY | Errno::WOULDBLOCK) => {
            "it is in use; close the Serial Monitor, or whatever else has it open"
        }
        _ => return error,
    })
}
