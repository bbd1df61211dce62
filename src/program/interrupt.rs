//! Ctrl-C as an error, so that programs are ended and folders removed on the way out.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static BY_USER: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a signal to stop makes [`check`] fail instead of ending us.
pub fn catch() -> io::Result<()> {
    signal_hook::flag::register(SIGINT, Arc::clone(&BY_USER))?;
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        // The second one ends us at once. The keepers still clear up.
        signal_hook::flag::register_conditional_shutdown(signal, 130, Arc::clone(&INTERRUPTED))?;
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    Ok(())
}

pub fn happened() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Whether it was Ctrl-C itself, and not a closed terminal or another program.
pub fn was_ctrl_c() -> bool {
    BY_USER.load(Ordering::Relaxed)
}

pub fn check() -> io::Result<()> {
    if happened() {
        return Err(io::Error::other("interrupted"));
    }
    Ok(())
}
