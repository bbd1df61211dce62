//! Stands in for the `rand` crate, which a confined build cannot download, as
//! far as a guessing game uses it. `GUESS_DRAWS` chooses the first numbers.

use std::hash::{BuildHasher, RandomState};
use std::ops::{Bound, RangeBounds};
use std::sync::atomic::{AtomicUsize, Ordering};

pub mod prelude {
    pub use crate::{Rng, RngExt, ThreadRng, rng, thread_rng};
}

pub mod rngs {
    pub use crate::ThreadRng;
}

pub use {Rng as RngExt, rng as thread_rng};

#[derive(Clone, Debug, Default)]
pub struct ThreadRng;

pub trait Integer: Copy + TryFrom<i128> + TryInto<i128> {}
impl<T: Copy + TryFrom<i128> + TryInto<i128>> Integer for T {}

pub trait Rng {
    fn gen_range<T: Integer, R: RangeBounds<T>>(&mut self, range: R) -> T {
        random_range(range)
    }

    fn random_range<T: Integer, R: RangeBounds<T>>(&mut self, range: R) -> T {
        random_range(range)
    }
}

impl Rng for ThreadRng {}

pub fn rng() -> ThreadRng {
    ThreadRng
}

pub fn random_range<T: Integer, R: RangeBounds<T>>(range: R) -> T {
    let wide = |value: &T| -> i128 { (*value).try_into().ok().expect("a bound is too wide") };
    let (from, below) = match (range.start_bound(), range.end_bound()) {
        (Bound::Included(from), Bound::Included(to)) => (wide(from), wide(to) + 1),
        (Bound::Included(from), Bound::Excluded(below)) => (wide(from), wide(below)),
        _ => panic!("a range needs both ends"),
    };
    assert!(from < below, "cannot sample empty range");
    let value = from + (((below - from) * draw()) >> 31);
    value
        .try_into()
        .ok()
        .expect("it lies between two values of its type")
}

/// 31 bits.
fn draw() -> i128 {
    static USED: AtomicUsize = AtomicUsize::new(0);
    let draws = std::env::var("GUESS_DRAWS").unwrap_or_default();
    let chosen = draws.split(' ').nth(USED.fetch_add(1, Ordering::Relaxed));
    let chosen = chosen.and_then(|draw| draw.parse().ok());
    chosen.unwrap_or_else(|| (RandomState::new().hash_one(()) >> 33).into())
}
