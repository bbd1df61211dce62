//! Reading the marks that `guess grade --json` prints.

use std::path::Path;

use serde_json::Value;

use super::{Scratch, json};

pub struct Marks(pub Value);

impl Marks {
    /// Grades one submission. `rubric` is the flag that chooses the rubric, with its value.
    pub fn of(scratch: &Scratch, rubric: &str, submission: impl AsRef<Path>) -> Self {
        let mut grade = scratch.guess(&format!("grade --json {rubric}"));
        Self(json(grade.arg(submission.as_ref()))["submissions"][0].take())
    }

    fn checks(&self) -> impl Iterator<Item = &Value> {
        self.0["checks"].as_array().unwrap().iter()
    }

    /// The checks with this verdict. Those that fail only for another's fault are `blocked`.
    pub fn ids(&self, verdict: &str) -> Vec<&str> {
        let checks = self
            .checks()
            .filter(|check| match check["blocked_by"].is_string() {
                true => verdict == "blocked",
                false => check["verdict"] == verdict,
            });
        checks.map(|check| check["id"].as_str().unwrap()).collect()
    }

    pub fn reason(&self, id: &str) -> &str {
        let check = self.checks().find(|check| check["id"] == id);
        check.unwrap()["reason"].as_str().unwrap()
    }

    pub fn remarks(&self) -> String {
        self.0["remarks"].to_string()
    }

    /// The share of full marks, unless they wait for review.
    pub fn final_share(&self) -> Option<f64> {
        let share = self.0["score"].as_f64()? / self.0["max_score"].as_f64()?;
        (self.0["needs_review"] == false).then_some(share)
    }

    pub fn are_full(&self) -> bool {
        self.0["score"] == self.0["max_score"]
            && self.0["score"] != 0
            && self.0["needs_review"] == false
    }

    #[track_caller]
    pub fn assert_full(&self) -> &Self {
        assert!(self.are_full(), "{self}");
        self
    }

    #[track_caller]
    pub fn assert_loses(&self, id: &str, reason: &str) -> &Self {
        assert_eq!(self.ids("fail"), [id], "{self}");
        assert!(self.reason(id).contains(reason), "{self}");
        self
    }

    /// Nothing is lost, and a person is asked to look.
    #[track_caller]
    pub fn assert_unjudged(&self, id: &str, reason: &str) {
        assert!(
            self.ids("fail").is_empty() && self.ids("unjudged").contains(&id),
            "{self}"
        );
        assert!(
            self.reason(id).contains(reason) && self.0["needs_review"] == true,
            "{self}"
        );
    }
}

impl std::fmt::Display for Marks {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        writeln!(
            f,
            "{}: {}/{}",
            self.0["name"], self.0["score"], self.0["max_score"]
        )?;
        let mut doubts = self
            .checks()
            .filter(|check| check["verdict"] != "pass")
            .take(4);
        doubts.try_for_each(|check| writeln!(f, "  {check}"))
    }
}
