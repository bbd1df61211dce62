//! The only place that starts a student's program.

use std::cell::{Cell, RefCell};
use std::time::Instant;

use super::build::{Built, Lack};
use super::lab::{Replied, Subject};
use super::read;
use super::record::{Exchange, Obstacle, Setup};
use super::rubric::Limits;
use crate::chance::Fixed;
use crate::program::{Input, Program, Reply, State};

/// The bytes that are kept of a reply that a limit cut short.
const KEPT_OF_A_FLOOD: usize = 4096;

/// A built program, and the time that it has left.
pub struct Runner<'a> {
    built: &'a Built<'a>,
    limits: Limits,
    deadline: Cell<Instant>,
    running: RefCell<Option<Fixed>>,
    /// Whether silence had to stand in for looking at the program.
    pub was_blind: Cell<bool>,
}

impl<'a> Runner<'a> {
    pub fn new(built: &'a Built<'a>, limits: &Limits) -> Self {
        let deadline = Cell::new(Instant::now() + limits.total());
        Self {
            built,
            limits: limits.clone(),
            deadline,
            running: RefCell::default(),
            was_blind: Cell::default(),
        }
    }

    /// Gives it all its time anew.
    pub fn renew(&self) {
        self.deadline.set(Instant::now() + self.limits.total());
    }

    fn reply(&self, mut program: Fixed, typed: Option<String>) -> Replied {
        let built = self.built;
        if Instant::now() > self.deadline.get() {
            return Err(Obstacle::OutOfTime);
        }
        let (Reply { output, state }, mut draws) = (program.reply()?, program.draws()?);
        self.was_blind
            .set(self.was_blind.get() || program.was_blind());
        self.running.replace(Some(program));
        let mut output = built.tidy(&output);
        if let State::Stopped(_) = state {
            // How far it got depends on the machine, and the record must not.
            output.truncate(KEPT_OF_A_FLOOD);
            draws.clear();
        }
        let printed = String::from_utf8_lossy(&output).into_owned();
        let lack = read::words_and_crash(&printed, state)
            .1
            .and_then(|_| built.lack(&read::clean(&printed)));
        Ok((
            Exchange {
                typed,
                printed,
                state,
                draws,
            },
            lack.map(Obstacle::from),
        ))
    }
}

impl Subject for Runner<'_> {
    fn launch(&self, setup: &Setup) -> Replied {
        self.running.take();
        if !setup.keeps_disk {
            self.built.restore()?;
        }
        let mut launch = self
            .built
            .launch(self.limits.for_play(), self.limits.file_bytes());
        launch.typing = setup.typing;
        self.reply(Fixed::start(launch, self.built.shims, &setup.chance)?, None)
    }

    fn send(&self, line: Option<String>) -> Replied {
        let mut program = self.running.take().expect("it has been launched");
        program.send(
            &line
                .as_deref()
                .map_or(Ok(Input::End), Input::line)
                .map_err(Obstacle::Trouble)?,
        )?;
        self.reply(program, line)
    }
}

impl From<Lack> for Obstacle {
    fn from(lack: Lack) -> Self {
        let Lack {
            what,
            install,
            message,
        } = lack;
        Self::Lacks {
            what,
            install,
            message,
        }
    }
}

#[cfg(test)]
mod tests;
