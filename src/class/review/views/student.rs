//! One student: each check with its dialogue, beside the source.

use askama::Template;

use crate::class::field::Field;
use crate::class::report::{anchor, highlighted, word};
use crate::class::reuse::digest;
use crate::class::review::changes::form_id;
use crate::class::review::state::key;
use crate::class::row::Row;
use crate::grade::report::losses;
use crate::grade::{CheckMark, Listing, Piece, Verdict};

#[derive(Template)]
#[template(path = "student.html", config = "src/class/report/askama.toml")]
pub struct Student<'a> {
    pub row: Row<'a>,
    /// The work that edits are about. It is not the row's, if that has come since it was opened.
    pub hand_in: &'a str,
    pub listing: Listing,
}

/// A field as its form has it.
struct Input {
    id: String,
    label: String,
    value: String,
    seen: String,
    /// What the work that this replaced had.
    offered: Option<String>,
}

/// A check or a manual row.
struct Part<'a> {
    id: &'a str,
    rule: &'a str,
    worth: u32,
    /// What the grader gave it, as a number if it gave any.
    ours: String,
    outcome: &'static str,
    /// Whether the student's mark waits for it.
    is_open: bool,
    is_passed_by_us: bool,
    /// The check to mend first.
    blocked_by: Option<&'a str>,
    input: Input,
}

impl<'a> Student<'a> {
    fn input(&self, field: Field) -> Input {
        let value = field.value(&self.row);
        Input {
            id: form_id(&key(self.row.student), &field),
            label: format!("{field} of {}", self.row.student.label()),
            value: field.shown(&value, &self.row),
            seen: digest(&value),
            offered: field.offered(&self.row),
        }
    }

    fn whole(&self) -> [Input; 3] {
        [Field::Mark(String::new()), Field::Adjust, Field::Comment].map(|field| self.input(field))
    }

    fn part(&self, id: &'a str, rule: &'a str, worth: u32, ours: Verdict) -> Part<'a> {
        let outcome = self.row.outcome(id);
        let blocked_by = outcome.and_then(|it| it.finding?.blocked_by.as_deref());
        Part {
            id,
            rule,
            worth,
            ours: match ours {
                Verdict::Pass => worth.to_string(),
                Verdict::Fail => "0".into(),
                Verdict::Unjudged => "?".into(),
            },
            outcome: word(outcome.map_or(ours, |it| it.verdict())),
            is_open: outcome.is_some_and(|it| it.points.is_none())
                || blocked_by.is_some() && self.row.question().is_some(),
            is_passed_by_us: ours == Verdict::Pass,
            blocked_by,
            input: self.input(Field::Mark(id.into())),
        }
    }

    fn check(&self, check: &'a CheckMark) -> Part<'a> {
        self.part(&check.id, &check.rule, check.points, check.verdict)
    }

    /// The checks that did not pass, in groups with one cause. The unjudged come first.
    fn lost(&self) -> Vec<(&'a CheckMark, Vec<Part<'a>>)> {
        let mut groups = losses(&self.row.student.marks.checks);
        // What does not build leaves all the rest unjudged, and is the thing to read.
        groups.sort_by_key(|it| (it[0].id != "runs", it[0].verdict != Verdict::Unjudged));
        let parts = |group: &[&'a CheckMark]| group.iter().map(|it| self.check(it)).collect();
        groups
            .iter()
            .map(|group| (group[0], parts(group)))
            .collect()
    }

    fn manual(&self) -> Vec<Part<'a>> {
        let rows = self.row.manual.iter().filter(|row| row.points > 0);
        rows.map(|row| self.part(&row.id, &row.rule, row.points.into(), Verdict::Unjudged))
            .collect()
    }

    fn passed(&self) -> Vec<Part<'a>> {
        let checks = self.row.student.marks.checks.iter();
        let passed = checks.filter(|check| check.verdict == Verdict::Pass);
        passed.map(|check| self.check(check)).collect()
    }
}
