//! Matches text against literal parts, regular expressions and gaps that take anything.
//!
//! Each stretch between two gaps is one regular expression, and takes the match that ends first.
//! That is always right, and takes linear time, where one expression for all would not.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Write;

use anyhow::{Result, anyhow, ensure};
use regex_automata::nfa::thompson::pikevm::{Cache, PikeVM};
use regex_automata::nfa::thompson::{self, WhichCaptures};
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input};

/// So many compiled expressions are kept for the next line that has them.
const KEPT: usize = 1000;

/// How much white space matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Exact,
    Ignored,
    /// Letter case is ignored too.
    IgnoredWithCase,
}

pub enum Part<'a> {
    Text(Vec<u8>),
    /// One that [`validate`] accepts. White space counts within it.
    Regex(&'a str),
    Any,
}

/// Refuses an expression that cannot stand among others.
pub fn validate(source: &str) -> Result<()> {
    let alone = regex::Regex::new(source)?;
    let is_named = alone.capture_names().any(|name| name.is_some());
    ensure!(!is_named, "its groups cannot have names");
    (syntax::parse(&format!("(?:{source})")).map(drop)).map_err(|error| anyhow!("{error}"))
}

/// Whether the parts make up the whole text.
pub fn fits(parts: &[Part<'_>], text: &[u8], spacing: Spacing) -> bool {
    let has_regex = parts.iter().any(|part| matches!(part, Part::Regex(_)));
    let plain = |bytes: &[u8]| match spacing {
        // Going by way of capitals makes one of ς and σ, and of ß and ss.
        Spacing::IgnoredWithCase => {
            let capitals = String::from_utf8_lossy(bytes).to_uppercase();
            String::from_iter(capitals.chars().flat_map(char::to_lowercase)).into_bytes()
        }
        // An expression's dot takes a stray byte too.
        _ if has_regex => String::from_utf8_lossy(bytes).as_bytes().into(),
        _ => bytes.to_vec(),
    };
    let (blanks, flags) = match spacing {
        Spacing::Exact => ("", "m"),
        Spacing::Ignored => (r"[ \t\n\f\r]*", "m"),
        Spacing::IgnoredWithCase => (r"[ \t\n\f\r]*", "mi"),
    };
    let source = |stretch: &[Part<'_>]| {
        let mut source = String::new();
        for part in stretch {
            match part {
                Part::Regex(own) => _ = write!(source, "{blanks}(?{flags}:{own})"),
                Part::Text(text) => (plain(text).iter())
                    .filter(|byte| blanks.is_empty() || !byte.is_ascii_whitespace())
                    .for_each(|byte| _ = write!(source, r"{blanks}(?-u:\x{byte:02x})")),
                Part::Any => {}
            }
        }
        source
    };
    let text = plain(text);
    let mut input = Input::new(&text).anchored(Anchored::Yes).earliest(true);
    let mut stretches = parts.split(|part| matches!(part, Part::Any)).peekable();
    while let Some(stretch) = stretches.next() {
        let mut source = source(stretch);
        source.extend(stretches.peek().is_none().then(|| format!(r"{blanks}\z")));
        let Some(end) = first_end(source, input.clone()) else {
            return false;
        };
        input = input.range(end..).anchored(Anchored::No);
    }
    true
}

/// Of the engines of `regex`, only this one is sure to stop where the first match ends.
fn first_end(source: String, input: Input<'_>) -> Option<usize> {
    thread_local!(static COMPILED: RefCell<HashMap<String, (Cache, PikeVM)>> = RefCell::default());
    let compile = |source: &String| {
        let nfa = thompson::Config::new().utf8(false);
        let engine = (PikeVM::builder()
            .syntax(syntax::Config::new().utf8(false).nest_limit(u32::MAX)))
        .thompson(nfa.which_captures(WhichCaptures::Implicit))
        .build(source)
        .expect("its parts were valid when they were read");
        (engine.create_cache(), engine)
    };
    COMPILED.with_borrow_mut(|compiled| {
        if compiled.len() > KEPT {
            compiled.clear();
        }
        let (cache, engine) = compiled.entry(source).or_insert_with_key(compile);
        engine.find(cache, input).map(|found| found.end())
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 3000, ..Config::default() })]

        #[test]
        fn stretches_match_as_one_expression_would(
            sources in prop::collection::vec(prop::sample::select(vec![".*", "a", "1", "é", r"\d+", "a1a|1", r"\w\b"]), 0..6),
            text in "[a1é ]{0,7}",
        ) {
            let part = |&source: &&'static str| match source {
                ".*" => Part::Any,
                "a" | "1" | "é" => Part::Text(source.into()),
                _ => Part::Regex(source),
            };
            let whole = regex::Regex::new(&format!("^(?:{})$", sources.join(")(?:"))).unwrap();
            let parts = Vec::from_iter(sources.iter().map(part));
            prop_assert_eq!(fits(&parts, text.as_bytes(), Spacing::Exact), whole.is_match(&text));
        }
    }
}
