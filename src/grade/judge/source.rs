//! Rules for the source less its comments, which need no play.

use regex::escape;

use super::case::Case;
use super::finding::{Finding, Judgement};
use crate::grade::pattern::ascii;
use crate::grade::record::Obstacle;
use crate::grade::rubric::SourceRule;

/// An executable has none.
fn code<'a>(case: &Case<'a>) -> Judgement<&'a str> {
    let record = case.lab.record();
    record
        .code
        .as_ref()
        .map(|_| &*case.lab.code)
        .ok_or_else(|| match &record.language {
            Some(_) => Finding::NotApplicable.into(),
            None => record.obstacle.clone().unwrap_or(Obstacle::Broken).into(),
        })
}

/// Passes if the source defines each constant with its value, and uses all but as many as the rubric tolerates.
/// Example: `MAX_NUMBER` is defined, and the code still says 100.
pub fn constants(case: &Case<'_>) -> Judgement {
    let (code, mut unused) = (code(case)?, Vec::new());
    let count = |pattern: String| ascii(&pattern).map_or(0, |regex| regex.find_iter(code).count());
    // `NAME = 1`, `NAME: i32 = 1`, `NAME: 1`, `NAME{1}`, `#define NAME (1)`, `NAME int = 1` or `NAME, B = 1, 2`.
    let between =
        r#"['"]?(\s*:\s*[\w\[\].]+\s*=|\s*:?[=:{]|[ \t]|[\w ,]*=[ (\[]*(-?\d+ *, *)*)\s*['"(]?"#;
    for (name, value) in &case.spec.constants {
        let word = format!(r"\b{}\b", escape(name));
        if count(format!(
            r"{word}{between}{value}(_?[iu](\d+|size)|[uUlL]+)?\b"
        )) == 0
        {
            return Ok(Finding::of_source(
                false,
                format!("the source should define {name} as {value}"),
                None,
            ));
        }
        unused.extend((count(word) < 2).then_some(name.as_str()));
    }
    let reason = format!("the source defines but never uses {}", unused.join(", "));
    Ok(match unused.len() > case.spec.tolerate.unused_constants {
        true => Finding::of_source(false, reason, None),
        false => Finding::of_source(
            true,
            "all are defined",
            (!unused.is_empty()).then_some(reason),
        ),
    })
}

/// Passes if the rubric's pattern is in the source or, where it is forbidden, is not.
pub fn rule(case: &Case<'_>, rule: &SourceRule) -> Judgement {
    let found = rule.pattern.0.find(code(case)?);
    let reason = found.map_or(
        format!("nothing in the source matches `{}`", rule.pattern.0),
        |found| format!("the source has `{:.80}`", found.as_str()),
    );
    Ok(Finding::of_source(
        found.is_some() != rule.forbidden,
        reason,
        None,
    ))
}
