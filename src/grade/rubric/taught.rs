//! Hints whose meaning a teacher has given for one class, beside the rubric's own `words`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::spec::Spec;
use crate::grade::hint::Hint;
use crate::grade::lexicon::shape;

/// Where each phrase says that the secret lies. Only judging reads them, so records stay valid.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Taught(pub BTreeMap<String, Hint>);

impl Taught {
    /// What is the same for all the phrases that one answer covers.
    pub fn key(phrase: &str) -> String {
        shape(phrase)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The spec with these phrases too, but for those to which it gives a meaning itself.
    pub fn added_to<'a>(&self, own: &'a Spec) -> Cow<'a, Spec> {
        let mut spec = Cow::Borrowed(own);
        for (phrase, hint) in &self.0 {
            let mut known = own.words.higher.iter().chain(&own.words.lower);
            if !known.any(|known| Self::key(known) == Self::key(phrase)) {
                let words = &mut spec.to_mut().words;
                match hint {
                    Hint::Higher => words.higher.push(phrase.clone()),
                    Hint::Lower => words.lower.push(phrase.clone()),
                }
            }
        }
        spec
    }
}
