//! Stands in for versions 0.3 to 0.10 of the `rand` crate, as far as a guessing game uses them.
//! Each call is a draw. `--cfg two_bounds` gives the `gen_range` of the versions before 0.8,
//! and `--cfg since_0_9` the constructors of the later ones.

use std::collections::hash_map::RandomState;
use std::ffi::{c_char, c_void};
use std::hash::BuildHasher;
use std::ops::{Range, RangeInclusive};

pub use distr as distributions;
pub use rngs::{Generator as OsRng, Generator as StdRng, Generator as ThreadRng};
pub use {Rng as CryptoRng, Rng as RngCore, Rng as RngExt, SeedableRng as FromEntropy};
pub use {rng as thread_rng, rng as weak_rng};

pub mod prelude {
    pub use crate::distr::Distribution;
    pub use crate::rngs::{SmallRng, StdRng, ThreadRng};
    pub use crate::seq::*;
    pub use crate::{FromEntropy, Rng, RngCore, RngExt, SeedableRng, random, rng, thread_rng};
}

pub mod rngs {
    /// SplitMix64. A seed gives the same numbers every time, though not those of the real crate.
    #[derive(Clone, Debug, PartialEq, Eq)]
    #[cfg_attr(two_bounds, derive(Copy))]
    pub struct Generator {
        pub(crate) state: Option<u64>,
    }

    pub use Generator as SmallRng;
    pub use Generator as StdRng;
    pub use Generator as ThreadRng;

    pub type OsRng = Generator;
    #[allow(non_upper_case_globals)]
    pub const OsRng: Generator = Generator { state: None };

    impl Default for Generator {
        fn default() -> Self {
            OsRng
        }
    }

    impl Generator {
        pub fn new() -> std::io::Result<Self> {
            Ok(OsRng)
        }
    }
}

pub fn rng() -> ThreadRng {
    ThreadRng::default()
}

pub fn make_rng<R: SeedableRng>() -> R {
    R::from_entropy()
}

pub fn random<T: Random>() -> T {
    rng().random()
}

pub fn random_range<T, R: SampleRange<T>>(range: R) -> T {
    rng().random_range(range)
}

pub fn random_bool(chance: f64) -> bool {
    rng().random_bool(chance)
}

fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

pub trait SeedableRng: Sized {
    fn seed_from_u64(seed: u64) -> Self;

    fn from_seed<S: AsRef<[u8]>>(seed: S) -> Self {
        let mix = |sum: u64, &byte: &u8| sum.wrapping_mul(257).wrapping_add(byte.into());
        Self::seed_from_u64(seed.as_ref().iter().fold(0, mix))
    }

    fn from_entropy() -> Self {
        Self::seed_from_u64(entropy())
    }

    fn from_os_rng() -> Self {
        Self::from_entropy()
    }

    #[cfg(not(since_0_9))]
    fn from_rng<R: Rng>(mut other: R) -> std::io::Result<Self> {
        Ok(Self::seed_from_u64(other.bits()))
    }

    #[cfg(since_0_9)]
    fn from_rng<R: Rng>(mut other: R) -> Self {
        Self::seed_from_u64(other.bits())
    }
}

impl SeedableRng for StdRng {
    fn seed_from_u64(seed: u64) -> Self {
        Self { state: Some(seed) }
    }
}

impl Rng for StdRng {
    fn bits(&mut self) -> u64 {
        let Some(state) = &mut self.state else {
            return entropy();
        };
        *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }
}

impl<R: Rng + ?Sized> Rng for &mut R {
    fn bits(&mut self) -> u64 {
        (**self).bits()
    }
}

pub trait Rng {
    /// The generator's own output, which is no draw.
    fn bits(&mut self) -> u64;

    fn random<T: Random>(&mut self) -> T {
        T::any(self)
    }

