//! Matching output against expected lines with wildcards.

/// How much white space matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Exact,
    Ignored,
    /// Letter case is ignored too.
    IgnoredWithCase,
}

/// What one line of a transcript expects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// A line's bytes, where `None` is a wildcard.
    Line(Vec<Option<u8>>),
    /// Any number of whole lines.
    AnyLines,
}

impl Pattern {
    pub fn matches_line(&self, line: &[u8], spacing: Spacing) -> bool {
        match self {
            Self::AnyLines => false,
            Self::Line(_) if spacing != Spacing::Exact => matches(&[self], line, spacing),
            Self::Line(pattern) => matches_bytes(pattern, line),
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
        let is_any = |pattern: &&Pattern| **pattern == Pattern::AnyLines;
        let fits = |pattern: &&Pattern, line: &&[u8]| pattern.matches_line(line, spacing);
        return glob(patterns, &lines(output), is_any, fits);
    }
    let is_ink = |byte: &u8| !byte.is_ascii_whitespace();
    let fold = |byte: u8| match spacing {
        Spacing::IgnoredWithCase => byte.to_ascii_lowercase(),
        _ => byte,
    };
    let pattern: Vec<_> = (patterns.iter())
        .flat_map(|pattern| match pattern {
            Pattern::Line(bytes) => bytes.as_slice(),
            Pattern::AnyLines => &[None],
        })
        .filter(|byte| byte.as_ref().is_none_or(is_ink))
        .map(|byte| byte.map(fold))
        .collect();
    let output: Vec<_> = output.iter().copied().filter(is_ink).map(fold).collect();
    matches_bytes(&pattern, &output)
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
