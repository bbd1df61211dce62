//! From the file's rows to what is decided about each student.

use anyhow::{Context, Result, bail};

use super::file::Decisions;
use super::whose::Index;
use crate::class::cell;
use crate::class::decided::{Adjustment, Given};
use crate::class::results::Results;
use crate::class::row::{Row, rounded};
use crate::printable;

pub(super) const CHANGED: &str = "The hand-in has changed since you ";
pub(super) const UNUSABLE: &str = "A decision that names them cannot be used.";

pub struct Applied<'a> {
    pub rows: Vec<Row<'a>>,
    /// One for each row that has no effect, or less than it says.
    pub warnings: Vec<String>,
}

impl Decisions {
    pub fn apply<'a>(&self, results: &'a Results) -> Result<Applied<'a>> {
        let (mut rows, index) = (Row::all(results), Index::new(&results.submissions));
        let (mut warnings, mut lines) = (Vec::new(), Vec::new());
        for line in self.sheet.body() {
            match index.whose(self, line) {
                Some(student) => lines.push((line, student)),
                None => warnings.push((line, self.fits_nobody(line, &index, &mut rows))),
            }
        }
        // Whether a decision about an earlier hand-in matters depends on those about this one.
        lines.sort_by_key(|&(line, student)| !self.is_current(line, &rows[student]));
        for (line, student) in lines {
            let warning = self.apply_line(line, &mut rows[student]);
            let warning = warning.with_context(|| format!("cannot use {}", self.path.display()))?;
            warnings.extend(warning.map(|warning| (line, warning)));
        }
        warnings.extend(rows.iter().flat_map(without_effect));
        warnings.sort();
        let warning = |(line, text): (usize, String)| {
            printable::line(format!("{}: row {} {text}", self.path.display(), line + 1))
        };
        let warnings = warnings.into_iter().map(warning).collect();
        Ok(Applied { rows, warnings })
    }

    /// Whether a line is about the student's present hand-in.
    pub(super) fn is_current(&self, line: usize, row: &Row) -> bool {
        ["", &row.student.hand_in].contains(&self.cell(line, "hand_in"))
    }

    /// The id and worth of the check or manual row that a line names, if it counts for the
    /// student. The id of the whole mark is empty.
    pub(super) fn part<'a>(&self, line: usize, row: &Row<'a>) -> Option<(&'a str, u32)> {
        let check = self.cell(line, "check");
        let parts = || row.parts().chain([("", row.out_of())]);
        let loosely = || parts().find(|(id, _)| id.to_lowercase() == check.to_lowercase());
        parts().find(|&(id, _)| id == check).or_else(loosely)
    }

    /// Returns a warning. Whoever the line may have been meant for waits for review.
    fn fits_nobody(&self, line: usize, index: &Index<'_>, rows: &mut [Row]) -> String {
        let (name, id) = (self.cell(line, "student"), self.cell(line, "id"));
        let namesakes = index.called(name);
        for &student in namesakes {
            self.hold_back(line, &mut rows[student]);
        }
        match (namesakes, id) {
            ([_, ..], "") | ([], _) => format!("fits no student, or several: {name}"),
            _ => format!(
                "has `{id}` as its id, which is not that of {name}; a mark goes under `mark`"
            ),
        }
    }

    /// For a line that fits nobody, but may have been meant for this student.
    pub(super) fn hold_back(&self, line: usize, row: &mut Row) {
        if self.is_current(line, row) {
            row.decided.doubt = Some(UNUSABLE.into());
        }
    }

    /// Returns a warning if the line cannot be used.
    pub(super) fn apply_line(&self, line: usize, row: &mut Row) -> Result<Option<String>> {
        let part = self.part(line, row);
        let comment = cell::unguarded(self.cell(line, "comment"));
        let adjustment = self.adjustment(line)?;
        self.check_commas(line, part.map_or(0, |(_, worth)| worth))?;
        let share = self.share(line, part.map_or(f64::INFINITY, |(_, worth)| worth.into()))?;
        let comment = Some(printable::lines(comment.replace("\r\n", "\n")));
        let comment = comment.filter(|comment| !comment.is_empty());
        if !self.is_current(line, row) {
            return Ok(outdated(row, part.zip(share), adjustment, comment));
        }

        let (name, decided) = (row.student.label(), &mut row.decided);
        let has_comment = comment.is_some();
        decided.comments.extend(comment);
        decided.adjustments.extend(adjustment);
        let Some(given) = share.map(|share| Given { share, line }) else {
            let says_nothing =
                adjustment.is_none() && !has_comment && self.cell(line, "why").is_empty();
            return Ok(
                says_nothing.then(|| format!("has no `mark`, `adjust` or `comment` for {name}"))
            );
        };
        let earlier = match part {
            Some(("", _)) => decided.mark.replace(given),
            Some((id, _)) => decided.checks.insert(id.into(), given),
            None => {
                // A check that once counted was given an `out_of`. Without one, this is a slip.
                if self.cell(line, "out_of").is_empty() {
                    decided.doubt = Some(UNUSABLE.into());
                }
                let ids: Vec<_> = row.parts().map(|(id, _)| id).collect();
                return Ok(Some(format!(
                    "marks `{}`, which is worth nothing for {name}; the checks are {}",
                    self.cell(line, "check"),
                    ids.join(", ")
                )));
            }
        };
        if let Some(earlier) = earlier {
            let rows = [earlier.line + 1, line + 1];
            bail!(
                "rows {} and {} both mark {name}; keep one",
                rows[0],
                rows[1]
            );
        }
        Ok(None)
    }
}

