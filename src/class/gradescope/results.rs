//! One student's marks, as Gradescope's `results.json`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::class::row::rounded;
use crate::class::student::Student;
use crate::grade::{CheckMark, Verdict, report};

const HIDDEN: &str = "after_published";

/// The score is out of `full` for everyone, since Gradescope has one total for the class.
pub fn results(student: &Student, full: u32, hidden: &BTreeSet<String>) -> Value {
    let marks = &student.marks;
    // Rounding the running total makes the maxima add up.
    let scaled = |points: u32| {
        rounded(f64::from(points) * f64::from(full) / f64::from(marks.max_score.max(1)))
    };
    let (mut tests, mut before, mut score) = (Vec::new(), 0, 0.0);
    for check in &marks.checks {
        let worth = rounded(scaled(before + check.points) - scaled(before));
        tests.push(test(check, worth, hidden));
        before += check.points;
        score += if check.verdict == Verdict::Pass {
            worth
        } else {
            0.0
        };
    }
    let mut output = Vec::from_iter(doubt(student));
    let mut notes = Vec::new();
    if marks.max_score != full {
        let (score, max_score) = (marks.score, marks.max_score);
        notes.push(format!(
            "{score} of the {max_score} points that apply, scaled to {full}."
        ));
    }
    notes.extend_from_slice(&marks.remarks);
    if hidden.is_empty() {
        output.append(&mut notes);
    } else if !notes.is_empty() {
        // They may tell how a hidden check went.
        tests.push(json!({ "name": "Notes", "output": notes.join("\n"), "visibility": HIDDEN }));
    }
    // Without these formats, Gradescope would render what a program printed as HTML.
    json!({
        "score": rounded(score),
        "output": output.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": { "needs_review": marks.needs_review },
        "tests": tests,
    })
}

/// Gradescope has no blank mark, so words must say that the score is none.
fn doubt(student: &Student) -> Option<String> {
    if let Some(trouble) = student.our_trouble() {
        return Some(format!(
            "NOT GRADED: this score is not your mark. Please tell your teacher: {trouble}"
        ));
    }
    let review = "NEEDS REVIEW: this score counts only the checks that passed.";
    student.marks.needs_review.then(|| review.into())
}

fn test(check: &CheckMark, worth: f64, hidden: &BTreeSet<String>) -> Value {
    let (status, score, prefix) = match check.verdict {
        Verdict::Pass => ("passed", worth, ""),
        Verdict::Fail => ("failed", 0.0, ""),
        Verdict::Unjudged => ("failed", 0.0, "Needs review: "),
    };
    let mut test = json!({
        "name": format!("{prefix}{}", check.rule),
        "status": status,
        "score": score,
        "max_score": worth,
        "output": report::explanation(check),
    });
    let blames = |id| check.reason.contains(&format!("`{id}`"));
    if hidden.contains(&check.id) {
        test["visibility"] = HIDDEN.into();
    } else if hidden.iter().any(blames) {
        test["output"] = "".into();
    }
    test
}