    fn r#gen<T: Random>(&mut self) -> T {
        T::any(self)
    }

    fn next_u32(&mut self) -> u32 {
        u32::any(self)
    }

    fn next_u64(&mut self) -> u64 {
        u64::any(self)
    }

    fn random_range<T, R: SampleRange<T>>(&mut self, range: R) -> T {
        range.sample_single(self)
    }

    #[cfg(not(two_bounds))]
    fn gen_range<T, R: SampleRange<T>>(&mut self, range: R) -> T {
        range.sample_single(self)
    }

    #[cfg(two_bounds)]
    fn gen_range<T: SampleUniform>(&mut self, from: impl Bound<T>, below: impl Bound<T>) -> T {
        T::between(from.value(), below.value(), false, self)
    }

    fn random_bool(&mut self, chance: f64) -> bool {
        f64::any(self) < chance
    }

    fn gen_bool(&mut self, chance: f64) -> bool {
        self.random_bool(chance)
    }

    fn random_ratio(&mut self, some: u32, of: u32) -> bool {
        self.random_range(0..of) < some
    }

    fn gen_ratio(&mut self, some: u32, of: u32) -> bool {
        self.random_ratio(some, of)
    }

    fn sample<T, D: distr::Distribution<T>>(&mut self, distribution: D) -> T {
        distribution.sample(self)
    }

    fn choose<'a, T>(&mut self, values: &'a [T]) -> Option<&'a T> {
        seq::SliceRandom::choose(values, self)
    }

    fn shuffle<T>(&mut self, values: &mut [T]) {
        seq::SliceRandom::shuffle(values, self);
    }
}

/// A number below `size`, which is at most 2⁶⁴.
fn below<R: Rng + ?Sized>(size: u128, rng: &mut R) -> u128 {
    let own = u128::from(rng.bits()) % size;
    if size <= 1 << 32 {
        return draw(size, own);
    }
    // It is logged as its top 32 bits. The rest keep the remainder by the usual sizes of a
    // range, so that % works as scaling does.
    let (step, sizes) = (((size - 1) >> 32) + 1, 10_000 * 99 * 101 * 21);
    let given = draw(1 << 32, own / step);
    let scaled = given * step;
    match given == own / step {
        true => own,
        false if step < sizes => scaled % size,
        false => (scaled + (given % sizes + sizes - scaled % sizes) % sizes) % size,
    }
}

/// The preloaded library logs a draw, and may force its value.
fn draw(size: u128, own: u128) -> u128 {
    type Log = unsafe extern "C" fn(u64, u64) -> u64;
    extern "C" {
        fn dlsym(library: *mut c_void, name: *const c_char) -> Option<Log>;
    }
    let name = b"guess_draw\0";
    // SAFETY: the name ends in a zero, and a function of that name has the type `Log`.
    let given = unsafe {
        dlsym(std::ptr::null_mut(), name.as_ptr().cast()).map(|log| log(size as u64, own as u64))
    };
    given.map_or(own, u128::from)
}

pub trait Random {
    fn any<R: Rng + ?Sized>(rng: &mut R) -> Self;
}

pub trait SampleUniform: Copy + PartialOrd {
    fn between<R: Rng + ?Sized>(from: Self, to: Self, inclusive: bool, rng: &mut R) -> Self;
}

/// A number, or a reference to one.
pub trait Bound<T> {
    fn value(self) -> T;
}

impl<T: SampleUniform> Bound<T> for T {
    fn value(self) -> T {
        self
    }
}

impl<T: SampleUniform> Bound<T> for &T {
    fn value(self) -> T {
        *self
    }
}

pub trait SampleRange<T> {
    fn sample_single<R: Rng + ?Sized>(self, rng: &mut R) -> T;
}

impl<T: SampleUniform> SampleRange<T> for Range<T> {
    fn sample_single<R: Rng + ?Sized>(self, rng: &mut R) -> T {
        T::between(self.start, self.end, false, rng)
    }
}

