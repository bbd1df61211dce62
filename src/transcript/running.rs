//! A transcript's program on this machine, and the warnings that it can call for.

use std::collections::BTreeSet;
use std::io;
use std::sync::{Mutex, PoisonError};

use crate::chance::Fixed;
use crate::printable::complain;
use crate::program::{Enough, Input, Process, Program, Reply, State, Taken, while_asleep};

#[expect(clippy::large_enum_variant, reason = "there is one for each process")]
pub enum Running {
    Plain(Process),
    /// With the processes that have been looked at.
    Fixed(Fixed, BTreeSet<u32>),
}

impl Running {
    pub fn fixed(program: Fixed) -> Self {
        Self::Fixed(program, BTreeSet::new())
    }

    pub fn process(&self) -> &Process {
        match self {
            Self::Plain(process) => process,
            Self::Fixed(fixed, _) => fixed.process(),
        }
    }

    fn program(&mut self) -> &mut dyn Program {
        match self {
            Self::Plain(process) => process,
            Self::Fixed(fixed, _) => fixed,
        }
    }
}

impl Program for Running {
    fn send(&mut self, input: &Input) -> io::Result<()> {
        self.program().send(input)
    }

    fn reply(&mut self) -> io::Result<Reply> {
        self.reply_until(&mut |_, _| false)
    }

    fn reply_until(&mut self, enough: Enough<'_>) -> io::Result<Reply> {
        let reply = self.program().reply_until(enough)?;
        if self.process().was_blind() {
            warn_once(Process::BLIND);
        }
        if let (Self::Fixed(fixed, seen), State::Waiting) = (self, reply.state) {
            let new = fixed.process().ids().filter(|id| !seen.contains(id));
            let looked: Vec<_> = new
                .filter_map(|id| while_asleep(id, || (id, fixed.escaped(id))))
                .collect();
            seen.extend(looked.iter().map(|(id, _)| id));
            for name in looked.into_iter().filter_map(|(_, name)| name) {
                warn_once(&format!(
                    "{name} escapes the fixing of its random numbers and clock, as Java and \
                     programs that are static, 32-bit or set-uid do; give it a seed of its own"
                ));
            }
        }
        Ok(reply)
    }

    fn taken(&self) -> Taken {
        self.process().taken()
    }
}

fn warn_once(message: &str) {
    static GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let mut given = GIVEN.lock().unwrap_or_else(PoisonError::into_inner);
    if given.insert(message.into()) {
        complain("warning", message);
    }
}
