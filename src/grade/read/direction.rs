//! Which way a reply sends the player.

use super::text::has_phrase;
pub use crate::grade::lexicon::Care;
use crate::grade::lexicon::{Meaning, SIZES};
use crate::grade::record::Hint;
use crate::grade::rubric::Words;

/// Where the clauses say that the secret lies, if they say so and agree.
pub fn direction(clauses: &[String], taught: &Words) -> Option<Hint> {
    direction_with(clauses, taught, Care::Usual)
}

pub fn direction_with(clauses: &[String], taught: &Words, care: Care) -> Option<Hint> {
    match [&taught.higher, &taught.lower].map(|phrases| has_phrase(clauses, phrases)) {
        [true, false] => Some(Hint::Higher),
        [false, true] => Some(Hint::Lower),
        _ => taught.lexicons().direction(&clauses.join("\n"), care),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warmth {
    Warm,
    Cold,
}

/// How near the clauses say that the guess was, if they say so and agree.
pub fn warmth(clauses: &[String], taught: &Words) -> Option<Warmth> {
    let said = taught.lexicons().read(&clauses.join("\n"));
    match [Meaning::Warm, Meaning::Cold].map(|meaning| said.has(meaning)) {
        [true, false] => Some(Warmth::Warm),
        [false, true] => Some(Warmth::Cold),
        _ => None,
    }
}

/// Whether the clauses have a word for a size, whatever it is said of.
pub fn has_a_size(clauses: &[String], taught: &Words) -> bool {
    let said = taught.lexicons().read(&clauses.join("\n"));
    SIZES.into_iter().any(|size| said.has(size))
}
