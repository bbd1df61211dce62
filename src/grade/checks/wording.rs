//! The assignment's own sentences, apart from spacing, letter case and punctuation.

use super::Exam;
use crate::grade::halt::{Finding, Halt};
use crate::grade::read;

/// Letters, with `#` for a number.
fn letters(text: &str) -> String {
    read::tokens(text)
        .concat()
        .chars()
        .filter(|&c| c.is_alphabetic() || c == '#')
        .collect()
}

pub fn wording(exam: &Exam<'_>) -> Finding {
    let stage = exam.player()?.stage;
    let printed = stage.printed.borrow();
    let all: Vec<_> = printed.iter().map(|text| letters(text)).collect();
    let due = exam
        .rubric
        .wording
        .iter()
        .filter(|phrase| phrase.after.is_none_or(|check| exam.passed(check)));
    let missing =
        due.filter(|phrase| !all.iter().any(|text| text.contains(&letters(&phrase.text))));
    let missing: Vec<_> = missing.map(|phrase| format!("{:?}", phrase.text)).collect();
    if missing.is_empty() {
        return Ok("every message was found".into());
    }
    let shortest = exam.survey()?.wins().min_by_key(|game| game.moves.len());
    let evidence = shortest
        .map(|game| game.log.evidence(&[]))
        .unwrap_or_default();
    Err(Halt::fail(format!("it never printed {}", missing.join(", nor "))).showing(evidence))
}
