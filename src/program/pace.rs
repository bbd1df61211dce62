//! When to look at a program. A look that finds it busy costs as much as a quick reply,
//! and so does a short timer. Nothing here decides whether it waits.

use std::time::{Duration, Instant};

const SHORTEST_NAP: Duration = Duration::from_micros(25);
const FIRST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(4);

/// Once this many replies in a row have ended in the same byte, the next is expected to.
const HABIT: u32 = 4;

const TURNS_GIVEN: u32 = 12;
/// If giving up our turn takes longer, it goes to other work, and we stop for a while.
const LONGEST_TURN: Duration = Duration::from_micros(500);
const CROWDED_FOR: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Pace {
    /// The last byte of the last reply, and how many replies before it ended so too.
    ending: Option<u8>,
    repeats: u32,
    nap: Duration,
    /// How often the program may still be given our turn on the processor in this reply.
    turns: u32,
    crowded_until: Option<Instant>,
}

impl Pace {
    pub fn begin_reply(&mut self) {
        self.turns = if self.has_habit() { TURNS_GIVEN } else { 0 };
        self.nap = if self.has_habit() {
            LONGEST_NAP
        } else {
            FIRST_NAP
        };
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

    /// Is told that more has come, and says whether the reply may be whole.
    pub fn may_be_whole(&mut self, output: &[u8], heard: bool, napped: bool) -> bool {
        if self.has_habit() && output.last() != self.ending.as_ref() {
            return napped && !heard;
        }
        if heard && !output.is_empty() {
            (self.nap, self.turns) = (SHORTEST_NAP, TURNS_GIVEN);
        }
        true
    }

    /// How long to sleep for, if nothing comes. `None` if it has been time enough already.
    pub fn next_nap(&mut self) -> Option<Duration> {
        let now = Instant::now();
        // Its output woke us, and so we may be keeping it from its read.
        if self.turns > 0 && self.crowded_until.is_none_or(|until| until < now) {
            self.turns -= 1;
            std::thread::yield_now();
            self.crowded_until = (now.elapsed() > LONGEST_TURN).then(|| now + CROWDED_FOR);
            return None;
        }
        let nap = self.nap;
        self.nap = (nap * 2).min(LONGEST_NAP);
        Some(nap)
    }

    fn has_habit(&self) -> bool {
        self.repeats >= HABIT
    }
}
