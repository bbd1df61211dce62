//! Matching output against expected lines with wildcards.

use ::regex::Regex;

use super::{colour, regex};

/// How much white space matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Exact,
    Ignored,
    /// Letter case is ignored too.
    IgnoredWithCase,
}

/// What one line of a transcript expects.
#[derive(Clone, Debug)]
pub enum Pattern {
    Line(Line),
    /// Any number of whole lines.
    AnyLines,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// Each `None` stands for the next of the wildcards.
    pub bytes: Vec<Option<u8>>,
    pub wildcards: Vec<Wildcard>,
    /// The whole line, if a wildcard is a regular expression.
    regex: Option<Box<Regex>>,
}

#[derive(Clone, Debug)]
pub enum Wildcard {
    Any,
    Regex { source: String, whole: Regex },
}

impl Wildcard {
    pub fn accepts(&self, text: &[u8]) -> bool {
        match self {
            Self::Any => true,
            Self::Regex { whole, .. } => is_match(whole, text),
        }
    }
}

impl Line {
    pub fn new(bytes: Vec<Option<u8>>, wildcards: Vec<Wildcard>) -> Self {
        let has_regex = !wildcards.iter().all(|each| matches!(each, Wildcard::Any));
        let mut line = Self {
            bytes,
            wildcards,
            regex: None,
        };
        line.regex = has_regex.then(|| regex::of_line(&line).into());
        line
    }

    pub fn matches(&self, line: &[u8]) -> bool {
        match &self.regex {
            Some(regex) => is_match(regex, line),
            None => matches_bytes(&self.bytes, line),
        }
    }
}

impl Pattern {
    /// `None` for [`AnyLines`](Self::AnyLines).
    pub fn line(&self) -> Option<&Line> {
        match self {
            Self::Line(line) => Some(line),
            Self::AnyLines => None,
        }
    }

    pub fn matches_line(&self, printed: &[u8], spacing: Spacing) -> bool {
        self.line().is_some_and(|line| match spacing {
            Spacing::Exact => line.matches(printed),
            _ => matches(&[self], printed, spacing),
        })
    }

    /// Whether it states some text other than white space.
    pub fn has_text(&self) -> bool {
        let mut bytes = self.line().into_iter().flat_map(|line| &line.bytes);
        bytes.any(|byte| byte.as_ref().is_some_and(is_ink))
    }

    pub fn drop_colour(&mut self) {
        if let Self::Line(line) = self {
            let bytes = colour::without(&line.bytes, |byte| byte);
            *line = Line::new(bytes, std::mem::take(&mut line.wildcards));
        }
    }
}

fn is_match(regex: &Regex, text: &[u8]) -> bool {
    regex.is_match(&String::from_utf8_lossy(text))
}

fn is_ink(byte: &u8) -> bool {
    !byte.is_ascii_whitespace()
}

/// The output's lines. The last is the open one, which may be empty.
pub fn lines(output: &[u8]) -> Vec<&[u8]> {
    output.split(|&byte| byte == b'\n').collect()
}

/// Whether `output` is these lines with newlines between.
pub fn matches(patterns: &[&Pattern], output: &[u8], spacing: Spacing) -> bool {
    if spacing == Spacing::Exact {
        let is_any = |pattern: &&Pattern| pattern.line().is_none();
        let fits = |pattern: &&Pattern, line: &&[u8]| pattern.matches_line(line, spacing);
        return glob(patterns, &lines(output), is_any, fits);
    }
    let mut expected = patterns.iter().filter_map(|pattern| pattern.line());
    if expected.any(|line| line.regex.is_some()) {
        let output = String::from_utf8_lossy(output);
        let output = if spacing == Spacing::IgnoredWithCase {
            folded(&output)
        } else {
            output.into()
        };
        return regex::of_reply(patterns, spacing).is_match(&output);
    }
    let ink = |bytes: &[u8]| {
        let bytes = Vec::from_iter(bytes.iter().copied().filter(is_ink));
        match spacing {
            Spacing::IgnoredWithCase => folded(&String::from_utf8_lossy(&bytes)).into_bytes(),
            _ => bytes,
        }
    };
    let bytes: Vec<_> = (patterns.iter())
        .flat_map(|pattern| pattern.line().map_or(&[None][..], |line| &line.bytes))
        .collect();
    let stretches = bytes.split(|byte| byte.is_none()).map(|stretch| {
        let stretch = Vec::from_iter(stretch.iter().flat_map(|byte| **byte));
        Vec::from_iter(ink(&stretch).into_iter().map(Some))
    });
    matches_bytes(&Vec::from_iter(stretches).join(&None), &ink(output))
}

/// The text in one letter case. Going by way of capitals makes one of ς and σ, and of ß and ss.
pub(super) fn folded(text: &str) -> String {
    text.to_uppercase()
        .chars()
        .flat_map(char::to_lowercase)
        .collect()
}

fn matches_bytes(pattern: &[Option<u8>], bytes: &[u8]) -> bool {
    glob(pattern, bytes, Option::is_none, |wanted, byte| {
        *wanted == Some(*byte)
    })
}

/// Matches a sequence in which some elements stand for any run of items. Each
/// fixed stretch takes its first fit, which is always right and never backtracks.
fn glob<P, T>(
    pattern: &[P],
    mut items: &[T],
    is_any: impl Fn(&P) -> bool,
    fits: impl Fn(&P, &T) -> bool,
) -> bool {
    let same = |stretch: &[P], items: &[T]| stretch.iter().zip(items).all(|(p, t)| fits(p, t));
    let mut stretches = pattern.split(is_any);
    let first = stretches.next().unwrap_or_default();
    let Some(last) = stretches.next_back() else {
        return first.len() == items.len() && same(first, items);
    };
    let Some(end) = items
        .len()
        .checked_sub(last.len())
        .filter(|&end| end >= first.len())
    else {
        return false;
    };
    if !same(first, items) || !same(last, &items[end..]) {
        return false;
    }
    items = &items[first.len()..end];
    stretches
        .filter(|stretch| !stretch.is_empty())
        .all(|stretch| {
            let found = items
                .windows(stretch.len())
                .position(|window| same(stretch, window));
            found
                .inspect(|at| items = &items[at + stretch.len()..])
                .is_some()
        })
}
