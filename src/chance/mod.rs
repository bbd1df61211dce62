//! Fixes another program's random numbers and clock from outside, and logs what it draws.
//!
//! We choose the entropy, never the program's own seed: one that forgets to seed
//! its generator still draws the same numbers every time. The shims in a program's
//! processes share a [`ledger`] with us, and a shim that is built into a program
//! can keep the same ledger.

mod draws;
mod fixed;
mod ledger;
mod shims;

pub use draws::{Chance, Draw};
pub use fixed::Fixed;

pub use shims::Shims;
