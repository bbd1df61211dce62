//! Carries an expected line's wildcards over to the line that replaces it.

use std::ops::Range;

use similar::{Algorithm, DiffTag};

use super::markup;
use super::pattern::Line;

/// A longer line is not compared.
const MAX_BYTES: usize = 4096;

/// Spells `new` with the wildcards of `old`. `None` if the two have too little in common.
///
/// A wildcard between text that is still there takes all that lies between. Beside text
/// that changed it takes one word at most, so that it does not hide the change.
pub fn carry_over(old: &Line, new: &[u8]) -> Option<String> {
    if old.bytes.len().max(new.len()) > MAX_BYTES {
        return None;
    }
    let printed: Vec<_> = new.iter().copied().map(Some).collect();
    let (old_tokens, new_tokens) = (tokens(&old.bytes), tokens(&printed));
    let old_texts = Vec::from_iter(old_tokens.iter().map(|at| &old.bytes[at.clone()]));
    let new_texts = Vec::from_iter(new_tokens.iter().map(|at| &printed[at.clone()]));
    let is_wildcard = |token: &usize| old_texts[*token] == [None];
    let mut wildcards = old.wildcards.iter();
    let (mut kept, mut covered) = (0, Vec::new());
    for change in similar::capture_diff_slices(Algorithm::Myers, &old_texts, &new_texts) {
        let (tag, from, to) = change.as_tag_tuple();
        kept += if tag == DiffTag::Equal { from.len() } else { 0 };
        for (token, wildcard) in from.clone().filter(is_wildcard).zip(&mut wildcards) {
            let cover = match &new_tokens[to.clone()] {
                // It stood for nothing this time.
                [] if from.len() == 1 => {
                    let before = to.start.checked_sub(1).map(|at| new_tokens[at].end);
                    let after = new_tokens.get(to.start).map_or(new.len(), |at| at.start);
                    let joined = token > 0 && old_tokens[token - 1].end == old_tokens[token].start;
                    let at = before.filter(|_| joined).unwrap_or(after);
                    Some(at..at)
                }
                found => cover(token - from.start, from.len(), found),
            };
            let fits = |at: &Range<usize>| wildcard.accepts(&new[at.clone()]);
            covered.extend(cover.filter(fits).map(|at| (at, wildcard)));
        }
    }
    let literals = old_tokens.len() - old.wildcards.len();
    let covers_number =
        (covered.iter()).any(|(at, _)| new[at.clone()].iter().any(u8::is_ascii_digit));
    if 2 * kept < literals && !(literals == 1 && covers_number) {
        return None;
    }
    let (mut spelled, mut done) = (String::new(), 0);
    for (at, wildcard) in covered {
        spelled += &markup::open_line(&new[done..at.start]);
        spelled += &markup::wildcard(wildcard);
        done = at.end;
    }
    Some(spelled + &markup::open_line(&new[done..]))
}

/// What the token at `place`, of `count` that are gone, stands for among those `found` instead.
fn cover(place: usize, count: usize, found: &[Range<usize>]) -> Option<Range<usize>> {
    let span = |tokens: &[Range<usize>]| Some(tokens.first()?.start..tokens.last()?.end);
    let words: Vec<_> = found.chunk_by(|one, next| one.end == next.start).collect();
    if count == 1 {
        span(found)
    } else if count == words.len() {
        span(words[place])
    } else if count == found.len() {
        span(&found[place..=place])
    } else if place == 0 {
        span(words.first()?)
    } else {
        span(
            words
                .last()
                .filter(|_| place + 1 == count && words.len() > 1)?,
        )
    }
}

/// The runs of letters, the runs of digits, and each other mark or wildcard.
fn tokens(line: &[Option<u8>]) -> Vec<Range<usize>> {
    let kind = |byte: &Option<u8>| match (*byte)? {
        b'0'..=b'9' => Some(0),
        b'a'..=b'z' | b'A'..=b'Z' | 0x80.. => Some(1),
        _ => None,
    };
    let (mut tokens, mut start) = (Vec::new(), 0);
    for run in line.chunk_by(|one, next| kind(one).is_some() && kind(one) == kind(next)) {
        if !run[0].is_some_and(|byte| byte.is_ascii_whitespace()) {
            tokens.push(start..start + run.len());
        }
        start += run.len();
    }
    tokens
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn line(spelled: &str) -> Line {
        markup::parse(spelled, 2).unwrap().pattern
    }

    #[test]
    fn wildcards_stay_and_hide_no_change() {
        for (old, new, carried) in [
            (
                "id [..] took [..]ms ok",
                "id 7 took 1.5ms no",
                "id [..] took [..]ms no",
            ),
            (
                "id [..] ok",
                "id 5 failed (code 3)",
                "id [..] failed (code 3)",
            ),
            ("at [..] all ok", "at Mon Jan 5 all bad", "at [..] all bad"),
            ("it took [..]ms", "it took 3s", "it took [..]s"),
            ("pid [..]", "process 77", "process [..]"),
            ("a[..] b c", "a b d", "a[..] b d"),
            (
                r"n [/\d+/] m [/\d+/] ok",
                "n 1 m x bad",
                r"n [/\d+/] m x bad",
            ),
        ] {
            let spelled = carry_over(&line(old), new.as_bytes());
            assert_eq!(spelled.as_deref(), Some(carried));
        }
        let other = carry_over(&line("id [..] took [..]ms ok"), b"error 2: no such file");
        assert_eq!(other, None);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 5000, ..Config::default() })]

        #[test]
        fn what_is_carried_over_matches_the_new_line(
            old in r"(a|b|1| |:|\[\.\.\]|\[/\\d\+/\]){0,8}",
            new in r"[ab1 :.\[/#]{0,10}",
        ) {
            if let Some(spelled) = carry_over(&line(&old), new.as_bytes()) {
                prop_assert!(line(&spelled).matches(new.as_bytes()), "{}", spelled);
            }
        }
    }
}
