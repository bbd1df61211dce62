//! Lines whose meaning a teacher has given for one class, beside the rubric's own `words`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::iter::repeat;

use serde::{Deserialize, Serialize};

use super::spec::{Spec, Words};
use crate::grade::hint::{Hint, Sense};
use crate::grade::lexicon::shape;

/// What each message means. Only judging reads them, so records stay valid.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Taught(pub BTreeMap<String, Sense>);

impl Taught {
    /// What is the same for all the messages that one answer covers.
    pub fn key(message: &str) -> String {
        shape(message)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn added_to<'a>(&self, own: &'a Spec) -> Cow<'a, Spec> {
        let mut spec = Cow::Borrowed(own);
        if !self.is_empty() {
            spec.to_mut().words.taught = self.0.clone();
        }
        spec
    }
}

impl Words {
    /// What the rubric, or else the teacher's answer, says of this whole message. A longer one
    /// with the same words in it may mean the opposite.
    pub fn sense(&self, message: &str) -> Option<Sense> {
        let higher = self.higher.iter().zip(repeat(Sense::Hint(Hint::Higher)));
        let lower = self.lower.iter().zip(repeat(Sense::Hint(Hint::Lower)));
        let lines = self.means.iter().map(|(own, means)| {
            (
                own,
                Sense::Line {
                    means: means.clone(),
                },
            )
        });
        let taught = self.taught.iter().map(|(own, sense)| (own, sense.clone()));
        let mut all = higher.chain(lower).chain(lines).chain(taught);
        let key = Taught::key(message);
        all.find_map(|(own, sense)| (Taught::key(own) == key).then_some(sense))
    }

    pub fn meaning(&self, message: &str) -> Option<Hint> {
        match self.sense(message)? {
            Sense::Hint(hint) => Some(hint),
            Sense::Line { .. } => None,
        }
    }
}
