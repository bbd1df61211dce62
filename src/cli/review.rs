//! `guess review`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::report::Upload;
use crate::class::{Folder, Server};
use crate::program::interrupt;
use crate::{Exit, printable};

const EXAMPLES: &str = "\
Examples:
  guess review marks                         Open the class in your browser
  guess review marks --gradebook export.csv  Also keep marks/upload.csv filled in

The page's address is the first line of standard output. Ctrl-C stops it.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Review {
    /// The folder that `guess grade --out` wrote
    #[arg(id = "out", value_name = "MARKS")]
    folder: PathBuf,

    /// Only print the address
    #[arg(long)]
    no_open: bool,

    #[command(flatten)]
    upload: Upload,
}

impl Review {
    pub fn run(self) -> Result<Exit> {
        let server = Server::start(Folder(self.folder), self.upload.read()?.as_ref())?;
        interrupt::catch()?;
        writeln!(anstream::stdout(), "{}", server.address)?;
        printable::tell("Each change is saved as you make it. Press Ctrl-C when you are done.");
        let opener = (!self.no_open).then(|| server.opener()).transpose()?;
        if let Some(path) = opener.as_deref().map(Path::to_owned) {
            // The opener may wait for the browser to close.
            std::thread::spawn(move || {
                if open::that(path).is_err() {
                    printable::complain("warning", "no browser opened; go to the address above");
                }
            });
        }
        server.serve()?;
        Ok(Exit::Interrupted)
    }
}
