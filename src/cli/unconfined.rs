//! The leave that a command needs to run students' programs where it cannot confine them.

use anyhow::{Context, Result, bail};
use clap::Args;

use crate::program::Protections;

#[derive(Debug, Args)]
pub struct Unconfined {
    /// Go on even if this system cannot keep programs from your files or the network
    #[arg(long)]
    unconfined: bool,
}

impl Unconfined {
    pub fn check(&self) -> Result<()> {
        let protections = Protections::available().context("cannot run programs on this system")?;
        match protections.gaps().next() {
            Some(gap) if !self.unconfined => bail!(
                "{gap}. Use Linux 5.13 or later or, if the program is your own or this machine is a throw-away one, add --unconfined"
            ),
            _ => Ok(()),
        }
    }
}
