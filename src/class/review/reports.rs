//! Keeps the reports up to date behind the page, and holds up no save while it does.

use std::sync::Arc;

use anyhow::Result;

use super::disk::{Disk, Stamp};
use super::state::{self, State};
use crate::class::folder::GRADEBOOK;
use crate::class::gradebook::Gradebook;
use crate::class::report::{self, Rendered};
use crate::class::results::Results;

/// All that is needed of the state.
pub struct Snapshot(Arc<Results>, Option<[Stamp; 2]>);

pub fn gradebook(disk: &Disk) -> Result<Option<Gradebook>> {
    Gradebook::stored(&disk.folder.path(GRADEBOOK))
}

impl Snapshot {
    pub fn of(state: &State) -> Self {
        Self(state.results.clone(), state.stamps)
    }

    /// Makes the reports, and writes them unless the folder has changed meanwhile. Also says
    /// whether they were written.
    pub fn write_reports(&self, disk: &Disk) -> Result<(Rendered, bool)> {
        let (Self(results, stamps), export) = (self, disk.stamp(GRADEBOOK));
        let rows = disk.folder.decisions()?.apply(results)?.rows;
        let rendered = report::render(&disk.folder, results, &rows, gradebook(disk)?.as_ref())?;
        let is_current = || *stamps == Some(state::stamps(disk)) && export == disk.stamp(GRADEBOOK);
        if !is_current() {
            return Ok((rendered, false));
        }
        let (writer, _reports) = (disk.writer_if_free()?, disk.lock_reports());
        let is_written = is_current();
        if is_written {
            writer.write(&rendered.files)?;
        }
        Ok((rendered, is_written))
    }
}
