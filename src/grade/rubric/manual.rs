//! The rows of a rubric that a person marks. Nothing is played or judged for them.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::printable;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ManualRow {
    pub id: String,
    pub rule: String,
    pub points: u16,
}

impl ManualRow {
    /// An id is typed into a spreadsheet, in any case, so it must be plain, and no check's.
    pub(super) fn validate(rows: &[Self], checks: &BTreeSet<&str>) -> Result<()> {
        let mut ids: BTreeSet<_> = checks.iter().map(|id| id.to_lowercase()).collect();
        for Self { id, .. } in rows {
            ensure!(
                id.starts_with(char::is_alphabetic) && printable::line(id.trim()) == *id,
                "the id {id:?} under `manual` must be a name, such as \"comments\""
            );
            ensure!(
                ids.insert(id.to_lowercase()),
                "two checks have the id {id:?}"
            );
        }
        Ok(())
    }
}
