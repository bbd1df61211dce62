//! Reads and writes points in a gradebook's own manner.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use crate::class::cell;
use crate::class::sheet::Sheet;
use crate::class::student::Site;

const SEPARATORS: [char; 2] = ['.', ','];

/// A sheet's decimal mark, which also settles what `1,000` means.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Numbers(char);

impl Numbers {
    pub fn of(sheet: &Sheet, layout: &Layout) -> Self {
        let full = layout.full.as_deref().unwrap_or_default();
        // Moodle may write three decimals, and never groups digits.
        let moodle = (layout.site == Some(Site::Moodle)).then_some(full);
        let ours = sheet.body().map(|line| sheet.cell(line, layout.column));
        let all = sheet
            .body()
            .flat_map(|line| &sheet.rows[line])
            .map(|text| text.trim());
        // An ID may have gained a `.0`.
        let all = all.filter(|&text| cell::id(text) == text);
        let clear = [full]
            .into_iter()
            .chain(ours)
            .chain(all)
            .filter(|text| cell::number(text).is_some());
        let last_separator = |text: &str| text.chars().rfind(|letter| SEPARATORS.contains(letter));
        let seen = moodle.into_iter().chain(clear).find_map(last_separator);
        // Semicolons part the cells where the comma is taken.
        Self(seen.unwrap_or(if sheet.delimiter == b';' { ',' } else { '.' }))
    }

    pub fn read(self, text: &str) -> Option<f64> {
        cell::number(text).or_else(|| {
            let (whole, last) = text
                .rsplit_once(SEPARATORS)
                .filter(|(_, last)| last.len() == 3)?;
            // A further digit leaves one reading.
            cell::number(&match text[whole.len()..].starts_with(self.0) {
                true => format!("{whole}.{last}0"),
                false => format!("{text}.0"),
            })
        })
    }

    pub fn write(self, mark: f64) -> String {
        format!("{mark:.2}").replace('.', &self.0.to_string())
    }
}
