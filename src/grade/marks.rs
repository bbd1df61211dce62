//! The result of grading one submission. Every report is made from this.

use serde::{Deserialize, Serialize};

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
    /// Play showed that we could choose the program's secrets.
    pub steered: bool,
    pub checks: Vec<Check>,
    /// Worth knowing, and of no effect on the score.
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Check {
    pub id: String,
    /// What the assignment asks, as a sentence.
    pub rule: String,
    pub verdict: Verdict,
    /// What the check is worth.
    pub points: u32,
    /// What we expected and what happened, or why it is unjudged. It may span lines.
    pub reason: String,
    /// The shortest dialogue that shows it; empty for a pass.
    pub evidence: Vec<Piece>,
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
    pub fn new(name: &str, checks: Vec<Check>) -> Self {
        let mut marks = Self {
            name: name.into(),
            language: None,
            score: 0,
            max_score: checks.iter().map(|check| check.points).sum(),
            needs_review: checks
                .iter()
                .any(|check| check.verdict == Verdict::Unjudged),
            steered: false,
            checks,
            remarks: Vec::new(),
        };
        marks.score = marks.points(Verdict::Pass);
        marks
    }

    /// The points of the checks with this verdict.
    pub fn points(&self, verdict: Verdict) -> u32 {
        let checks = self.checks.iter().filter(|check| check.verdict == verdict);
        checks.map(|check| check.points).sum()
    }
}
