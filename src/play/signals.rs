//! Puts the terminal's settings back when a signal ends us.

use std::ffi::c_int;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::sync::Arc;

use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

const ENDING: [c_int; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// The line editor turns bracketed paste on.
const PLAIN_PASTE: &[u8] = b"\x1b[?2004l";

/// From now on, a signal that ends us first gives standard input the settings that it has now,
/// and writes `codes` to it. The caller sees to the ending itself, for all but SIGQUIT.
pub fn restore_terminal(codes: &'static [u8]) -> io::Result<()> {
    let terminal: Arc<OwnedFd> = io::stdin().as_fd().try_clone_to_owned()?.into();
    let settings = tcgetattr(&terminal)?;
    for signal in ENDING {
        let (terminal, settings) = (Arc::clone(&terminal), settings.clone());
        let restore = move || {
            let _ = tcsetattr(&terminal, OptionalActions::Now, &settings);
            let _ = rustix::io::write(&terminal, codes);
        };
        // SAFETY: it makes two system calls that are safe in a handler, and cannot panic.
        unsafe { signal_hook::low_level::register(signal, restore) }?;
    }
    end_at(SIGQUIT)
}

/// The same, where nothing but SIGINT is handled otherwise.
pub(super) fn end_with_terminal_restored() -> io::Result<()> {
    restore_terminal(PLAIN_PASTE)?;
    [SIGTERM, SIGHUP].into_iter().try_for_each(end_at)
}

fn end_at(signal: c_int) -> io::Result<()> {
    signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).map(drop)
}
