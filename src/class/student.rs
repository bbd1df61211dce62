//! One student, and what the grader found in their work.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::grade::{CheckMark, Judged, Marks, ReviewCause};

/// File systems allow 255 bytes, and a number and an extension may follow.
const MAX_STEM: usize = 200;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Student {
    #[serde(flatten)]
    pub marks: Marks,
    pub account: Option<Account>,
    pub late: bool,
    /// A checksum of the files, which ties a decision to the work that it was about.
    pub hand_in: String,
    /// The number under which feedback is returned: in Canvas a file's, and in Brightspace the assignment's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attachment: Option<u64>,
    /// Says which files could just as well have been the program. No check's points settle that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rivals: Option<String>,
    /// Their folder in `records`. Version 1 results may have none, and then have no findings.
    pub record: Option<String>,
    /// Every check's finding, those worth nothing too.
    #[serde(default)]
    pub findings: Vec<Judged>,
    /// For a student with no record, the checks that have since lost their points.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unweighted: Vec<CheckMark>,
}

/// Who a course site says that a student is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Account {
    pub site: Site,
    pub id: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What stays the same from one of a student's hand-ins to the next.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Identity(Option<Account>, String);

impl Identity {
    pub fn new(name: &str, account: Option<&Account>) -> Self {
        // Elsewhere a group's number may also be a person's, or be borne by each member.
        let name = match account {
            Some(account) if account.site == Site::Canvas => String::new(),
            _ => normal(name),
        };
        Self(account.cloned(), name)
    }
}

impl Student {
    pub fn id(&self) -> &str {
        self.account.as_ref().map_or("", |account| &account.id)
    }

    pub fn site(&self) -> Option<Site> {
        Some(self.account.as_ref()?.site)
    }

    pub fn identity(&self) -> Identity {
        Identity::new(&self.marks.name, self.account.as_ref())
    }

    /// The name, with the site's ID, since two students can share a name.
    pub fn label(&self) -> String {
        match self.id() {
            id if id.is_empty() || id == self.marks.name => self.marks.name.clone(),
            id => format!("{} ({id})", self.marks.name),
        }
    }

    /// The share of the grader's points that the passed checks are worth.
    pub fn share(&self) -> f64 {
        f64::from(self.marks.score) / f64::from(self.marks.max_score.max(1))
    }

    /// Why there is no mark, if the cause lies with this machine or with us.
    pub fn our_trouble(&self) -> Option<&str> {
        let review = self.marks.review.as_ref()?;
        matches!(
            review.cause,
            ReviewCause::Lacks { .. } | ReviewCause::Trouble
        )
        .then_some(&review.reason)
    }

    pub fn file_stem(&self) -> String {
        file_stem(&self.label())
    }
}

/// The text as a file's name, valid on Windows and macOS too.
pub fn file_stem(text: &str) -> String {
    let unfit = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    let text = text.replace(unfit, "_");
    text[..text.floor_char_boundary(MAX_STEM)]
        .trim_start_matches(['.', '-'])
        .into()
}

/// One form for all the ways to write an accent. macOS names files in another than most.
pub fn normal(name: &str) -> String {
    name.nfc().collect()
}

/// The order of a class.
pub fn sort_key(name: &str) -> (String, String) {
    (normal(name).to_lowercase(), name.into())
}
