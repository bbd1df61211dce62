//! CSV as spreadsheets save it.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use bstr::ByteSlice;
use csv::{ReaderBuilder, Terminator, WriterBuilder};

use crate::files::{self, MIB};

pub const MAX_BYTES: u64 = 16 * MIB;

#[derive(Clone, Debug)]
pub struct Sheet {
    /// Rows may differ in length. A blank line is a row too, so that they count as in a spreadsheet.
    pub rows: Vec<Vec<String>>,
    /// The index of the row of column names.
    pub header: usize,
    pub delimiter: u8,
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
    pub fn parse(
        bytes: &[u8],
        find_header: impl Fn(&[Vec<String>]) -> Option<usize>,
    ) -> Result<Option<Self>> {
        /// A last row of our own, which a quote that is never closed swallows.
        const END: &str = "\0";
        if let Some(kind) = workbook(bytes) {
            bail!("it is {kind}; save it as CSV in UTF-8");
        }
        let text = files::decode(bytes)? + "\n" + END;
        for delimiter in *b",;\t" {
            let mut rows = parse(&text, delimiter)?;
            let last = rows.pop().context("the file is empty")?;
            if let Some(header) = find_header(&rows) {
                let row = rows.len() + 1;
                ensure!(last == [END], "row {row} opens a quote and never closes it");
                while rows.pop_if(|row| row.is_empty()).is_some() {}
                return Ok(Some(Self {
                    rows,
                    header,
                    // Neither course site takes tabs unasked.
                    delimiter: if delimiter == b'\t' { b',' } else { delimiter },
                    crlf: text.contains("\r\n"),
                    bom: encoding_rs::Encoding::for_bom(bytes).is_some(),
                }));
            }
        }
        Ok(None)
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        position(&self.rows[self.header], name)
    }

    pub fn width(&self) -> usize {
        self.rows[self.header].len()
    }

    pub fn add_column(&mut self, name: &str) {
        let width = self.width();
        for row in self.rows[self.header..]
            .iter_mut()
            .filter(|row| row.len() >= width)
        {
            row.insert(width, String::new());
        }
        self.rows[self.header][width] = name.into();
    }

    /// Only these rows, of which the first is the header, and these columns.
    pub fn with_only(&self, rows: impl Iterator<Item = usize>, columns: &[usize]) -> Self {
        let cell = |row: usize, at: usize| self.rows[row].get(at).cloned().unwrap_or_default();
        let cells = |row| columns.iter().map(|&at| cell(row, at)).collect();
        Self {
            rows: rows.map(cells).collect(),
            header: 0,
            ..*self
        }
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
        let width = self.width().max(self.rows[row].len());
        self.rows[row].resize(width.max(column + 1), String::new());
        self.rows[row][column] = text;
    }

    /// UTF-8, and otherwise in the manner in which it was read.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.encode(0..self.rows.len())
    }

    /// That row's part of `to_bytes`.
    pub fn row_to_bytes(&self, row: usize) -> Result<Vec<u8>> {
        self.encode(row..row + 1)
    }

    fn encode(&self, rows: Range<usize>) -> Result<Vec<u8>> {
        let start = if self.bom && rows.start == 0 {
            "\u{feff}"
        } else {
            ""
        };
        let mut writer = WriterBuilder::new();
        if self.crlf {
            writer.terminator(Terminator::CRLF);
        }
        let writer = writer.delimiter(self.delimiter).flexible(true);
        let mut writer = writer.from_writer(Vec::from(start));
        let blank = vec![String::new(); self.width()];
        for row in &self.rows[rows] {
            writer.write_record(if row.is_empty() { &blank } else { row })?;
        }
        Ok(writer.into_inner()?)
    }
}

fn parse(text: &str, delimiter: u8) -> Result<Vec<Vec<String>>> {
    let mut reader = ReaderBuilder::new();
    let reader = reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let mut rows = Vec::new();
    for record in reader.from_reader(text.as_bytes()).into_records() {
        let record = record?;
        // The reader passes over blank lines, and may have stopped in the middle of a CRLF.
        let (before, after) = text.split_at(record.position().map_or(0, |at| at.byte() as usize));
        let after = after
            .strip_prefix('\n')
            .filter(|_| before.ends_with('\r'))
            .unwrap_or(after);
        let ends = after.bytes().take_while(|byte| b"\r\n".contains(byte));
        rows.extend(ends.filter(|&byte| byte == b'\n').map(|_| Vec::new()));
        rows.push(record.iter().map(String::from).collect());
    }
    Ok(rows)
}

/// What kind of spreadsheet's own file this is, if any.
fn workbook(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'P', b'K', 3, 4, ..] if bytes.contains_str("opendocument.spreadsheet") => {
            Some("a LibreOffice workbook (.ods)")
        }
        [b'P', b'K', 3, 4, ..] if bytes.contains_str("xl/workbook") => {
            Some("an Excel workbook (.xlsx)")
        }
        [b'P', b'K', 3, 4, ..] => Some("a zip, or the workbook of Excel or another spreadsheet"),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Some("an Excel workbook (.xls)"),
        _ => None,
    }
}

pub fn position(row: &[String], name: &str) -> Option<usize> {
    let name = name.trim().to_lowercase();
    row.iter()
        .position(|cell| cell.trim().to_lowercase() == name)
}
