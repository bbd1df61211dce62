//! What a transcript expects, and whether some output is that.

use super::colour;
use super::matching::{self, Part, Spacing};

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
}

#[derive(Clone, Debug)]
pub enum Wildcard {
    Any,
    Regex(String),
}

impl Wildcard {
    pub fn accepts(&self, text: &[u8]) -> bool {
        matching::fits(&[self.part()], text, Spacing::Exact)
    }

    fn part(&self) -> Part<'_> {
        match self {
            Self::Any => Part::Any,
            Self::Regex(source) => Part::Regex(source),
        }
    }
}

impl Line {
    pub fn matches(&self, line: &[u8]) -> bool {
        match self.wildcards.is_empty() {
            true => self.bytes.iter().flatten().eq(line),
            false => matching::fits(&self.parts(), line, Spacing::Exact),
        }
    }

    fn parts(&self) -> Vec<Part<'_>> {
        let (mut parts, mut wildcards) = (Vec::new(), self.wildcards.iter());
        for text in self.bytes.split(Option::is_none) {
            parts.push(Part::Text(text.iter().flatten().copied().collect()));
            parts.extend(wildcards.next().map(Wildcard::part));
        }
        parts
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
        let bytes = self.line().into_iter().flat_map(|line| &line.bytes);
        bytes.flatten().any(|byte| !byte.is_ascii_whitespace())
    }

    pub fn drop_colour(&mut self) {
        if let Self::Line(line) = self {
            line.bytes = colour::without(&line.bytes, |byte| byte);
        }
    }
}

/// The output's lines. The last is the open one, which may be empty.
pub fn lines(output: &[u8]) -> Vec<&[u8]> {
    output.split(|&byte| byte == b'\n').collect()
}

/// Whether `output` is these lines with newlines between.
pub fn matches(patterns: &[&Pattern], output: &[u8], spacing: Spacing) -> bool {
    if spacing == Spacing::Exact {
        return matches_lines(patterns, &lines(output));
    }
    let parts =
        (patterns.iter()).flat_map(|pattern| pattern.line().map_or(vec![Part::Any], Line::parts));
    matching::fits(&Vec::from_iter(parts), output, spacing)
}

/// Each stretch between two `@any-lines` takes its first fit, which is always right.
fn matches_lines(patterns: &[&Pattern], lines: &[&[u8]]) -> bool {
    let same = |stretch: &[&Pattern], lines: &[&[u8]]| {
        let fits =
            |(pattern, line): (&&Pattern, &&[u8])| pattern.matches_line(line, Spacing::Exact);
        stretch.iter().zip(lines).all(fits)
    };
    let mut stretches = patterns.split(|pattern| pattern.line().is_none());
    let first = stretches.next().unwrap_or_default();
    let Some(last) = stretches.next_back() else {
        return first.len() == lines.len() && same(first, lines);
    };
    let end = lines.len().saturating_sub(last.len());
    if lines.len() < first.len() + last.len() || !same(first, lines) || !same(last, &lines[end..]) {
        return false;
    }
    let mut rest = &lines[first.len()..end];
    stretches
        .filter(|stretch| !stretch.is_empty())
        .all(|stretch| {
            let found = (rest.windows(stretch.len())).position(|window| same(stretch, window));
            found
                .inspect(|at| rest = &rest[at + stretch.len()..])
                .is_some()
        })
}
