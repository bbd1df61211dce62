//! What grading a class found.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::student::{Student, normal};
use super::{cell, reuse};
use crate::files::{self, MIB, Version};
use crate::grade::{ManualRow, Marks, Review, ReviewCause, Rubric, RubricCopy, Taught, Verdict};
use crate::printable;
use crate::program::Protections;

const MAX_BYTES: u64 = 256 * MIB;

/// `results.json`. The teacher's decisions about single students are no part of it.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Results {
    version: Version<1>,
    pub title: String,
    pub protections: Protections,
    /// The rubric's rows that a person marks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub manual: Vec<ManualRow>,
    /// A digest of what turned the records into these marks.
    marked_by: Option<String>,
    /// The first release did not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rubric: Option<RubricCopy>,
    #[serde(default, skip_serializing_if = "Taught::is_empty")]
    pub taught: Taught,
    /// The checks that the teacher made remarks, whatever points the rubric gives them.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub remarked: BTreeSet<String>,
    pub submissions: Vec<Student>,
}

impl Results {
    pub fn new(rubric: &Rubric, protections: Protections, submissions: Vec<Student>) -> Self {
        Self {
            version: Version::default(),
            title: rubric.title.clone(),
            protections,
            manual: rubric.manual.clone(),
            marked_by: Some(reuse::marking(rubric)),
            rubric: Some(RubricCopy::of(rubric)),
            taught: rubric.taught.clone(),
            remarked: BTreeSet::new(),
            submissions,
        }
    }

    /// The results that take the place of these, by a rubric that these have `amended`.
    pub fn followed_by(
        &self,
        rubric: &Rubric,
        protections: Protections,
        submissions: Vec<Student>,
    ) -> Self {
        Self {
            remarked: self.remarked.clone(),
            ..Self::new(rubric, protections, submissions)
        }
    }

    /// The rubric that these were marked by, with the phrases that were taught.
    pub fn stored_rubric(&self) -> Result<Rubric> {
        let copy = self.rubric.as_ref().context(
            "these marks do not hold their rubric; run `guess report` on them once with --rubric",
        )?;
        Ok(Rubric {
            taught: self.taught.clone(),
            ..copy.load()?
        })
    }

    /// The rubric less the points of the checks that were made remarks.
    pub fn amended(&self, mut rubric: Rubric) -> Result<Rubric> {
        for (id, points) in &mut rubric.weights {
            if self.remarked.contains(id) {
                *points = 0;
            }
        }
        ensure!(
            rubric.weights.values().any(|&points| points > 0),
            "no check would have any points, with {} as remarks; `guess report --unremark` takes one back",
            Vec::from_iter(self.remarked.iter().cloned()).join(", ")
        );
        Ok(rubric)
    }

    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            // The first release stored these as they came.
            let text = printable::escape_directions(files::read_text(path, MAX_BYTES)?, r"\\x");
            anyhow::Ok(serde_json::from_str(&text)?)
        };
        let mut results: Self =
            read().with_context(|| format!("cannot read the results in {}", path.display()))?;
        let unrecorded =
            (results.submissions.iter_mut()).filter(|student| student.record.is_none());
        for Student { marks, rivals, .. } in unrecorded {
            if marks.needs_review && marks.review.is_none() {
                marks.review = Some(implied_review(marks));
            }
            let names_rivals = |remark: &&String| remark.contains("the program could also be");
            *rivals = marks.remarks.iter().find(names_rivals).cloned();
        }
        Ok(results)
    }

    /// Whether marking the records by this rubric would give the same marks again.
    pub fn is_marked_by(&self, rubric: &Rubric) -> bool {
        self.marked_by == Some(reuse::marking(rubric))
    }

    /// The one student with this name, label or ID.
    pub fn find(&self, name: &str) -> Result<&Student> {
        let fits = |student: &&Student| {
            let (own, label) = (&student.marks.name, student.label());
            let names = [own, &cell::text(own), &label, student.id()];
            names.map(normal).contains(&normal(name))
        };
        match self.submissions.iter().filter(fits).collect::<Vec<_>>()[..] {
            [student] if !name.is_empty() => Ok(student),
            [first, _, ..] if !name.is_empty() => bail!(
                "several students are called {name:?}; give the ID, such as {:?}",
                first.id()
            ),
            _ => bail!(
                "there is no student {name:?}; the names are in the `student` column of grades.csv"
            ),
        }
    }

    pub fn to_json(&self) -> Result<String> {
        let mut json = String::new();
        // A rubric or a hint may need these, and `read` would not leave them as they are.
        for letter in serde_json::to_string_pretty(self)?.chars() {
            match printable::changes_direction(letter) {
                true => json += &format!("\\u{:04x}", u32::from(letter)),
                false => json.push(letter),
            }
        }
        Ok(json + "\n")
    }
}

/// The first release did not store why a hand-in needs review, so that is read off its checks.
pub(super) fn implied_review(marks: &Marks) -> Review {
    // A program that does not run leaves the other checks unjudged, and is the real cause.
    let cause = marks.checks.iter().find(|check| match check.verdict {
        Verdict::Pass => false,
        Verdict::Fail => check.id == "runs",
        Verdict::Unjudged => true,
    });
    let Some(cause) = cause else {
        return Review::new(
            ReviewCause::Rivals,
            marks.remarks.last().map_or("", String::as_str),
        );
    };
    let check = cause.id.clone();
    let reason = if check == "runs" {
        cause.reason.clone()
    } else {
        format!("{check}: {}", cause.reason)
    };
    match cause.verdict {
        Verdict::Fail => Review::new(ReviewCause::Blocked { check }, &reason),
        _ => Review::new(ReviewCause::Unjudged { check }, &reason),
    }
}
