//! A file that `poll` finds ready once a child has ended.

use std::os::fd::OwnedFd;
use std::process::Child;
use std::{io, thread};

use rustix::process::{Pid, PidfdFlags, WaitId, WaitIdOptions, pidfd_open, waitid};

/// The child is left for the caller to reap.
pub fn of(child: &Child) -> io::Result<OwnedFd> {
    let pid = Pid::from_child(child);
    pidfd_open(pid, PidfdFlags::empty()).or_else(|_| by_waiting(pid))
}

/// For gVisor, and Linux before 5.3.
fn by_waiting(pid: Pid) -> io::Result<OwnedFd> {
    let (reader, writer) = io::pipe()?;
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    thread::Builder::new().spawn(move || {
        // It fails only if the child has been reaped already.
        let _ = rustix::io::retry_on_intr(|| waitid(WaitId::Pid(pid), options));
        drop(writer);
    })?;
    Ok(reader.into())
}
