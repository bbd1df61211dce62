//! Gives a session its secrets, its scores and somewhere to print.

use std::io::{self, Write};

use guess_cli::game::{Bounds, Event, Host, Mode, Outcome, Pin, Secrets, Table};
use rand_chacha::ChaCha8Rng;

use crate::scores::Tally;

/// A rendering of events.
pub trait View {
    fn show(&mut self, event: &Event<'_>);

    /// What has been rendered and not yet printed.
    fn pending(&mut self) -> &mut Vec<u8>;
}

pub struct Computer<'a, V> {
    mode: Mode,
    secrets: Secrets<'a, ChaCha8Rng>,
    pub scores: Tally,
    pub view: V,
}

impl<'a, V: View> Computer<'a, V> {
    pub fn new(mode: Mode, pin: Pin<'a>, scores: Tally, view: V) -> Self {
        Self {
            mode,
            secrets: Secrets::new(pin),
            scores,
            view,
        }
    }

    /// Prints the first `len` pending bytes, once the scores they announce are on disk.
    pub fn print(&mut self, len: usize, out: &mut impl Write) -> io::Result<()> {
        self.scores.save();
        out.write_all(self.view.pending().drain(..len).as_slice())?;
        out.flush()
    }

    pub fn print_all(&mut self, out: &mut impl Write) -> io::Result<()> {
        let len = self.view.pending().len();
        self.print(len, out)
    }
}

impl<V: View> Host for Computer<'_, V> {
    fn secret(&mut self, bounds: Bounds) -> i64 {
        self.secrets.next(bounds)
    }

    fn record(&mut self, bounds: Bounds, outcome: Outcome) -> Table {
        self.scores.record(self.mode, bounds, outcome)
    }

    #[inline(always)]
    fn emit(&mut self, event: Event<'_>) {
        self.view.show(&event);
    }
}
