//! CSV as spreadsheets save it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use csv::{ReaderBuilder, Terminator, WriterBuilder};

use crate::files::{self, MIB};
use crate::printable;

const MAX_BYTES: u64 = 16 * MIB;

#[derive(Clone, Debug)]
pub struct Sheet {
    /// Rows may differ in length.
    pub rows: Vec<Vec<String>>,
    /// The index of the row of column names.
    pub header: usize,
    delimiter: u8,
    crlf: bool,
    bom: bool,
}

impl Sheet {
    /// A sheet of our own. Without a byte order mark, Excel garbles accents.
    pub fn new(header: Vec<String>) -> Self {
        Self {
            rows: vec![header],
            header: 0,
            delimiter: b',',
            crlf: false,
            bom: true,
        }
    }

    /// Reads a sheet with whichever delimiter lets `find_header` find its header, if any does.
    pub fn read(
        path: &Path,
        find_header: impl Fn(&[Vec<String>]) -> Option<usize>,
    ) -> Result<Option<Self>> {
        /// A last row of our own, which a quote that is never closed swallows.
        const END: &str = "\0";
        let text = files::read_text(path, MAX_BYTES)? + "\n" + END;
        for delimiter in *b",;\t" {
            let mut reader = ReaderBuilder::new();
            let reader = reader.delimiter(delimiter).has_headers(false);
            let records = reader.flexible(true).from_reader(text.as_bytes());
            let mut rows: Vec<Vec<String>> =
                records.into_deserialize().collect::<Result<_, _>>()?;
            let last = rows.pop().context("the file is empty")?;
            if let Some(header) = find_header(&rows) {
                let row = rows.len() + 1;
                ensure!(last == [END], "row {row} opens a quote and never closes it");
                return Ok(Some(Self {
                    rows,
                    header,
                    // Neither course site takes tabs unasked.
                    delimiter: if delimiter == b'\t' { b',' } else { delimiter },
                    crlf: text.contains("\r\n"),
                    bom: encoding_rs::Encoding::for_bom(&files::read_bytes(path, MAX_BYTES)?)
                        .is_some(),
                }));
            }
        }
        Ok(None)
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        position(&self.rows[self.header], name)
    }

    /// The indices of the rows under the header that are not blank.
    pub fn body(&self) -> impl Iterator<Item = usize> {
        let is_filled = |&row: &usize| self.rows[row].iter().any(|cell| !cell.trim().is_empty());
        (self.header + 1..self.rows.len()).filter(is_filled)
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, row: usize, column: usize, text: String) {
        let width = self.rows[self.header].len().max(self.rows[row].len());
        self.rows[row].resize(width.max(column + 1), String::new());
        self.rows[row][column] = text;
    }

    /// UTF-8, and otherwise in the manner in which it was read.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let start = if self.bom { "\u{feff}" } else { "" };
        let mut writer = WriterBuilder::new();
        if self.crlf {
            writer.terminator(Terminator::CRLF);
        }
        let writer = writer.delimiter(self.delimiter).flexible(true);
        let mut writer = writer.from_writer(Vec::from(start));
        for row in &self.rows {
            writer.write_record(row)?;
        }
        Ok(writer.into_inner()?)
    }
}

pub fn position(row: &[String], name: &str) -> Option<usize> {
    let name = name.trim().to_lowercase();
    row.iter()
        .position(|cell| cell.trim().to_lowercase() == name)
}

/// Someone's text as a cell that no spreadsheet takes for a formula.
pub fn text(text: &str) -> String {
    let text = printable::line(text);
    match text.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{text}"),
        false => text,
    }
}

/// An ID, less the `.0` that it gains from a tool that takes it for a measurement.
pub fn id(cell: &str) -> &str {
    cell.strip_suffix(".0").unwrap_or(cell)
}

/// Reads `7`, `7.5`, `7,50` or `1,000.00`, but not `1,000`, which has two readings.
pub fn number(cell: &str) -> Option<f64> {
    const SEPARATORS: [char; 2] = ['.', ','];
    let (whole, decimals) = cell.rsplit_once(SEPARATORS).unwrap_or((cell, "0"));
    let is_grouped = whole
        .split(SEPARATORS)
        .skip(1)
        .all(|group| group.len() == 3);
    let whole = whole.replace(SEPARATORS, "");
    let mut digits = whole.chars().chain(decimals.chars());
    let is_plain = digits.all(|digit| digit.is_ascii_digit()) && !cell.is_empty();
    let number = format!("{whole}.{decimals}").parse::<f64>().ok();
    number.filter(|number| is_plain && is_grouped && decimals.len() != 3 && number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_take_either_decimal_mark() {
        for (cell, value) in [("7", 7.0), ("7,5", 7.5), (".5", 0.5), ("1.000,00", 1000.0)] {
            assert_eq!(number(cell), Some(value));
        }
    }

    #[test]
    fn what_has_no_single_reading_is_no_number() {
        for cell in ["", ".", "1,000", "7.5.1", "-1", "1e3", "NaN", "80%", "7/10"] {
            assert_eq!(number(cell), None, "{cell}");
        }
    }
}
