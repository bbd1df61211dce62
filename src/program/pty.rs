//! A pseudo-terminal that passes bytes on unchanged. Over a pipe, C would keep
//! its prompts in a buffer.

use std::io;
use std::os::fd::OwnedFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::OFlags;
use rustix::io::Errno;
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{
    self, InputModes, LocalModes, OptionalActions, OutputModes, SpecialCodeIndex, Winsize,
};

use super::Typing;

pub struct Pty {
    pub master: OwnedFd,
    /// Kept open, so that we can see whether input is still unread.
    pub slave: OwnedFd,
}

impl Pty {
    pub fn open(typing: Typing) -> io::Result<Self> {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let master = openpt(flags)?;
        unlockpt(&master)?;
        let slave = ioctl_tiocgptpeer(&master, flags)?;
        rustix::fs::fcntl_setfl(&master, OFlags::NONBLOCK)?;

        // Input still comes in lines, but only newline and Ctrl-D are special.
        let mut modes = termios::tcgetattr(&slave)?;
        modes.input_modes = match typing {
            Typing::WholeLine => InputModes::empty(),
            // As on a real terminal, Enter is a newline until the program asks for the CR itself.
            Typing::KeyByKey => InputModes::ICRNL,
        };
        modes.output_modes.remove(OutputModes::OPOST);
        modes.local_modes = LocalModes::ICANON;
        modes.special_codes[SpecialCodeIndex::VERASE] = 0;
        modes.special_codes[SpecialCodeIndex::VKILL] = 0;
        termios::tcsetattr(&slave, OptionalActions::Now, &modes)?;
        let size = Winsize {
            ws_row: 24,
            ws_col: 80,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        termios::tcsetwinsize(&slave, size)?;
        Ok(Self { master, slave })
    }

    pub fn device(&self) -> io::Result<u64> {
        Ok(rustix::fs::fstat(&self.slave)?.st_rdev)
    }

    /// `poll` first lets the kernel deliver what is in flight; `FIONREAD` would not.
    pub fn has_unread_input(&self) -> io::Result<bool> {
        let mut slave = [PollFd::new(&self.slave, PollFlags::IN)];
        rustix::io::retry_on_intr(|| poll(&mut slave, Some(&Timespec::default())))?;
        Ok(slave[0].revents().contains(PollFlags::IN))
    }

    /// Whether the program takes single keys, as line editors do.
    pub fn is_raw(&self) -> io::Result<bool> {
        let modes = termios::tcgetattr(&self.slave)?;
        Ok(!modes.local_modes.contains(LocalModes::ICANON))
    }

    /// Whether the program has told the terminal to print back what is typed.
    pub fn echoes(&self) -> io::Result<bool> {
        let modes = termios::tcgetattr(&self.slave)?;
        Ok(modes.local_modes.contains(LocalModes::ECHO))
    }

    pub fn write(&self, mut keys: &[u8]) -> io::Result<()> {
        while !keys.is_empty() {
            keys = &keys[rustix::io::write(&self.master, keys)?..];
        }
        Ok(())
    }

    /// Appends what has been printed, stopping soon after `limit`. Tells whether there was any.
    pub fn drain(&self, output: &mut Vec<u8>, limit: usize) -> io::Result<bool> {
        let before = output.len();
        let mut chunk = [0; 4096];
        while output.len() <= limit {
            match rustix::io::read(&self.master, &mut chunk) {
                Ok(0) | Err(Errno::AGAIN | Errno::IO) => break,
                Ok(len) => output.extend_from_slice(&chunk[..len]),
                Err(error) => return Err(error.into()),
            }
        }
        Ok(output.len() > before)
    }
}
