//! A running program whose chance is fixed.

use std::io;

use super::draws::{Chance, Draw};
use super::ledger::Ledger;
use super::shims::Shims;
use crate::program::{Input, Launch, Process, Program, Reply};

pub struct Fixed {
    process: Process,
    ledger: Ledger,
}

impl Fixed {
    pub fn start(mut launch: Launch, shims: &Shims, chance: &Chance) -> io::Result<Self> {
        let ledger = Ledger::new(chance)?;
        shims.load_into(&mut launch);
        launch.set("GUESS_CHANCE", ledger.path());
        launch.set("PYTHONHASHSEED", chance.seed.to_string());
        // The environment lies on the stack, whose address some programs take for a seed.
        let padding = 16 * (chance.seed % 251) as usize;
        launch.set("GUESS_PADDING", "-".repeat(padding));
        if let Some(confinement) = &mut launch.confinement {
            confinement.writable.push(ledger.path().into());
        }
        let process = with_fixed_addresses(|| Process::start(&launch))?;
        Ok(Self { process, ledger })
    }

    /// The draws since the last call, in order.
    pub fn draws(&mut self) -> io::Result<Vec<Draw>> {
        self.ledger.take_draws()
    }

    /// See [`Process::was_blind`].
    pub fn was_blind(&self) -> bool {
        self.process.was_blind()
    }
}

impl Program for Fixed {
    fn send(&mut self, input: &Input) -> io::Result<()> {
        self.ledger.begin_reply()?;
        self.process.send(input)
    }

    fn reply(&mut self) -> io::Result<Reply> {
        self.process.reply()
    }
}

/// Addresses reach the output through variables that were never set. A container
/// may refuse to fix them, and then we go without.
fn with_fixed_addresses<T>(start: impl FnOnce() -> T) -> T {
    const ASK: i32 = -1;
    // SAFETY: it takes no pointer, and affects only the programs that this thread starts.
    let personality = |flags: i32| unsafe { libc::personality(flags as u32 as _) };
    let usual = personality(ASK);
    personality(usual | libc::ADDR_NO_RANDOMIZE);
    let started = start();
    personality(usual);
    started
}
