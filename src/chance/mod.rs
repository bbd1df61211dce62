//! Fixes another program's random numbers and clock from outside, and logs what it draws.
//!
//! We choose the entropy, never the program's own seed: one that forgets to seed
//! its generator still draws the same numbers every time. The shims in a program's
//! processes share a [`ledger`] with us, and a shim that is built into a program
//! can keep the same ledger.

mod fixed;
mod ledger;
mod shims;

use std::collections::BTreeMap;

pub use fixed::Fixed;
use serde::{Deserialize, Serialize};
pub use shims::Shims;

/// What one launch is given in place of chance.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance {
    /// Fixes all entropy, and the clock.
    pub seed: u32,
    /// By a draw's number, from 0: it gives this modulo its size.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub forced: BTreeMap<usize, u64>,
}

/// One call of a generator, which gave `value` of `0..size`. A fraction has the size 2³¹.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    pub size: u64,
    pub value: u64,
}
