//! A running program whose chance is fixed.

use std::{fs, io};

use bstr::ByteSlice;

use super::draws::{Chance, Draw};
use super::ledger::Ledger;
use super::shims::Shims;
use crate::program::{ENTER, Enough, Input, Launch, Process, Program, Reply};

pub struct Fixed {
    process: Process,
    ledger: Ledger,
    /// Keys have been pressed since the last Enter.
    within_line: bool,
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
        Ok(Self {
            process,
            ledger,
            within_line: false,
        })
    }

    /// The draws since the last call, in order.
    pub fn draws(&mut self) -> io::Result<Vec<Draw>> {
        self.ledger.take_draws()
    }

    pub fn process(&self) -> &Process {
        &self.process
    }

    /// The name of one of its processes, if that one runs with no shim of ours.
    pub fn escaped(&self, id: u32) -> Option<String> {
        let ledger = self.ledger.path().file_name()?;
        let name = fs::read_to_string(format!("/proc/{id}/comm")).ok()?;
        // A process that hides its map is set-uid.
        let is_mapped = fs::read(format!("/proc/{id}/maps"))
            .is_ok_and(|maps| maps.contains_str(ledger.as_encoded_bytes()));
        let files = fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten();
        let mut files = files.flatten().flat_map(|file| fs::read_link(file.path()));
        let is_fixed = is_mapped || files.any(|file| file.ends_with(ledger));
        (!is_fixed).then(|| name.trim_end().into())
    }

    /// See [`Process::was_blind`].
    pub fn was_blind(&self) -> bool {
        self.process.was_blind()
    }
}

impl Program for Fixed {
    fn send(&mut self, input: &Input) -> io::Result<()> {
        // A line takes the same time whether it is sent whole or as keys.
        if !self.within_line {
            self.ledger.begin_reply()?;
        }
        self.within_line = matches!(input, Input::Key(key) if key != ENTER);
        self.process.send(input)
    }

    fn reply(&mut self) -> io::Result<Reply> {
        self.process.reply()
    }

    fn reply_until(&mut self, enough: Enough<'_>) -> io::Result<Reply> {
        self.process.reply_until(enough)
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
