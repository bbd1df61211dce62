//! Tells whose gradebook it is, and checks that the column can take points.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::layout::Layout;
use super::numbers::Numbers;
use super::{canvas, moodle, other};
use crate::class::sheet::{self, Sheet};
use crate::files;

pub struct Gradebook {
    pub(super) sheet: Sheet,
    pub(super) layout: Layout,
    pub(super) numbers: Numbers,
    pub(super) full: Option<f64>,
    /// As the teacher named it.
    pub(super) column: Option<String>,
}

impl Gradebook {
    pub fn read(path: &Path, column: Option<&str>) -> Result<Self> {
        let read = || Self::parse(&files::read_bytes(path, sheet::MAX_BYTES)?, column, None);
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    /// Unless `numbers` are given, they are as the sheet writes them.
    pub(super) fn parse(
        bytes: &[u8],
        column: Option<&str>,
        numbers: Option<Numbers>,
    ) -> Result<Self> {
        let sheet = Sheet::parse(bytes, |rows| {
            let first =
                |is_header: fn(&[String]) -> bool| rows.iter().position(|row| is_header(row));
            (first(canvas::is_header).or_else(|| moodle::find_header(rows)))
                .or_else(|| first(other::is_header))
        })?;
        let sheet = sheet.context(
            "it is neither a Canvas gradebook nor a Moodle grading worksheet, as CSV, \
             and has no column such as `Username`, `ID` or `Email`",
        )?;
        let layout = if canvas::is_gradebook(&sheet) {
            canvas::layout(&sheet, column)?
        } else if moodle::find_header(&sheet.rows) == Some(sheet.header) {
            moodle::layout(&sheet, column)?
        } else {
            other::layout(&sheet, column)?
        };
        let name = sheet.cell(sheet.header, layout.column);
        let numbers = numbers.unwrap_or_else(|| Numbers::of(&sheet, &layout));
        ensure!(
            !layout.kept.contains(&layout.column) && layout.comments != Some(layout.column),
            "`{name}` does not hold points; give --column another"
        );
        let full = layout.full.as_ref().map(|full| {
            let number = numbers.read(full).filter(|&full| full > 0.0);
            number.with_context(|| {
                format!("`{name}` is out of `{full}`; it must be out of a number of points above 0")
            })
        });
        let full = full.transpose()?;
        let cells = || {
            layout
                .people
                .iter()
                .map(|person| layout.mark_in(sheet.cell(person.line, layout.column)))
        };
        let is_text =
            |cell: &&str| !cell.is_empty() && !is_excused(cell) && numbers.read(cell).is_none();
        let count = |is: &dyn Fn(&&str) -> bool| cells().filter(is).count();
        if let Some(text) = cells().find(is_text)
            && count(&is_text) > count(&|cell| numbers.read(cell).is_some())
        {
            bail!(
                "`{name}` does not hold points, but such as `{text}`; set it to show points and \
                 export again, or give --column another"
            );
        }
        Ok(Self {
            sheet,
            layout,
            numbers,
            full,
            column: column.map(String::from),
        })
    }
}

fn is_excused(cell: &str) -> bool {
    ["ex", "n/a", "excused", "exempt"].contains(&&*cell.to_lowercase())
}
