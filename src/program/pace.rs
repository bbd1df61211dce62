//! When to look at a program. A look that finds it busy costs as much as a quick reply,
//! and so do a sleep and a short timer. Nothing here decides whether it waits.

use std::time::{Duration, Instant};

const SHORTEST_NAP: Duration = Duration::from_micros(25);
const FIRST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(4);

/// Once this many replies in a row have ended in the same byte, the next is expected to.
const HABIT: u32 = 4;

/// For this long into such a reply, we yield the processor instead of sleeping.
const YIELDING: Duration = Duration::from_micros(100);
/// A yield that takes longer went to other work, and we do without for a while.
const LONGEST_YIELD: Duration = Duration::from_micros(500);
const CROWDED_FOR: Duration = Duration::from_millis(100);

pub struct Pace {
    /// The last byte of the last reply, and how many replies before it ended so too.
    ending: Option<u8>,
    repeats: u32,
    nap: Duration,
    yield_until: Instant,
    crowded_until: Instant,
}

impl Pace {
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            ending: None,
            repeats: 0,
            nap: FIRST_NAP,
            yield_until: now,
            crowded_until: now,
        }
    }

    pub fn begin_reply(&mut self) {
        let now = Instant::now();
        if self.repeats >= HABIT && self.crowded_until < now {
            self.yield_until = now + YIELDING;
        }
        // A reply that ends otherwise is noticed this late, which the habit has paid for.
        self.nap = (SHORTEST_NAP * self.repeats).clamp(FIRST_NAP, LONGEST_NAP);
    }

    pub fn end_reply(&mut self, output: &[u8]) {
        let ending = output.last().copied();
        let is_same = ending.is_some() && ending == self.ending;
        self.repeats = if is_same {
            self.repeats.saturating_add(1)
        } else {
            0
        };
        self.ending = ending;
    }

    /// Whether the reply so far ends as a whole one is expected to.
    pub fn seems_whole(&self, output: &[u8]) -> bool {
        self.repeats < HABIT || output.last() == self.ending.as_ref()
    }

    /// Is told that the output has grown.
    pub fn heard(&mut self, output: &[u8]) {
        if self.seems_whole(output) {
            self.nap = SHORTEST_NAP;
        }
    }

    /// Gives the program time, or else says for how long to sleep if nothing comes.
    pub fn yield_or_nap(&mut self) -> Option<Duration> {
        let now = Instant::now();
        if now < self.yield_until {
            std::thread::yield_now();
            if now.elapsed() > LONGEST_YIELD {
                self.crowded_until = now + CROWDED_FOR;
            }
            return None;
        }
        let nap = self.nap;
        self.nap = (nap * 2).min(LONGEST_NAP);
        Some(nap)
    }
}
