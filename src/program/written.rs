//! How much a confined program has added to the folders that it may write in.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::{Confinement, Excess};

/// All its files may be this many times as large as one.
const LARGEST_FILES: u64 = 4;
/// Even an empty file takes room.
const LEAST_BYTES: u64 = 4096;
const SHORTEST_INTERVAL: Duration = Duration::from_millis(20);

pub struct Written {
    folders: Vec<PathBuf>,
    at_start: u64,
    limit: u64,
    due: Instant,
}

impl Written {
    /// To be made before the program starts.
    pub fn watch(confinement: &Confinement) -> Self {
        Self {
            folders: confinement.writable.clone(),
            at_start: size(&confinement.writable),
            limit: confinement.file_size.saturating_mul(LARGEST_FILES),
            due: Instant::now() + SHORTEST_INTERVAL,
        }
    }

    /// It looks only now and then, however often it is asked.
    pub fn excess(&mut self) -> Option<Excess> {
        let start = Instant::now();
        if start < self.due {
            return None;
        }
        let added = size(&self.folders).saturating_sub(self.at_start);
        // A large tree should not take up all our time.
        self.due = start + SHORTEST_INTERVAL.max(start.elapsed() * 5);
        (added > self.limit).then_some(Excess::Written(self.limit))
    }
}

fn size(folders: &[PathBuf]) -> u64 {
    let entries = folders.iter().flat_map(WalkDir::new).flatten();
    let about = entries.flat_map(|entry| entry.metadata());
    about.map(|about| about.len().max(LEAST_BYTES)).sum()
}
