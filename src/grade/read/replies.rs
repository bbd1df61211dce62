//! What the words of a reply to a guess mean, given as its clauses.

use super::text::shape;
use crate::grade::hint::Hint;
pub use crate::grade::lexicon::Care;
use crate::grade::lexicon::{Meaning, SIZES};
use crate::grade::rubric::Words;

fn has_phrase(clauses: &[String], phrases: &[String]) -> bool {
    let has = |phrase| format!(" {} ", clauses.join(" ")).contains(&format!(" {phrase} "));
    phrases.iter().map(|phrase| shape(phrase)).any(has)
}

fn says(clauses: &[String], meaning: Meaning, taught: &Words) -> bool {
    taught.lexicons().read(&clauses.join("\n")).has(meaning)
}

/// Where they say that the secret lies, if they say so and agree.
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

pub fn is_a_conjunction(word: &str) -> bool {
    says(&[word.into()], Meaning::And, &Words::default())
}

/// Whether they say that the guess was near, if they speak of that and agree.
pub fn is_warm(clauses: &[String], taught: &Words) -> Option<bool> {
    let [warm, cold] = [Meaning::Warm, Meaning::Cold].map(|meaning| says(clauses, meaning, taught));
    (warm != cold).then_some(warm)
}

/// Whether they have a word for a size, whatever it is said of.
pub fn has_a_size(clauses: &[String], taught: &Words) -> bool {
    SIZES.into_iter().any(|size| says(clauses, size, taught))
}

pub fn congratulates(clauses: &[String], taught: &Words) -> bool {
    has_phrase(clauses, &taught.win) || says(clauses, Meaning::Praise, taught)
}

pub fn consoles(clauses: &[String], taught: &Words) -> bool {
    has_phrase(clauses, &taught.loss) || says(clauses, Meaning::Consolation, taught)
}

/// Words that no game goes on after, even where they follow a hint.
pub fn closes_a_game(clauses: &[String], taught: &Words) -> bool {
    says(clauses, Meaning::Closing, taught)
}

pub fn bids_farewell(clauses: &[String], taught: &Words) -> bool {
    says(clauses, Meaning::Farewell, taught)
}

/// Whether a clause says outright that the game is lost. Any other gloom is only tone.
pub fn claims_a_loss(clauses: &[String], taught: &Words) -> bool {
    has_phrase(clauses, &taught.loss)
        || clauses
            .chunks(1)
            .any(|clause| consoles(clause, taught) && closes_a_game(clause, taught))
}

/// The secret, if the text tells it.
pub fn revealed(text: &str, taught: &Words) -> Option<i64> {
    taught
        .lexicons()
        .read(text)
        .figures(Meaning::Revealed)
        .next()
}
