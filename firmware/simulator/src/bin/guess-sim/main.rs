//! A simulated Arduino Uno.

mod bench;
mod ledger;
mod lockstep;
mod pace;
mod port;
mod terminal;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, value_parser};
use guess_sim::{Analog, Image};

use bench::Bench;
use ledger::Ledger;

/// Ctrl-D, which the firmware takes as the end of input.
const END_OF_INPUT: &[u8] = b"\x04";

/// Runs a program on a simulated Arduino Uno, with its serial line on this terminal.
#[derive(Debug, Parser)]
#[command(version)]
struct Args {
    /// The program: the firmware, or any sketch built for the Uno
    #[arg(long, value_name = "ELF")]
    image: PathBuf,

    /// Keep the EEPROM's 1,024 bytes here; a new file starts blank [default: in memory]
    #[arg(long, value_name = "FILE")]
    eeprom: Option<PathBuf>,

    /// What analogRead gives, from 0 to 1023 [default: noise]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..1024))]
    a0: Option<u16>,

    /// Print the path of a serial port and serve it until Ctrl-C; opening it resets the board
    #[arg(long)]
    serial: bool,

    /// Run at full speed, and read a line of input only when the program waits for one
    #[arg(long, conflicts_with_all = ["serial", "speed"])]
    lockstep: bool,

    /// Run up to this many times faster than a real board
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1000))]
    speed: u32,

    /// At the end, print the bytes of flash, static RAM and stack used to standard error
    #[arg(long)]
    stats: bool,
}

fn main() -> ExitCode {
    let Err(error) = run(&Args::parse()) else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {error:#}");
    ExitCode::from(2)
}

fn run(args: &Args) -> Result<()> {
    let image = Image::load(&args.image)?;
    let analog = args.a0.map_or(Analog::Noisy, Analog::Steady);
    let mut bench = Bench::new(&image, args.eeprom.as_deref(), analog)?;
    if args.serial {
        port::serve(&mut bench, args.speed)?;
    } else if args.lockstep {
        // A sketch would take the firmware's end of input for a bad guess.
        lockstep::play(&mut bench, b"", Ledger::from_environment()?.as_ref())?;
    } else if io::stdin().is_terminal() {
        terminal::play(&mut bench, args.speed)?;
    } else {
        lockstep::play(&mut bench, END_OF_INPUT, None)?;
    }
    if args.stats {
        eprintln!("flash: {}", image.flash_used);
        eprintln!("static RAM: {}", image.static_ram);
        eprintln!("peak stack: {}", bench.peak_stack());
    }
    Ok(())
}
