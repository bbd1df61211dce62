//! Tells whose gradebook it is, and checks that the column can take points.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::layout::Layout;
use super::numbers::Numbers;
use super::{canvas, moodle, other};
use crate::class::sheet::Sheet;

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
        let read = || {
            let sheet = Sheet::parse(
                &crate::files::read_bytes(path, crate::class::sheet::MAX_BYTES)?,
                |rows| {
                    let first = |is_header: fn(&[String]) -> bool| {
                        rows.iter().position(|row| is_header(row))
                    };
                    (first(canvas::is_header).or_else(|| moodle::find_header(rows)))
                        .or_else(|| first(other::is_header))
                },
            )?;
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
            Self::new(sheet, layout, column)
        };
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    fn new(sheet: Sheet, layout: Layout, column: Option<&str>) -> Result<Self> {
        let (name, numbers) = (
            sheet.cell(sheet.header, layout.column),
            Numbers::of(&sheet, &layout),
        );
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
                .map(|person| sheet.cell(person.line, layout.column))
        };
        let is_text =
            |cell: &&str| !is_unmarked(cell) && !is_excused(cell) && numbers.read(cell).is_none();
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

/// Blackboard writes these words where there is a hand-in but no mark.
pub fn is_unmarked(cell: &str) -> bool {
    ["", "-", "In Progress"].contains(&cell) || cell.starts_with("Needs Grading")
}

fn is_excused(cell: &str) -> bool {
    ["ex", "n/a", "excused", "exempt"].contains(&&*cell.to_lowercase())
}
