//! Expected lines as a regular expression, which is needed only where they hold one.

use ::regex::{Regex, RegexBuilder};

use super::pattern::{Line, Pattern, Spacing, Wildcard, folded};

/// One that a transcript gives, and which must match the whole of a text.
pub fn given(source: &str) -> Result<Regex, String> {
    let wrong = |cause: &dyn std::fmt::Display| {
        format!("[/{source}/] is not a regular expression here: {cause}")
    };
    let alone = Regex::new(source).map_err(|error| wrong(&error))?;
    if alone.capture_names().any(|name| name.is_some()) {
        return Err(wrong(&"its groups cannot have names"));
    }
    Regex::new(&format!(r"\A(?:{source})\z")).map_err(|error| wrong(&error))
}

pub fn of_line(line: &Line) -> Regex {
    whole(&source(line, Spacing::Exact), Spacing::Exact)
}

/// Of a whole reply in which white space does not count. It still does within an expression.
pub fn of_reply(patterns: &[&Pattern], spacing: Spacing) -> Regex {
    let sources = patterns.iter().map(|pattern| match pattern {
        Pattern::Line(line) => source(line, spacing),
        Pattern::AnyLines => "(?s:.*)".into(),
    });
    whole(&(sources.collect::<String>() + r"\s*"), spacing)
}

fn source(line: &Line, spacing: Spacing) -> String {
    let gap = if spacing == Spacing::Exact {
        ""
    } else {
        r"\s*"
    };
    let mut wildcards = line.wildcards.iter();
    let mut source = String::new();
    for text in line.bytes.split(Option::is_none) {
        let text: Vec<_> = text.iter().flatten().copied().collect();
        let text = String::from_utf8_lossy(&text);
        let text = if spacing == Spacing::IgnoredWithCase {
            folded(&text)
        } else {
            text.into()
        };
        for character in text.chars() {
            if gap.is_empty() || !character.is_ascii_whitespace() {
                source += &format!(r"{gap}\x{{{:x}}}", u32::from(character));
            }
        }
        match wildcards.next() {
            Some(Wildcard::Any) => source += "(?s:.*)",
            Some(Wildcard::Regex { source: own, .. }) => source += &format!("{gap}(?:{own})"),
            None => {}
        }
    }
    source
}

fn whole(source: &str, spacing: Spacing) -> Regex {
    RegexBuilder::new(&format!(r"\A{source}\z"))
        .case_insensitive(spacing == Spacing::IgnoredWithCase)
        .multi_line(true)
        .size_limit(usize::MAX)
        .nest_limit(u32::MAX)
        .build()
        .expect("its parts were compiled when they were read")
}
