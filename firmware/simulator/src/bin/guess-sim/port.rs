//! The board as a serial port: a pseudo-terminal that resets it when opened.

use std::ffi::CString;
use std::io::{self, Write};
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rustix::fs::inotify::{self, CreateFlags, ReadFlags, WatchFlags};
use rustix::fs::{Mode, OFlags};
use rustix::termios::{self, OptionalActions, QueueSelector};
use rustix::{io::Errno, pty};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::bench::Bench;
use crate::pace::Pace;

/// Stands for the bootloader, which swallows input after a reset. It is timed on
/// the wall whatever the speed: clients empty their buffers just after opening.
const BOOT: Duration = Duration::from_millis(300);

/// Input beyond this stays in the port, which holds a fast sender back.
const BACKLOG: usize = 4096;

pub fn serve(bench: &mut Bench<'_>, speed: u32) -> Result<()> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, stop.clone())?;
    }
    let mut port = Port::new().context("cannot make a pseudo-terminal")?;
    writeln!(io::stdout(), "{}", port.path.to_string_lossy())?;

    let (mut pace, mut boots_at) = (Pace::new(speed), Instant::now());
    let mut input = [0; BACKLOG];
    while !stop.load(Ordering::Relaxed) {
        let cycles = pace.next_slice();
        if port.newly_opened()? {
            bench.reset();
            boots_at = Instant::now() + BOOT;
        }
        let room = BACKLOG - bench.board.backlog();
        // It fails when there is nothing to read, or nobody has the port open.
        let len = rustix::io::read(&port.master, &mut input[..room]).unwrap_or(0);
        if Instant::now() >= boots_at {
            bench.board.type_in(&input[..len]);
            port.send(&bench.output_until(bench.board.now() + cycles)?);
        }
    }
    Ok(())
}

struct Port {
    master: OwnedFd,
    path: CString,
    /// Tells of each open and close, however quickly one follows the other.
    watcher: OwnedFd,
    watch: i32,
    clients: usize,
}

impl Port {
    fn new() -> Result<Self> {
        let master = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY)?;
        pty::grantpt(&master)?;
        pty::unlockpt(&master)?;
        rustix::fs::fcntl_setfl(&master, OFlags::NONBLOCK)?;
        let path = pty::ptsname(&master, Vec::new())?;

        // Raw, or the port would echo the board's output back to it.
        let slave = rustix::fs::open(&path, OFlags::RDWR | OFlags::NOCTTY, Mode::empty())?;
        let mut settings = termios::tcgetattr(&slave)?;
        settings.make_raw();
        termios::tcsetattr(&slave, OptionalActions::Now, &settings)?;
        drop(slave);

        let watcher = inotify::init(CreateFlags::NONBLOCK)?;
        let flags = WatchFlags::OPEN | WatchFlags::CLOSE;
        let watch = inotify::add_watch(&watcher, &path, flags)?;
        // The kernel merges like events that come in a row, which would spoil the
        // count of clients. Those of a second watch come in between.
        inotify::add_watch(&watcher, "/dev/pts", flags)?;
        Ok(Self {
            master,
            path,
            watcher,
            watch,
            clients: 0,
        })
    }

    /// Only the first client raises DTR, so `echo 50 > PORT` beside a `cat PORT` is no reset.
    fn newly_opened(&mut self) -> Result<bool> {
        let mut buffer = [MaybeUninit::uninit(); 1024];
        let mut events = inotify::Reader::new(&self.watcher, &mut buffer);
        let mut opened = false;
        loop {
            match events.next() {
                Ok(event) if event.wd() != self.watch => {}
                Ok(event) if event.events() == ReadFlags::OPEN => {
                    opened |= self.clients == 0;
                    self.clients += 1;
                }
                Ok(_) => self.clients = self.clients.saturating_sub(1),
                Err(Errno::AGAIN) => break,
                Err(error) => return Err(error).context("cannot watch the port"),
            }
        }
        if opened {
            // On the master, this drops what the last client left unread.
            let settings = termios::tcgetattr(&self.master)?;
            termios::tcflush(&self.master, QueueSelector::OFlush)?;
            termios::tcsetattr(&self.master, OptionalActions::Flush, &settings)?;
        }
        Ok(opened)
    }

    /// What nobody reads is lost, as on a wire.
    fn send(&self, bytes: &[u8]) {
        if self.clients != 0 {
            let _ = rustix::io::write(&self.master, bytes);
        }
    }
}
