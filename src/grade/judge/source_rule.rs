use super::case::Case;
use super::finding::{Finding, shown};
use crate::grade::rubric::SourceRule;

/// Passes if the rubric's pattern is in the source or, where it is forbidden, is not.
pub fn judge(case: &Case<'_>, rule: &SourceRule) -> Finding {
    case.with_code(|code| match (rule.pattern.0.find(code), rule.forbidden) {
        (Some(found), true) => shown(format!("the source has `{:.80}`", found.as_str())).fail(),
        (None, false) => shown(format!(
            "nothing in the source matches `{}`",
            rule.pattern.0
        ))
        .fail(),
        (Some(_), false) => shown("the source has it").pass(),
        (None, true) => shown("the source does not have it").pass(),
    })
}
