//! Stands in for the `rand` crate, which a confined build cannot download, as
//! far as a guessing game uses it. Each call is a draw.

use std::collections::hash_map::RandomState;
use std::ffi::{c_char, c_void};
use std::hash::BuildHasher;
use std::ops::{Bound, RangeBounds};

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
    let value = from + draw(below - from);
    value
        .try_into()
        .ok()
        .expect("it lies between two values of its type")
}

/// A number below `size`. The preloaded library logs it, and may force it.
fn draw(size: i128) -> i128 {
    type Log = unsafe extern "C" fn(u64, u64) -> u64;
    extern "C" {
        fn dlsym(library: *mut c_void, name: *const c_char) -> Option<Log>;
    }
    let own = i128::from(RandomState::new().hash_one(())) % size;
    let name = b"guess_draw\0";
    // SAFETY: the name ends in a zero, and a function of that name has the type `Log`.
    let given = unsafe {
        dlsym(std::ptr::null_mut(), name.as_ptr().cast()).map(|log| log(size as u64, own as u64))
    };
    given.map_or(own, i128::from)
}
