//! What a sleeping thread waits for, read from its system call in `/proc`.

use std::fs::{self, File};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::time::Duration;

use libc::c_long;

use super::pty::Pty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// On our terminal, for as long as it takes.
    Reading,
    /// On our terminal, in a call that gives up after a while, as `read -t` does.
    ReadingBriefly,
    /// On our terminal and on a timer at once: an event loop.
    ReadingOrTimer(Duration),
    Sleeping,
    /// On a lock, a child or a pipe.
    Elsewhere,
}

/// The calls that newer architectures have only in their `p` forms.
#[cfg(target_arch = "x86_64")]
const OLD: [c_long; 3] = [libc::SYS_select, libc::SYS_poll, libc::SYS_epoll_wait];
#[cfg(not(target_arch = "x86_64"))]
const OLD: [c_long; 3] = [-2, -3, -4];
const SELECT: c_long = OLD[0];
const POLL: c_long = OLD[1];
const EPOLL_WAIT: c_long = OLD[2];

/// The most descriptors of one call that are looked at.
const MAX_WATCHED: usize = 1024;

/// A process, and the terminal that it was given.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub pid: u32,
    pub terminal: &'a Pty,
}

impl Subject<'_> {
    /// Reads a line of `/proc/PID/task/TID/syscall`. `None` if the thread is running.
    pub fn blocked_on(self, line: &[u8]) -> Option<Blocked> {
        let mut words = str::from_utf8(line).ok()?.split_ascii_whitespace();
        let call: c_long = words.next()?.parse().ok()?;
        let mut args = [0; 6];
        for (arg, word) in args.iter_mut().zip(words) {
            *arg = u64::from_str_radix(word.trim_start_matches("0x"), 16).ok()?;
        }
        let millis = |arg: u64| u64::try_from(arg as i32).ok().map(Duration::from_millis);
        let reading = |timed| {
            if timed {
                Blocked::ReadingBriefly
            } else {
                Blocked::Reading
            }
        };
        Some(match call {
            libc::SYS_nanosleep | libc::SYS_clock_nanosleep => Blocked::Sleeping,
            // The reader may be another thread, which comes to the same and is quicker to see.
            libc::SYS_read if self.terminal.is_being_read() => Blocked::Reading,
            libc::SYS_read | libc::SYS_readv if self.is_terminal(args[0]) => Blocked::Reading,
            libc::SYS_splice if self.is_terminal(args[0]) => Blocked::Reading,
            SELECT | libc::SYS_pselect6 if self.selects(args[0], args[1]) => reading(args[4] != 0),
            POLL if self.polls(args[0], args[1]) => reading(millis(args[2]).is_some()),
            libc::SYS_ppoll if self.polls(args[0], args[1]) => reading(args[2] != 0),
            EPOLL_WAIT | libc::SYS_epoll_pwait if self.epolls(args[0]) => {
                millis(args[3]).map_or(Blocked::Reading, Blocked::ReadingOrTimer)
            }
            libc::SYS_epoll_pwait2 if self.epolls(args[0]) => reading(args[3] != 0),
            libc::SYS_futex => Blocked::Elsewhere,
            // A 32-bit program numbers its calls otherwise.
            _ if self.terminal.is_being_read() => Blocked::Reading,
            _ => Blocked::Elsewhere,
        })
    }

    fn is_terminal(self, fd: u64) -> bool {
        let own_terminal = libc::makedev(5, 0); // /dev/tty
        fs::metadata(format!("/proc/{}/fd/{}", self.pid, fd as i32))
            .is_ok_and(|file| file.rdev() == self.terminal.device || file.rdev() == own_terminal)
    }

    fn selects(self, count: u64, set: u64) -> bool {
        let count = (count as u32 as usize).min(MAX_WATCHED);
        let set = self.memory(set, count.div_ceil(8));
        (0..count.min(set.len() * 8))
            .any(|fd| set[fd / 8] & (1 << (fd % 8)) != 0 && self.is_terminal(fd as u64))
    }

    fn polls(self, list: u64, count: u64) -> bool {
        let list = self.memory(list, (count as usize).min(MAX_WATCHED) * 8);
        list.as_chunks().0.iter().any(|&[a, b, c, d, e, f, _, _]| {
            i16::from_ne_bytes([e, f]) & libc::POLLIN != 0
                && self.is_terminal(u32::from_ne_bytes([a, b, c, d]).into())
        })
    }

    fn epolls(self, fd: u64) -> bool {
        let info = fs::read_to_string(format!("/proc/{}/fdinfo/{}", self.pid, fd as i32));
        info.unwrap_or_default().lines().any(|line| {
            let words: Vec<_> = line.split_ascii_whitespace().take(4).collect();
            let ["tfd:", fd, "events:", events] = words[..] else {
                return false;
            };
            i32::from_str_radix(events, 16).is_ok_and(|events| events & libc::EPOLLIN != 0)
                && fd.parse().is_ok_and(|fd| self.is_terminal(fd))
        })
    }

    /// Empty if it cannot be read.
    fn memory(self, address: u64, len: usize) -> Vec<u8> {
        let mut bytes = vec![0; len];
        File::open(format!("/proc/{}/mem", self.pid))
            .and_then(|memory| memory.read_exact_at(&mut bytes, address))
            .map_or(Vec::new(), |()| bytes)
    }
}
