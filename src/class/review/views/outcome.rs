//! How a student did on a check or a manual row, once the teacher has had their say.

use crate::class::report;
use crate::class::row::Row;
use crate::grade::Verdict;

/// Less than full points is a fail. `None` if it does not count for the student.
pub fn outcome(row: &Row, id: &str) -> Option<Verdict> {
    row.parts().find(|&(part, _)| part == id)?;
    let ours = row.student.marks.checks.iter().find(|check| check.id == id);
    Some(match row.decided.checks.get(id) {
        Some(given) if given.share < 1.0 => Verdict::Fail,
        Some(_) => Verdict::Pass,
        None => ours.map_or(Verdict::Unjudged, |check| check.verdict),
    })
}

/// The id and rule of each check and manual row that counts for anyone.
pub fn rules<'a>(rows: &[Row<'a>]) -> Vec<(&'a str, &'a str)> {
    let checks = report::checks(rows).into_iter();
    let manual = rows.iter().take(1).flat_map(|row| row.manual);
    let manual = manual.filter(|row| row.points > 0);
    (checks.map(|check| (&*check.id, &*check.rule)))
        .chain(manual.map(|row| (&*row.id, &*row.rule)))
        .collect()
}
