//! Where secrets come from.

use rand_core::{Rng, SeedableRng};

use super::{Bounds, Number};

/// What makes a session repeatable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pin<'a> {
    Seed(u64),
    Secrets(SecretList<'a>),
}

/// One or more numbers with commas between. It stays text, to need no heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecretList<'a>(&'a [u8]);

impl<'a> SecretList<'a> {
    pub fn parse(text: &'a [u8]) -> Option<Self> {
        let list = Self(text);
        list.items().all(|item| item.is_some()).then_some(list)
    }

    pub fn iter(self) -> impl Iterator<Item = i64> {
        self.items().flatten()
    }

    fn items(self) -> impl Iterator<Item = Option<i64>> {
        let items = self.0.split(|&byte| byte == b',');
        items.map(|item| Number::parse(item)?.to_i64())
    }
}

/// A session's secrets, one a game. `R` is ChaCha8: the host takes it from
/// `rand_chacha` and the board has a smaller one of its own.
#[derive(Debug)]
pub enum Secrets<'a, R> {
    Drawn(R),
    Listed { list: SecretList<'a>, next: usize },
}

impl<'a, R: Rng + SeedableRng> Secrets<'a, R> {
    pub fn new(pin: Pin<'a>) -> Self {
        match pin {
            Pin::Seed(seed) => Self::Drawn(R::seed_from_u64(seed)),
            Pin::Secrets(list) => Self::Listed { list, next: 0 },
        }
    }

    /// A listed secret may lie outside `bounds`; the session sees to that.
    pub fn next(&mut self, bounds: Bounds) -> i64 {
        match self {
            Self::Drawn(generator) => bounds.draw(|| generator.next_u64()),
            Self::Listed { list, next } => loop {
                if let Some(secret) = list.iter().nth(*next) {
                    *next += 1;
                    return secret;
                }
                *next = 0;
            },
        }
    }
}
