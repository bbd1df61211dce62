//! Starts the server, writes the reports whenever the teacher pauses, and once more at the end.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::TempPath;

use super::disk::{Disk, lock};
use super::session::Session;
use super::state::State;
use super::{http, opener, reports, routes};
use crate::class::folder::{Busy, Folder};
use crate::class::gradebook::Gradebook;
use crate::class::report::Reports;
use crate::printable;
use crate::program::interrupt;

const SHORTEST_PAUSE: Duration = Duration::from_millis(200);

pub struct Server {
    pub address: String,
    disk: Arc<Disk>,
    session: Arc<Mutex<Session>>,
}

impl Server {
    /// A `gradebook` takes the place of the folder's own.
    pub fn start(folder: Folder, gradebook: Option<&Gradebook>) -> Result<Self> {
        let disk = Arc::new(Disk::new(folder));
        let state = State::read(&disk)?;
        if gradebook.is_some() {
            Reports::refresh(&*disk.writer()?, &state.results, gradebook)?;
        }
        let session = Arc::new(Mutex::new(Session::new(state)));
        let shared = (session.clone(), disk.clone());
        Ok(Self {
            address: http::listen(move |asked| routes::answer(&shared.0, &shared.1, asked))?,
            disk,
            session,
        })
    }

    /// A file that opens the page in a browser, until it is dropped.
    pub fn opener(&self) -> Result<TempPath> {
        opener::write(&self.disk.folder, &self.address)
    }

    /// Returns after Ctrl-C or a like signal.
    pub fn serve(self) -> Result<()> {
        let mut pause = SHORTEST_PAUSE;
        while !interrupt::happened() {
            thread::sleep(SHORTEST_PAUSE / 4);
            let due = (lock(&self.session).changed).take_if(|at| at.elapsed() >= pause);
            if due.is_some() {
                let start = Instant::now();
                self.write_reports();
                // A large class's reports should not keep a processor busy all the time.
                pause = start.elapsed().max(SHORTEST_PAUSE);
            }
        }
        // The error would be taken for the interruption, and so not be told.
        if let Err(error) = self.finish() {
            let warning = format_args!("the reports may be behind your decisions: {error:#}");
            printable::complain("warning", warning);
        }
        Ok(())
    }

    fn write_reports(&self) {
        let snapshot = lock(&self.session).snapshot(&self.disk);
        let written = snapshot.and_then(|snapshot| snapshot.write_reports(&self.disk));
        let mut session = lock(&self.session);
        let trouble = written.as_ref().err().filter(|error| !error.is::<Busy>());
        session.trouble = trouble.map(|error| format!("{error:#}"));
        if !matches!(written, Ok((_, true))) {
            session.changed.get_or_insert_with(Instant::now);
        }
    }

    /// Does what `guess report` does, which also takes back the questions that were answered.
    fn finish(&self) -> Result<()> {
        let mut session = lock(&self.session);
        let (writer, _reports) = (self.disk.writer()?, self.disk.lock_reports());
        session.follow(&self.disk)?;
        let gradebook = reports::gradebook(&self.disk)?;
        Reports::refresh(&writer, &session.state.results, gradebook.as_ref())?.tell();
        Ok(())
    }
}
