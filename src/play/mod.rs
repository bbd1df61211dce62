//! The game at a terminal, over a pipe, or as JSON lines.

mod host;
mod json;
mod pipe;
#[cfg(unix)]
pub mod signals;
mod terminal;

use std::io::{self, IsTerminal};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use guess_cli::game::{EndReason, MAX_RUN, OptionError, Options, Pin, Wording};
use guess_cli::text;

use crate::Exit;
use crate::printable::{terminal_is_dumb, written};
use crate::scores::Tally;
use host::Computer;

pub fn play(options: Options<'_>, json: bool, scores: Tally) -> Result<Exit> {
    let for_person = !json && person_is_playing();
    #[cfg(unix)]
    if for_person {
        signals::end_with_terminal_restored()?;
    }
    // Scores are saved before they are announced, so nothing else needs tidying up.
    let always = Arc::new(true.into());
    let code = Exit::Interrupted as i32;
    signal_hook::flag::register_conditional_shutdown(signal_hook::consts::SIGINT, code, always)?;

    let pin = match options.pin {
        Some(pin) => pin,
        None => Pin::Seed(fresh_seed()?),
    };
    let mode = options.mode();
    let (reason, scores) = if json {
        let view = json::Lines::new(mode, pin);
        let mut host = Computer::new(mode, pin, scores, view);
        (Some(pipe::play(&options, &mut host)?), host.scores)
    } else if for_person {
        let view = terminal::Screen::new(&options);
        let mut host = Computer::new(mode, pin, scores, view);
        (terminal::play(&options, &mut host)?, host.scores)
    } else {
        let view = pipe::Plain::new(Wording::new(&options));
        let mut host = Computer::new(mode, pin, scores, view);
        (Some(pipe::play(&options, &mut host)?), host.scores)
    };
    match reason {
        None => Ok(Exit::Interrupted),
        Some(EndReason::RunTooLong) => bail!(
            "the input ran for {} KiB with no white space; put spaces or newlines between answers",
            MAX_RUN / 1024
        ),
        Some(EndReason::SecretOutOfRange { secret, bounds }) => {
            bail!(describe(&OptionError::SecretOutOfRange { secret, bounds }))
        }
        Some(_) if scores.all_saved() => Ok(Exit::Done),
        Some(_) => Ok(Exit::Failed),
    }
}

/// The error, with options named as flags.
pub fn describe(error: &OptionError<'_>) -> String {
    written(|out| error.write(text!("--"), out))
}

/// A seed below 2^53, which survives JSON readers that have only floating point.
pub fn fresh_seed() -> Result<u64> {
    Ok(getrandom::u64().context("the system gave no random seed; pass --seed")? >> 11)
}

fn person_is_playing() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && !terminal_is_dumb()
}
