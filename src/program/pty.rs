//! A pseudo-terminal that passes bytes on unchanged. Over a pipe, C would keep
//! its prompts in a buffer.

use std::collections::VecDeque;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{Pid, kill_process_group};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, ptsname, unlockpt};
use rustix::termios::{
    self, InputModes, LocalModes, OptionalActions, OutputModes, SpecialCodeIndex, Winsize,
};

use super::{Modes, Typing};

const FLAGS: OpenptFlags = OpenptFlags::RDWR
    .union(OpenptFlags::NOCTTY)
    .union(OpenptFlags::CLOEXEC);

pub struct Pty {
    pub master: OwnedFd,
    /// Kept open, so that we can see whether input is still unread.
    pub slave: OwnedFd,
    pub device: u64,
    /// The slave once more, for [`is_being_read`](Self::is_being_read), if that works here.
    probe: Option<OwnedFd>,
    /// The terminal's own echo is left out of what is read.
    drops_echo: bool,
    /// The echo that has yet to come.
    echo: VecDeque<u8>,
}

impl Pty {
    pub fn open(typing: Typing, (columns, rows): (u16, u16)) -> io::Result<Self> {
        let master = openpt(FLAGS).map_err(|cause| {
            io::Error::other(format!("there is no pseudo-terminal in /dev/ptmx: {cause}"))
        })?;
        unlockpt(&master)?;
        let slave = open_slave(&master)?;
        rustix::fs::fcntl_setfl(&master, OFlags::NONBLOCK)?;

        // Input still comes in lines, but no key edits them.
        let mut modes = termios::tcgetattr(&slave)?;
        modes.input_modes = match typing {
            Typing::WholeLine => InputModes::empty(),
            // As on a real terminal, Enter is a newline until the program asks for the CR itself.
            Typing::KeyByKey | Typing::Echoed => InputModes::ICRNL,
        };
        modes.output_modes.remove(OutputModes::OPOST);
        modes.local_modes = LocalModes::ICANON;
        if typing == Typing::Echoed {
            modes.local_modes |= LocalModes::ECHO | LocalModes::ISIG | LocalModes::NOFLSH;
        }
        modes.special_codes[SpecialCodeIndex::VERASE] = 0;
        modes.special_codes[SpecialCodeIndex::VKILL] = 0;
        termios::tcsetattr(&slave, OptionalActions::Now, &modes)?;
        let size = Winsize {
            ws_row: rows,
            ws_col: columns,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        termios::tcsetwinsize(&slave, size)?;
        let probe = open_slave(&master)?;
        rustix::fs::fcntl_setfl(&probe, OFlags::NONBLOCK)?;
        Ok(Self {
            probe: read_nothing(&probe).is_ok().then_some(probe),
            device: rustix::fs::fstat(&slave)?.st_rdev,
            master,
            slave,
            drops_echo: typing != Typing::WholeLine,
            echo: VecDeque::new(),
        })
    }

    /// `poll` first lets the kernel deliver what is in flight; `FIONREAD` would not.
    pub fn has_unread_input(&self) -> io::Result<bool> {
        let mut slave = [PollFd::new(&self.slave, PollFlags::IN)];
        rustix::io::retry_on_intr(|| poll(&mut slave, Some(&Timespec::default())))?;
        Ok(slave[0].revents().contains(PollFlags::IN))
    }

    /// True only if some thread is in a `read` of the terminal. Linux lets one reader in at a
    /// time, and turns away a second even if it asks for nothing.
    pub fn is_being_read(&self) -> bool {
        self.probe.as_ref().map(read_nothing) == Some(Err(Errno::AGAIN))
    }

    pub fn modes(&self) -> io::Result<Modes> {
        Ok(Modes(termios::tcgetattr(&self.slave)?))
    }

    /// Changes a setting that Linux does not use, and returns it. It is lost when the program
    /// puts back the settings that it saved, as `read -n1` and `getch` do after their key.
    pub fn mark(&self, Modes(modes): &Modes) -> io::Result<u8> {
        let mut modes = modes.clone();
        let mark = modes.special_codes[SpecialCodeIndex::VSWTC] % 31 + 1;
        modes.special_codes[SpecialCodeIndex::VSWTC] = mark;
        termios::tcsetattr(&self.slave, OptionalActions::Now, &modes)?;
        Ok(mark)
    }

    pub fn write(&mut self, mut keys: &[u8], modes: &Modes) -> io::Result<()> {
        self.echo.clear();
        if self.drops_echo && modes.echoes() {
            self.echo
                .extend(keys.iter().filter_map(|&key| modes.echo_of(key)));
        }
        while !keys.is_empty() {
            keys = &keys[rustix::io::write(&self.master, keys)?..];
        }
        Ok(())
    }

    /// Presses a key, whose signal goes to `group` or else to the foreground. We send it
    /// ourselves, since the terminal's echo of the key would race with the program's reply.
    pub fn press(&mut self, key: &[u8], modes: &Modes, group: Option<Pid>) -> io::Result<()> {
        let Some(signal) = modes.signal_of(key) else {
            return self.write(key, modes);
        };
        let group = group.map_or_else(|| termios::tcgetpgrp(&self.master), Ok);
        match group.and_then(|group| kill_process_group(group, signal)) {
            // It has just ended, which its reply will tell.
            Err(Errno::SRCH | Errno::OPNOTSUPP) => Ok(()),
            sent => Ok(sent?),
        }
    }

    /// Appends what has been printed, stopping soon after `limit`. Tells whether there was any.
    pub fn drain(&mut self, output: &mut Vec<u8>, limit: usize) -> io::Result<bool> {
        let before = output.len();
        while output.len() <= limit && self.read(output)? {}
        Ok(output.len() > before)
    }

    /// Appends some of what has been printed. Tells whether anything came, if only an echo.
    pub fn read(&mut self, output: &mut Vec<u8>) -> io::Result<bool> {
        match rustix::io::read(&self.master, &mut [MaybeUninit::uninit(); 4096]) {
            Ok((chunk, _)) => {
                output.extend_from_slice(self.after_echo(chunk));
                Ok(!chunk.is_empty())
            }
            Err(Errno::AGAIN | Errno::IO) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    fn after_echo<'a>(&mut self, mut printed: &'a [u8]) -> &'a [u8] {
        while let (Some(&due), [byte, rest @ ..]) = (self.echo.front(), printed) {
            if due == *byte {
                self.echo.pop_front();
            } else if (due, *byte) != (b'\n', b'\r') {
                self.echo.clear();
                break;
            }
            printed = rest;
        }
        printed
    }
}

/// It goes by the terminal's name under gVisor, and Linux before 4.13.
fn open_slave(master: &OwnedFd) -> Result<OwnedFd, Errno> {
    ioctl_tiocgptpeer(master, FLAGS)
        .or_else(|_| rustix::fs::open(ptsname(master, Vec::new())?, FLAGS.into(), Mode::empty()))
}

fn read_nothing(terminal: &OwnedFd) -> Result<usize, Errno> {
    rustix::io::read(terminal, &mut [0; 0])
}
