//! What grading a class found, and where each student stands once the teacher has had their say.

use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::sheet;
use crate::files::{self, MIB, Version};
use crate::grade::{Judged, Marks, Review, ReviewCause, Verdict};
use crate::program::Protections;

const MAX_BYTES: u64 = 256 * MIB;

/// File systems allow 255 bytes, and a number and an extension may follow.
const MAX_STEM: usize = 200;

/// `results.json`. The teacher's decisions are no part of it.
#[derive(Debug, Deserialize, Serialize)]
pub struct Results {
    version: Version<1>,
    pub title: String,
    pub protections: Protections,
    pub submissions: Vec<Student>,
}

#[derive(Debug, Deserialize, Serialize)]
pub struct Student {
    #[serde(flatten)]
    pub marks: Marks,
    pub account: Option<Account>,
    pub late: bool,
    /// A checksum of the files, which ties a decision to the work that it was about.
    pub hand_in: String,
    /// Their folder in `records`. The first release kept none, and no findings.
    pub record: Option<String>,
    /// Every check's finding, those worth nothing too.
    #[serde(default)]
    pub findings: Vec<Judged>,
}

/// Who a course site says that a student is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Account {
    pub site: Site,
    pub id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Canvas,
    Moodle,
}

/// A student as the reports show them.
#[derive(Debug)]
pub struct Row<'a> {
    pub student: &'a Student,
    pub standing: Standing,
    /// The teacher's words to the student.
    pub comment: String,
}

#[derive(Debug, PartialEq)]
pub enum Standing {
    Graded,
    /// There is no mark yet, for this reason.
    Review(String),
    /// The teacher gave this share of full marks.
    Settled(f64),
}

impl Results {
    pub fn new(title: String, protections: Protections, submissions: Vec<Student>) -> Self {
        Self {
            version: Version::default(),
            title,
            protections,
            submissions,
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        let read = || anyhow::Ok(serde_json::from_str(&files::read_text(path, MAX_BYTES)?)?);
        let mut results: Self =
            read().with_context(|| format!("cannot read the results in {}", path.display()))?;
        for Student { marks, .. } in &mut results.submissions {
            if marks.needs_review && marks.review.is_none() {
                marks.review = Some(implied_review(marks));
            }
        }
        Ok(results)
    }

    /// The one student with this name, label or ID.
    pub fn find(&self, name: &str) -> Result<&Student> {
        let fits = |student: &&Student| {
            [
                &student.marks.name,
                &sheet::text(&student.marks.name),
                &student.label(),
                student.id(),
            ]
            .contains(&name)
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
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    /// The rows before any decision.
    pub fn rows(&self) -> Vec<Row<'_>> {
        self.submissions.iter().map(Row::new).collect()
    }
}

impl Student {
    pub fn id(&self) -> &str {
        self.account.as_ref().map_or("", |account| &account.id)
    }

    /// The name, with the site's ID, since two students can share a name.
    pub fn label(&self) -> String {
        match self.id() {
            id if id.is_empty() || id == self.marks.name => self.marks.name.clone(),
            id => format!("{} ({id})", self.marks.name),
        }
    }

    /// The share of full marks that the passed checks are worth.
    pub fn share(&self) -> f64 {
        f64::from(self.marks.score) / f64::from(self.marks.max_score.max(1))
    }

    /// The label as a file's name, valid on Windows and macOS too.
    pub fn file_stem(&self) -> String {
        let unfit = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
        let label = self.label().replace(unfit, "_");
        label[..label.floor_char_boundary(MAX_STEM)]
            .trim_start_matches(['.', '-'])
            .into()
    }
}

/// The first release did not store why a hand-in needs review, so that is read off its checks.
fn implied_review(marks: &Marks) -> Review {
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

impl<'a> Row<'a> {
    pub fn new(student: &'a Student) -> Self {
        Self {
            student,
            standing: match &student.marks.review {
                Some(review) => Standing::Review(review.reason.clone()),
                None => Standing::Graded,
            },
            comment: String::new(),
        }
    }

    /// The mark out of `full`, unless it waits for review.
    pub fn mark(&self, full: impl Into<f64>) -> Option<f64> {
        match self.standing {
            Standing::Graded => Some(self.student.share() * full.into()),
            Standing::Review(_) => None,
            Standing::Settled(share) => Some(share * full.into()),
        }
    }

    pub fn doubt(&self) -> Option<&str> {
        match &self.standing {
            Standing::Review(why) => Some(why),
            Standing::Graded | Standing::Settled(_) => None,
        }
    }

    pub fn status(&self) -> &'static str {
        match self.standing {
            Standing::Graded => "graded",
            Standing::Review(_) => "review",
            Standing::Settled(_) => "settled",
        }
    }

    /// Such as `7.5/10`, unless it waits for review.
    pub fn fraction(&self) -> Option<String> {
        let full = self.student.marks.max_score;
        Some(format!("{}/{full}", rounded(self.mark(full)?)))
    }
}

/// To the two decimals that gradebooks keep.
pub fn rounded(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0
}