impl<T: SampleUniform> SampleRange<T> for RangeInclusive<T> {
    fn sample_single<R: Rng + ?Sized>(self, rng: &mut R) -> T {
        T::between(*self.start(), *self.end(), true, rng)
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Random for $integer {
            fn any<R: Rng + ?Sized>(rng: &mut R) -> Self {
                below(1 << Self::BITS.min(64), rng) as Self
            }
        }

        impl SampleUniform for $integer {
            fn between<R: Rng + ?Sized>(from: Self, to: Self, inclusive: bool, rng: &mut R) -> Self {
                assert!(from < to || (inclusive && from == to), "cannot sample empty range");
                let size = (to.abs_diff(from) as u128).saturating_add(inclusive.into());
                from.wrapping_add(below(size.min(1 << 64), rng) as Self)
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! fractions {
    ($($fraction:ty)*) => {$(
        impl Random for $fraction {
            fn any<R: Rng + ?Sized>(rng: &mut R) -> Self {
                (below(1 << 31, rng) as Self / (1u32 << 31) as Self).min(1.0 - Self::EPSILON)
            }
        }

        impl SampleUniform for $fraction {
            fn between<R: Rng + ?Sized>(from: Self, to: Self, inclusive: bool, rng: &mut R) -> Self {
                assert!(from < to || (inclusive && from == to), "cannot sample empty range");
                from + (to - from) * Self::any(rng)
            }
        }
    )*};
}
fractions!(f32 f64);

impl Random for bool {
    fn any<R: Rng + ?Sized>(rng: &mut R) -> Self {
        below(2, rng) == 1
    }
}

impl SampleUniform for char {
    fn between<R: Rng + ?Sized>(from: Self, to: Self, inclusive: bool, rng: &mut R) -> Self {
        Self::from_u32(u32::between(from.into(), to.into(), inclusive, rng)).unwrap_or(from)
    }
}

pub mod distr {
    use crate::{Random, Rng, SampleUniform};

    pub use Distribution as IndependentSample;
    pub use {Standard as StandardUniform, Uniform as Range};

    pub mod uniform {
        pub use super::Uniform;
        pub use crate::{SampleRange, SampleUniform};
    }

    pub trait Distribution<T> {
        fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T;

        fn ind_sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T {
            self.sample(rng)
        }
    }

    impl<T, D: Distribution<T>> Distribution<T> for &D {
        fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T {
            (**self).sample(rng)
        }
    }

    #[derive(Clone, Copy, Debug)]
    pub struct Standard;

    impl<T: Random> Distribution<T> for Standard {
        fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T {
            T::any(rng)
        }
    }

    #[derive(Clone, Copy, Debug)]
    pub struct Uniform<T>(T, T, bool);

    #[cfg(not(since_0_9))]
    impl<T> Uniform<T> {
        pub fn new(from: T, below: T) -> Self {
            Self(from, below, false)
        }

        pub fn new_inclusive(from: T, to: T) -> Self {
            Self(from, to, true)
        }
    }

    #[cfg(since_0_9)]
    impl<T: PartialOrd> Uniform<T> {
        pub fn new(from: T, below: T) -> std::io::Result<Self> {
            let range = (from < below).then_some(Self(from, below, false));
            range.ok_or(std::io::ErrorKind::InvalidInput.into())
        }

        pub fn new_inclusive(from: T, to: T) -> std::io::Result<Self> {
            let range = (from <= to).then_some(Self(from, to, true));
            range.ok_or(std::io::ErrorKind::InvalidInput.into())
        }
    }

    impl<T> From<std::ops::Range<T>> for Uniform<T> {
        fn from(range: std::ops::Range<T>) -> Self {
            Self(range.start, range.end, false)
        }
    }

    impl<T: Copy> From<std::ops::RangeInclusive<T>> for Uniform<T> {
        fn from(range: std::ops::RangeInclusive<T>) -> Self {
            Self(*range.start(), *range.end(), true)
        }
    }

    impl<T: SampleUniform> Distribution<T> for Uniform<T> {
        fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> T {
            T::between(self.0, self.1, self.2, rng)
        }
    }
}

pub mod seq {
    use crate::Rng;

    pub use SliceRandom as IndexedRandom;

    pub trait SliceRandom {
        type Item;

        fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<&Self::Item>;
        fn shuffle<R: Rng + ?Sized>(&mut self, rng: &mut R);
    }

    impl<T> SliceRandom for [T] {
        type Item = T;

        fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<&T> {
            (!self.is_empty()).then(|| &self[rng.random_range(0..self.len())])
        }

        /// The first draw settles the first place, from which a game takes its secret.
        fn shuffle<R: Rng + ?Sized>(&mut self, rng: &mut R) {
            for at in 0..self.len().saturating_sub(1) {
                self.swap(at, rng.random_range(at..self.len()));
            }
        }
    }

    pub trait IteratorRandom: Iterator + Sized {
        fn choose<R: Rng + ?Sized>(self, rng: &mut R) -> Option<Self::Item> {
            let mut all: Vec<_> = self.collect();
            (!all.is_empty()).then(|| all.swap_remove(rng.random_range(0..all.len())))
        }
    }

    impl<I: Iterator> IteratorRandom for I {}
}
