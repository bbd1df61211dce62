//! One run of the program, while it lasts.

use std::time::Instant;

use crate::grade::build::{Built, Lack};
use crate::grade::launch::Running;
use crate::grade::pattern::re;
use crate::grade::read::{self, Reading, Screen};
use crate::grade::record::{Act, Exchange, Obstacle, Protocol, Purpose, Run};
use crate::grade::rubric::Spec;
use crate::program::{Input, State};

/// The bytes that are kept of a reply that a limit cut short.
const KEPT_OF_A_FLOOD: usize = 4096;

pub type Result<T = ()> = std::result::Result<T, Obstacle>;

pub struct Session<'a> {
    pub(super) built: &'a Built<'a>,
    pub(super) running: Running<'a>,
    pub(super) deadline: Instant,
    /// The most guesses that an earlier game went on after.
    pub(super) survived: usize,
    pub spec: &'a Spec,
    pub protocol: &'a Protocol,
    pub run: Run,
}

impl From<Lack> for Obstacle {
    fn from(
        Lack {
            what,
            install,
            message,
        }: Lack,
    ) -> Self {
        Self::Lacks {
            what,
            install,
            message,
        }
    }
}

impl Session<'_> {
    /// Types a line, unless the program has ended.
    pub fn say(&mut self, act: Act, line: impl ToString) -> Result {
        self.send(act, Some(line.to_string()))
    }

    /// Types a line or, with `None`, ends the input.
    pub fn send(&mut self, act: Act, typed: Option<String>) -> Result {
        if !self.run.last().is_waiting() {
            return Ok(());
        }
        let input = typed.as_deref().map_or(Ok(Input::End), Input::line);
        self.running.send(&input.map_err(Obstacle::Trouble)?)?;
        self.listen(act, typed)
    }

    pub(super) fn listen(&mut self, act: Act, typed: Option<String>) -> Result {
        if Instant::now() > self.deadline {
            return Err(Obstacle::OutOfTime);
        }
        let mut reply = self.running.reply()?;
        let mut draws = self.running.draws()?;
        if let State::Stopped(_) = reply.state {
            // How far it got depends on the machine, and the record must not.
            reply.output.truncate(KEPT_OF_A_FLOOD);
            draws.clear();
        }
        let text = String::from_utf8_lossy(&reply.output);
        let printed = match self.run.purpose {
            // A transcript may expect colour codes.
            Purpose::Transcript(_) => text.to_string(),
            _ => read::clean(&reply.output),
        };
        let exchange = Exchange {
            act,
            typed,
            printed,
            is_coloured: re!(r"\x1b\[[0-9;]*[1-9][0-9;]*m").is_match(&text),
            state: reply.state,
            draws,
        };
        let lack = read::crash(&exchange).and_then(|_| self.built.lack(&exchange.printed));
        self.run.exchanges.push(exchange);
        lack.map_or(Ok(()), |lack| Err(lack.into()))
    }

    pub fn screen(&self) -> Screen {
        self.protocol.screen(self.run.last())
    }

    pub fn reading(&self) -> Reading {
        self.protocol.read(self.run.last(), &self.spec.words)
    }
}
