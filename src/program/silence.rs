//! Where we cannot be sure that a program waits, silence decides.

use std::time::{Duration, Instant};

use super::tree::Activity;

const QUIET: Duration = Duration::from_millis(300);

/// A timer that is set for longer than this is no part of a reply.
const LONGEST_TIMER: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Silence {
    /// When the last timer that was seen to be a long one runs out.
    long_timer: Option<Instant>,
}

impl Silence {
    /// How long `activity` must last before it counts as waiting for input. `output` came
    /// after a single key if `pressed_key`, and is no more than an echo if `within_line`.
    pub fn needed(
        &mut self,
        activity: Activity,
        output: &[u8],
        pressed_key: bool,
        within_line: bool,
    ) -> Option<Duration> {
        let prompted = output.last().map_or(pressed_key, |&byte| byte != b'\n');
        match activity {
            Activity::Occupied | Activity::Asleep => None,
            Activity::Waiting => Some(Duration::ZERO),
            Activity::Timer(Some(left)) if self.is_long_timer(left) => Some(Duration::ZERO),
            // An echo shows that the key was dealt with, whatever timers are running.
            _ if within_line && !output.is_empty() => Some(Duration::ZERO),
            Activity::Timer(_) if !prompted && !within_line => Some(LONGEST_TIMER + QUIET),
            Activity::Timer(_) | Activity::Likely => Some(QUIET),
        }
    }

    /// Node sets an 8 s timer for its collector, which is still that timer when it nears its end.
    fn is_long_timer(&mut self, left: Duration) -> bool {
        let due = Instant::now() + left;
        if left > LONGEST_TIMER {
            self.long_timer = Some(due);
        }
        self.long_timer
            .is_some_and(|known| known.max(due) - known.min(due) < QUIET / 3)
    }
}
