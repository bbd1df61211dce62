//! Text, IDs and numbers in a spreadsheet's cells.

use crate::printable;

const SEPARATORS: [char; 2] = ['.', ','];

/// Someone's text as a cell that no spreadsheet takes for a formula.
pub fn text(text: &str) -> String {
    guarded(printable::line(text))
}

/// The same, with its line breaks.
pub fn lines(text: &str) -> String {
    guarded(printable::lines(text))
}

/// A cell less the apostrophe that keeps it from being a formula.
pub fn unguarded(cell: &str) -> &str {
    let text = cell.strip_prefix('\'');
    text.filter(|text| is_formula(text)).unwrap_or(cell)
}

fn guarded(text: String) -> String {
    match is_formula(&text) {
        true => format!("'{text}"),
        false => text,
    }
}

fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// An ID, less the `.0` that it gains from a tool that takes it for a measurement.
pub fn id(cell: &str) -> &str {
    cell.strip_suffix(".0").unwrap_or(cell)
}

/// Reads `7`, `7.5`, `7,50` or `1,000.00`, but not `1,000`, which has two readings.
pub fn number(cell: &str) -> Option<f64> {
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

/// Also reads `0.125` or `7,333`, where taking them for thousands would give more than `most`.
pub fn points(cell: &str, most: f64) -> Option<f64> {
    number(cell).or_else(|| {
        cell.rsplit_once(SEPARATORS)
            .filter(|(_, decimals)| decimals.len() == 3)?;
        let decimal = number(&format!("{cell}0"))?;
        (decimal < 1.0 || decimal * 1000.0 > most).then_some(decimal)
    })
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
    fn three_decimals_are_read_where_they_cannot_be_thousands() {
        assert_eq!(points("0.125", 1000.0), Some(0.125));
        assert_eq!(points("7,333", 30.0), Some(7.333));
        for cell in ["1,000", "", ".", "-", "7.5.1", "1.000,"] {
            assert_eq!(points(cell, 1000.0), number(cell), "{cell}");
        }
    }

    #[test]
    fn what_has_no_single_reading_is_no_number() {
        for cell in ["", ".", "1,000", "7.5.1", "-1", "1e3", "NaN", "80%", "7/10"] {
            assert_eq!(number(cell), None, "{cell}");
        }
    }
}
