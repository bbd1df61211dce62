//! Which way a reply sends the player.

use super::text::has_phrase;
use crate::grade::lexicon::{self, Meaning};
use crate::grade::record::Hint;
use crate::grade::rubric::Words;

/// Where the clauses say that the secret lies, if they say so and agree.
pub fn direction(clauses: &[String], taught: &Words) -> Option<Hint> {
    match [&taught.higher, &taught.lower].map(|phrases| has_phrase(clauses, phrases)) {
        [true, false] => Some(Hint::Higher),
        [false, true] => Some(Hint::Lower),
        _ => taught.lexicons().direction(&clauses.join("\n")),
    }
}

/// Whether the clauses say how near the guess was: warmer or colder, close or far.
pub fn is_warmth(clauses: &[String]) -> bool {
    lexicon::built_in()
        .read(&clauses.join("\n"))
        .has(Meaning::Warmth)
}
