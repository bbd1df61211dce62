//! What words mean: a file for each human language, with examples that are its tests.

mod answers;
mod direction;
mod file;
mod index;
mod load;
mod phrase;
#[cfg(test)]
mod tests;
mod tokens;

pub use direction::{Care, SIZES};
pub use file::Meaning;
pub use index::Lexicons;
pub use load::{BUILT_IN, built_in};
pub use tokens::{clauses, normal, shape, tokens, whole, words_and_numbers};
