//! The marks folder as the server's threads share it.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use anyhow::Result;

use crate::class::folder::{Folder, Writer};

pub struct Disk {
    pub folder: Folder,
    writer: Mutex<Weak<Writer>>,
    reports: Mutex<()>,
}

/// What changes whenever a file is saved: its inode, its length and the time. `None` is no file.
pub type Stamp = Option<(u64, u64, i64, i64)>;

impl Disk {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            writer: Mutex::default(),
            reports: Mutex::default(),
        }
    }

    /// The folder's lock. Our threads share it, so that a save need not wait for the reports.
    pub fn writer(&self) -> Result<Arc<Writer>> {
        self.share(|| self.folder.lock())
    }

    /// The same, with no wait for another guess.
    pub fn writer_if_free(&self) -> Result<Arc<Writer>> {
        self.share(|| self.folder.lock_within(Duration::ZERO))
    }

    fn share(&self, take: impl FnOnce() -> Result<Writer>) -> Result<Arc<Writer>> {
        let mut held = lock(&self.writer);
        let writer = held.upgrade().map_or_else(|| take().map(Arc::new), Ok)?;
        *held = Arc::downgrade(&writer);
        Ok(writer)
    }

    /// To be held while the reports are written.
    pub fn lock_reports(&self) -> MutexGuard<'_, ()> {
        lock(&self.reports)
    }

    pub fn stamp(&self, name: &str) -> Stamp {
        let about = fs::metadata(self.folder.path(name)).ok()?;
        Some((about.ino(), about.len(), about.ctime(), about.ctime_nsec()))
    }
}

/// What is on disk is whole whatever a thread did, and the rest is read from there again.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