/// A line about an earlier hand-in holds the student back, until the same is decided about this
/// one. `given` is its part and the share of that. Its adjustment and comment are offered
/// again, in the warning that this returns too.
fn outdated(
    row: &mut Row,
    given: Option<((&str, u32), f64)>,
    adjustment: Option<Adjustment>,
    comment: Option<String>,
) -> Option<String> {
    let decided = &mut row.decided;
    let adjustment = adjustment.filter(|_| decided.adjustments.is_empty());
    let comment = comment.filter(|_| decided.comments.is_empty());
    // A manual row is asked again anyway.
    let is_open =
        |id| !decided.checks.contains_key(id) && row.manual.iter().all(|row| row.id != id);
    let what = match given {
        Some((("", worth), share)) => Some(format!(
            "gave it {}/{worth}",
            rounded(share * f64::from(worth))
        )),
        Some(((id, _), _)) if is_open(id) => Some(format!("marked `{id}`")),
        _ => adjustment.map(|_| "adjusted it".into()),
    };
    if let Some(what) = what {
        decided.doubt = Some(format!("{CHANGED}{what}."));
    }
    let offered = adjustment.iter().map(Adjustment::to_string);
    let offered = Vec::from_iter(offered.chain(comment.iter().map(|text| format!("{text:?}"))));
    decided.earlier_adjustments.extend(adjustment);
    decided.earlier_comments.extend(comment);
    let (name, offered) = (row.student.label(), offered.join(" and "));
    (!offered.is_empty()).then(|| {
        format!("is about an earlier hand-in of {name}; clear its hand_in if {offered} still holds")
    })
}

/// The lines whose points are overruled, or pass the maximum.
fn without_effect(row: &Row) -> Vec<(usize, String)> {
    let (decided, mut found) = (&row.decided, Vec::new());
    if let Some(mark) = decided.mark {
        let text = format!(
            "is not used, since row {} gives the whole mark",
            mark.line + 1
        );
        found.extend(
            decided
                .checks
                .values()
                .map(|check| (check.line, text.clone())),
        );
    }
    if let Some(last) = decided.adjustments.last()
        && rounded(row.points()) > row.out_of().into()
    {
        found.push((
            last.line,
            format!("can raise the mark only to {}", row.out_of()),
        ));
    }
    found
}
