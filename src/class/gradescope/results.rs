//! One student's marks, as Gradescope's `results.json`.

use serde_json::{Value, json};

use crate::class::row::rounded;
use crate::class::student::Student;
use crate::grade::{CheckMark, Verdict, report};

/// The score is out of `full` for everyone, since Gradescope has one total for the class.
pub fn results(student: &Student, full: u32) -> Value {
    let marks = &student.marks;
    let mut output = Vec::new();
    // Gradescope has no blank mark.
    if marks.needs_review {
        output.push("NEEDS REVIEW: this score counts only the checks that passed.".to_owned());
    }
    if marks.max_score != full {
        let (score, max_score) = (marks.score, marks.max_score);
        output.push(format!(
            "{score} of the {max_score} points that apply, scaled to {full}."
        ));
    }
    output.extend_from_slice(&marks.remarks);
    // Without these formats, Gradescope would render what a program printed as HTML.
    json!({
        "score": rounded(student.share() * f64::from(full)),
        "output": output.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": { "needs_review": marks.needs_review },
        "tests": marks.checks.iter().map(test).collect::<Vec<_>>(),
    })
}

fn test(check: &CheckMark) -> Value {
    let (status, score, prefix) = match check.verdict {
        Verdict::Pass => ("passed", check.points, ""),
        Verdict::Fail => ("failed", 0, ""),
        Verdict::Unjudged => ("failed", 0, "Needs review: "),
    };
    let output = format!("{}\n\n{}", check.reason, report::dialogue(&check.evidence));
    json!({
        "name": format!("{prefix}{}", check.rule),
        "status": status,
        "score": score,
        "max_score": check.points,
        "output": output.trim_end(),
    })
}
