//! Marks as JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::grade::marks::Marks;
use crate::program::Protections;

pub fn write_json(
    submissions: &[Marks],
    protections: Protections,
    out: &mut impl Write,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        protections: Protections,
        submissions: &'a [Marks],
    }
    serde_json::to_writer_pretty(
        &mut *out,
        &Report {
            protections,
            submissions,
        },
    )?;
    writeln!(out)
}
