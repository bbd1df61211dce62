//! The board as a console program: it blocks on standard input just when its
//! own program waits for a line. That is judged in simulated time, so a busy
//! host changes nothing.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use guess_sim::{Event, MILLISECOND, SECOND};

use crate::bench::Bench;
use crate::ledger::Ledger;

/// `HardwareSerial::available`, `read` and `peek`. They are virtual, so they keep their symbols.
const POLLS: [&str; 3] = [
    "_ZN14HardwareSerial9availableEv",
    "_ZN14HardwareSerial4readEv",
    "_ZN14HardwareSerial4peekEv",
];

/// `guess` links this into a sketch. It is given each random number and its generator's size.
const DRAW: &str = "guess_draw";

/// A sketch that polls in silence for this long is waiting. `parseInt` polls for
/// a second before it gives up, and a CRLF can make it do so twice.
const POLLING: u64 = 2500 * MILLISECOND;

/// A longer gap between polls is a `delay`, after which the count starts again.
const POLL_GAP: u64 = 600 * MILLISECOND;

/// Any program that is silent for this long is waiting.
const SILENCE: u64 = 10 * SECOND;

/// This many polls in a row are a loop that only waits, which may as well sleep.
const POLLS_BEFORE_DOZING: u32 = 256;

/// A longer line goes in pieces of this size.
const MAX_LINE: u64 = 4096;

/// Plays until the input ends, when it sends `farewell`, or until the program halts.
///
/// A ledger fixes the analog noise and takes the sketch's draws. With one, each line comes
/// after a hesitation that it also fixes, since sketches seed themselves from that moment.
pub fn play(bench: &mut Bench<'_>, farewell: &[u8], ledger: Option<&Ledger>) -> Result<()> {
    if let Some(ledger) = ledger {
        fastrand::seed(ledger.seed()?);
    }
    for address in POLLS
        .into_iter()
        .chain([DRAW])
        .filter_map(|name| bench.image.function(name))
    {
        bench.board.watch(address);
    }
    let mut opened = None;
    while run_until_waiting(bench, ledger)? {
        let stdin = opened.get_or_insert_with(standard_input);
        let mut line = Vec::new();
        let read = stdin.take(MAX_LINE).read_until(b'\n', &mut line);
        if read.context("cannot read standard input")? == 0 {
            if !farewell.is_empty() {
                bench.board.type_in(farewell);
                run_until_waiting(bench, ledger)?;
            }
            break;
        }
        bench.board.delay_input(hesitation(ledger, MILLISECOND));
        bench.board.type_in(&line);
    }
    Ok(())
}

/// Standard input, decoded if it starts with a byte order mark, as files saved on Windows may.
fn standard_input() -> Box<dyn BufRead> {
    let mut stdin = io::stdin().lock();
    match stdin.fill_buf() {
        // The decoder waits for three bytes, and a first line may have only two.
        Ok([0xef..=0xff, ..]) => {
            let mut decoder = DecodeReaderBytesBuilder::new();
            Box::new(BufReader::new(decoder.strip_bom(true).build(stdin)))
        }
        Ok([]) => Box::new(io::empty()),
        _ => Box::new(stdin),
    }
}

fn hesitation(ledger: Option<&Ledger>, longest: u64) -> u64 {
    ledger.map_or(0, |_| fastrand::u64(..longest))
}

/// An unbroken run of polls.
struct Polling {
    first: u64,
    last: u64,
    count: u32,
}

/// Prints what the program sends. Returns false if it halts instead of waiting.
fn run_until_waiting(bench: &mut Bench<'_>, ledger: Option<&Ledger>) -> Result<bool> {
    let extra = hesitation(ledger, SECOND);
    let draw = bench.image.function(DRAW);
    let mut stdout = io::stdout().lock();
    let mut last_output = bench.board.now();
    let mut polling: Option<Polling> = None;
    loop {
        let quiet_since = last_output.max(bench.board.last_arrival());
        if bench.board.now() >= quiet_since + SILENCE + extra {
            return Ok(true);
        }
        let event = bench.run(quiet_since + SILENCE + extra)?;
        let now = bench.board.now();
        match event {
            Some(Event::Sent(byte)) => {
                stdout.write_all(&[byte])?;
                stdout.flush()?;
                last_output = now;
            }
            Some(Event::Reached) if draw == Some(bench.board.address()) => {
                if let Some(ledger) = ledger {
                    let [value, size] = bench.board.arguments();
                    let given =
                        ledger.draw(u32::from_le_bytes(*size), u32::from_le_bytes(*value))?;
                    *value = given.to_le_bytes();
                }
            }
            Some(Event::Reached) => {
                polling.take_if(|run| run.first < quiet_since || now - run.last > POLL_GAP);
                let (first, last, count) = (now, now, 0);
                let run = polling.get_or_insert(Polling { first, last, count });
                (run.last, run.count) = (now, run.count + 1);
                if now - run.first >= POLLING + extra {
                    return Ok(true);
                } else if run.count >= POLLS_BEFORE_DOZING {
                    bench.board.doze();
                }
            }
            Some(Event::Halted) => return Ok(false),
            Some(Event::Wrote { .. }) | None => {}
        }
    }
}
