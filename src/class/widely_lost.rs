//! A check that most of a class loses may ask what the handout did not. It is named, and the
//! teacher can make it a remark.

use anyhow::{Result, ensure};

use super::records::Records;
use super::results::Results;
use super::row::{Row, checks};
use crate::grade::{CheckMark, Rubric, Verdict};

/// In a smaller class, it could well be chance.
const FEWEST_STUDENTS: usize = 8;

pub struct WidelyLost<'a> {
    pub id: &'a str,
    pub rule: &'a str,
    /// How many students lost it.
    pub count: usize,
}

/// The checks that over half of the class lost, and not merely for a fault under another.
pub fn find<'a>(rows: &[Row<'a>]) -> Vec<WidelyLost<'a>> {
    let tally = |check: &'a CheckMark| {
        let outcomes = rows.iter().filter_map(|row| row.outcome(&check.id));
        let lost = outcomes.filter(|it| it.verdict() == Verdict::Fail && !it.is_blocked());
        WidelyLost {
            id: &check.id,
            rule: &check.rule,
            count: lost.count(),
        }
    };
    let tallies = checks(rows).into_iter().map(tally);
    tallies
        .filter(|lost| rows.len() >= FEWEST_STUDENTS && lost.count * 2 > rows.len())
        .collect()
}

/// The class marked again by `rubric`, with the checks in `made` worth nothing, and those in
/// `undone` worth its points again. `Reports::replace` stores that.
pub fn remark(
    earlier: &Results,
    records: &Records,
    rubric: Rubric,
    made: &[String],
    undone: &[String],
) -> Result<Results> {
    let mut amended = earlier.clone();
    for id in made {
        let ids = Vec::from_iter(rubric.weights.keys().map(String::as_str));
        ensure!(
            ids.contains(&&**id),
            "there is no check {id:?}; the checks are {}",
            ids.join(", ")
        );
        amended.remarked.insert(id.clone());
    }
    for id in undone {
        ensure!(
            amended.remarked.remove(id),
            "{id:?} has not been made a remark in this folder"
        );
    }
    amended.marked_again(records, rubric)
}
