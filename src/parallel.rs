//! Runs one job on many items.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use crate::program::interrupt;

/// Does `work` on `jobs` threads, one a processor by default, and hands each
/// result to `done` in the items' order. An error or Ctrl-C starts no more work,
/// and results that Ctrl-C may have cut short are dropped.
pub fn for_each<T: Sync, R: Send>(
    items: &[T],
    jobs: Option<NonZeroUsize>,
    work: impl Fn(&T) -> R + Sync,
    mut done: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let jobs = jobs
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZeroUsize::get);
    let (next, work) = (&AtomicUsize::new(0), &work);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, jobs.min(items.len())) {
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(result) = items.get(index).map(work) else {
                        return;
                    };
                    if interrupt::happened() || sender.send((index, result)).is_err() {
                        return;
                    }
                }
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                done(result)?;
                due += 1;
            }
        }
        Ok(interrupt::check()?)
    })
}
