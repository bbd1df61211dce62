//! Holds simulated time to the clock on the wall.

use std::time::{Duration, Instant};

use guess_sim::MILLISECOND;

const SLICE_MILLIS: u64 = 2;

pub struct Pace {
    speed: u32,
    slice_ends: Instant,
}

impl Pace {
    pub fn new(speed: u32) -> Self {
        Self {
            speed,
            slice_ends: Instant::now(),
        }
    }

    /// Waits for the next slice of time, and returns its length in cycles.
    pub fn next_slice(&mut self) -> u64 {
        let now = Instant::now();
        std::thread::sleep(self.slice_ends.saturating_duration_since(now));
        // Time that a busy host has lost is not made up for.
        self.slice_ends = self.slice_ends.max(now) + Duration::from_millis(SLICE_MILLIS);
        SLICE_MILLIS * MILLISECOND * u64::from(self.speed)
    }
}
