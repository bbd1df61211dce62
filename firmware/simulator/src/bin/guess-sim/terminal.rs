//! Play in real time. The terminal edits each line, as the Serial Monitor's box does.

use std::io::{self, Write};

use anyhow::{Context, Result};
use guess_sim::SECOND;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::END_OF_INPUT;
use crate::bench::Bench;
use crate::pace::Pace;

/// Longer than the pause after a win, so that lines typed ahead get their replies.
const LAST_WORDS: u64 = 3 * SECOND;

pub fn play(bench: &mut Bench<'_>, speed: u32) -> Result<()> {
    eprintln!("A simulated Arduino Uno is starting. Ctrl-D switches it off.");
    eprintln!("With the guess firmware, a line such as !mode=csc100 starts another game.\n");
    let (stdin, mut pace) = (io::stdin(), Pace::new(speed));
    let mut line = [0; 4096];
    loop {
        show(bench, pace.next_slice())?;
        let mut keyboard = [PollFd::new(&stdin, PollFlags::IN)];
        if poll(&mut keyboard, Some(&Timespec::default())) == Ok(1) {
            match rustix::io::read(&stdin, &mut line).context("cannot read standard input")? {
                0 => break,
                len => bench.board.type_in(&line[..len]),
            }
        }
    }
    bench.board.type_in(END_OF_INPUT);
    while show(bench, LAST_WORDS)? {}
    Ok(())
}

/// Runs for a while, and tells whether there was any output.
fn show(bench: &mut Bench<'_>, cycles: u64) -> Result<bool> {
    let output = bench.output_until(bench.board.now() + cycles)?;
    let mut stdout = io::stdout().lock();
    stdout.write_all(&output)?;
    stdout.flush()?;
    Ok(!output.is_empty())
}
