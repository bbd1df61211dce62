//! The result of grading one submission. Every report is made from this.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::printable;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Marks {
    pub name: String,
    pub language: Option<String>,
    /// The points of the checks that passed.
    pub score: u32,
    /// The points of the checks that apply to this submission.
    pub max_score: u32,
    /// A person must look before `score` is taken as the mark.
    pub needs_review: bool,
    /// Why they must.
    pub review: Option<Review>,
    /// Play showed that we could choose the program's secrets.
    pub steered: bool,
    /// Runs with the same setup printed the same.
    #[serde(default = "is_assumed")]
    pub repeatable: bool,
    pub checks: Vec<CheckMark>,
    /// Hints whose words we could not read, if that left their direction unjudged.
    #[serde(default)]
    pub unknown_hints: UnknownHints,
    /// Other lines that we could not read, each with the lines of the rubric's transcripts that it may mean.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub unknown_messages: BTreeMap<String, BTreeSet<String>>,
    /// Worth knowing, and of no effect on the score.
    pub remarks: Vec<String>,
}

/// What was said when the secret was higher than the guess, and when it was lower.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct UnknownHints {
    pub higher: BTreeSet<String>,
    pub lower: BTreeSet<String>,
}

fn is_assumed() -> bool {
    true
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Review {
    #[serde(flatten)]
    pub cause: ReviewCause,
    /// The same for a person, in a line.
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum ReviewCause {
    NoProgram,
    /// Another file could just as well be the program.
    Rivals,
    DoesNotCompile,
    /// This machine lacks `what`, which the command `install` brings.
    Lacks {
        what: String,
        install: Option<String>,
    },
    /// Trouble of our own.
    Trouble,
    /// The fault under this check blocks too much of the rest.
    Blocked {
        check: String,
    },
    Unjudged {
        check: String,
    },
}

impl Review {
    pub fn new(cause: ReviewCause, reason: &str) -> Self {
        let line = reason.lines().next().unwrap_or_default();
        Self {
            cause,
            reason: printable::line(line.trim_end_matches(':')),
        }
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct CheckMark {
    pub id: String,
    /// What the assignment asks, as a sentence.
    pub rule: String,
    pub verdict: Verdict,
    /// The check whose fault left this one nothing to judge, so that it earns nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blocked_by: Option<String>,
    /// What the check is worth.
    pub points: u32,
    /// What we expected and what happened, or why it is unjudged. It may span lines.
    pub reason: String,
    /// The shortest dialogue that shows it; empty for a pass.
    pub evidence: Vec<Piece>,
    /// The place in that of the line which is at fault.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<SourceLine>,
    /// A hint towards the bug.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct SourceLine {
    pub file: String,
    /// The first is 1.
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    /// Neither a pass nor a zero: it asks for review.
    Unjudged,
}

/// A stretch of a dialogue. Its text has no control characters but newline and tab.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    Printed(String),
    /// A line, without its newline.
    Typed(String),
    /// Our own words, on a line of their own: what was left out, or how the program ended.
    Note(String),
}

impl Marks {
    /// The points of the checks with this verdict.
    pub fn points(&self, verdict: Verdict) -> u32 {
        let checks = self.checks.iter().filter(|check| check.verdict == verdict);
        checks.map(|check| check.points).sum()
    }
}
