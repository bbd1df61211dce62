//! What a program is given, and what it draws.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What one launch is given in place of chance.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance {
    /// Fixes all entropy, and the clock.
    pub seed: u32,
    /// By a draw's number, from 0: it gives this modulo its size.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub forced: BTreeMap<usize, u64>,
    /// What a wrapper uses of the entropy and the clock is not missed by the program that it starts.
    #[serde(skip)]
    pub is_by_program: bool,
}

/// One call of a generator, which gave `value` of `0..size`. A fraction has the size 2³¹.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub size: u64,
    pub value: u64,
}
