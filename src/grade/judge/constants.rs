use regex::escape;

use super::case::Case;
use super::finding::{Finding, shown};
use crate::grade::pattern::ascii;

/// Passes if the source defines each constant with its value, and uses all but as many as the rubric tolerates.
pub fn judge(case: &Case<'_>) -> Finding {
    case.with_code(|code| {
        let count = |pattern: String| ascii(&pattern).map_or(0, |regex| regex.find_iter(code).count());
        // `NAME = 1`, `NAME: i32 = 1`, `NAME: 1`, `NAME{1}`, `#define NAME (1)`, `NAME int = 1` or `NAME, B = 1, 2`.
        let between = r#"['"]?(\s*:\s*[\w\[\].]+\s*=|\s*:?[=:{]|[ \t]|[\w ,]*=[ (\[]*(-?\d+ *, *)*)\s*['"(]?"#;
        let mut unused = Vec::new();
        for (name, value) in &case.spec.constants {
            let word = format!(r"\b{}\b", escape(name));
            if count(format!(r"{word}{between}{value}(_?[iu](\d+|size)|[uUlL]+)?\b")) == 0 {
                return shown(format!("the source should define {name} as {value}")).fail();
            }
            unused.extend((count(word) < 2).then_some(name.as_str()));
        }
        let reason = format!("the source defines but never uses {}", unused.join(", "));
        match unused.len() > case.spec.tolerate.unused_constants {
            true => shown(reason).fail(),
            false => shown("all are defined").pass_with((!unused.is_empty()).then_some(reason)),
        }
    })
}
