//! Checks on the text of the program, less its comments.

use super::Exam;
use crate::grade::halt::{Finding, Halt};
use crate::grade::rubric::SourceRule;

fn code(exam: &Exam<'_>) -> Result<String, Halt> {
    match exam.sources {
        None => Err(exam.player().err().unwrap_or_else(Halt::inapplicable)),
        Some(None) => Err(Halt::inapplicable()),
        Some(Some(code)) => Ok(code.into()),
    }
}

pub fn constants(exam: &Exam<'_>) -> Finding {
    let code = code(exam)?;
    let mut unused = Vec::new();
    for (name, value) in &exam.rubric.constants {
        let name_pattern = regex_lite::escape(name);
        let count = |pattern: String| {
            regex_lite::Regex::new(&pattern).map_or(0, |regex| regex.find_iter(&code).count())
        };
        // `NAME = 1`, `NAME: i32 = 1`, `NAME: 1`, `NAME{1}`, `#define NAME (1)` or `NAME, B = 1, 2`.
        let between =
            r#"['"]?(\s*:\s*[\w\[\].]+\s*=|\s*[=:{]|[ \t]|[\w ,]*=[ (\[]*(-?\d+ *, *)*)\s*['"(]?"#;
        let defined = count(format!(
            r"\b{name_pattern}\b{between}{value}(_?[iu](\d+|size)|[uUlL]+)?\b"
        ));
        if defined == 0 {
            return Err(Halt::fail(format!(
                "the source should define {name} as {value}"
            )));
        }
        if count(format!(r"\b{name_pattern}\b")) < 2 {
            unused.push(name.as_str());
        }
    }
    let reason = format!("the source defines but never uses {}", unused.join(", "));
    match unused.len() {
        0 => {}
        // The CSC100 handout's own formula for the secret does without one.
        1 if exam.rubric.constants.len() > 1 => exam.remark(reason),
        _ => return Err(Halt::fail(reason)),
    }
    Ok("all are defined".into())
}

pub fn pattern(exam: &Exam<'_>, rule: &SourceRule) -> Finding {
    let code = code(exam)?;
    match (rule.pattern.0.find(&code), rule.forbidden) {
        (Some(found), true) => Err(Halt::fail(format!(
            "the source has `{}`",
            found.as_str().chars().take(80).collect::<String>()
        ))),
        (None, false) => Err(Halt::fail(format!(
            "nothing in the source matches `{}`",
            rule.pattern.0
        ))),
        (Some(_), false) => Ok("the source has it".into()),
        (None, true) => Ok("the source does not have it".into()),
    }
}
