//! The only place that starts a student's program.
//!
//! What a launch prints depends on its [`Chance`] and on what is typed, and on nothing else.

use std::io;

use super::build::Built;
use crate::chance::{Chance, Draw, Fixed};
use crate::program::{self, Excess, Input, Program, Reply, State, Typing};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub program: program::Limits,
    /// The largest file that it may write.
    pub file_bytes: u64,
}

/// Starts the program as if for the first time or, with `keep_disk`, with all that it has saved.
pub fn start<'a>(
    built: &'a Built<'_>,
    chance: &Chance,
    keep_disk: bool,
    typing: Typing,
    limits: &Limits,
) -> io::Result<Running<'a>> {
    if !keep_disk {
        built.restore()?;
    }
    let mut launch = built.launch(limits.program, limits.file_bytes);
    launch.typing = typing;
    let program = Fixed::start(launch, built.shims, chance)?;
    Ok(Running { built, program })
}

/// Dropping it ends the program.
pub struct Running<'a> {
    built: &'a Built<'a>,
    program: Fixed,
}

impl Running<'_> {
    pub fn send(&mut self, input: &Input) -> io::Result<()> {
        self.program.send(input)
    }

    /// The output is raw, less the paths of our temporary folders.
    pub fn reply(&mut self) -> io::Result<Reply> {
        let Reply { mut output, state } = self.program.reply()?;
        if let State::Stopped(Excess::Output(limit)) = state {
            // How far past the limit it got is a matter of timing.
            output.truncate(limit);
        }
        let output = self.built.tidy(&output);
        Ok(Reply { output, state })
    }

    /// The draws since the last call, in order.
    pub fn draws(&mut self) -> io::Result<Vec<Draw>> {
        self.program.draws()
    }

    /// Whether silence had to stand in for looking at the program.
    pub fn was_blind(&self) -> bool {
        self.program.was_blind()
    }
}

impl Program for Running<'_> {
    fn send(&mut self, input: &Input) -> io::Result<()> {
        Running::send(self, input)
    }

    fn reply(&mut self) -> io::Result<Reply> {
        Running::reply(self)
    }
}

#[cfg(test)]
mod tests;
