//! What a transcript is played to.

use std::ffi::OsString;
use std::io;
use std::sync::Once;
use std::time::Duration;

use anyhow::{Context, Result};
use guess_cli::game::{Key, Mode, Named};
use tempfile::TempDir;

use super::{PlayOptions, Transcript};
use crate::printable::complain;
use crate::program::{Input, Launch, Limits, Process, Program, Reply};

/// Serves one transcript. It starts with no scores, and keeps them from one start to the next.
pub trait Target {
    /// Why the transcript cannot apply to this target, if it cannot.
    fn obstacle(&self, _transcript: &Transcript) -> Option<String> {
        None
    }

    fn start(&mut self, options: &PlayOptions) -> Result<Box<dyn Program + '_>>;
}

/// A program on this machine: a command, or our own game if that is empty.
pub struct Local<'a> {
    command: &'a [OsString],
    limits: Limits,
    /// Holds the score file. Our own game needs none unless it is restarted.
    scores: Option<TempDir>,
}

impl<'a> Local<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration, restarts: bool) -> Result<Self> {
        let scores = (restarts || !command.is_empty()).then(|| TempDir::with_prefix("guess-"));
        Ok(Self {
            command,
            limits: Limits::generous(timeout),
            scores: scores
                .transpose()
                .context("cannot create a temporary folder")?,
        })
    }
}

impl Target for Local<'_> {
    fn start(&mut self, options: &PlayOptions) -> Result<Box<dyn Program + '_>> {
        let scores = self
            .scores
            .as_ref()
            .map(|folder| folder.path().join("scores.ron"));
        let Some((program, args)) = self.command.split_first() else {
            let mut launch = Launch::new("/proc/self/exe", self.limits);
            launch.args = flags(options).map(OsString::from).collect();
            match scores {
                Some(file) => launch.args.extend(["--scores".into(), file.into()]),
                None => launch.args.push("--no-scores".into()),
            }
            let process = Process::start_alone(&launch).context("cannot run guess itself")?;
            return Ok(Box::new(Watched(process)));
        };
        let mut launch = Launch::new(program, self.limits);
        launch.args = args.to_vec();
        for key in Key::all() {
            let name = format!(
                "GUESS_{}",
                key.name().as_str().to_uppercase().replace('-', "_")
            );
            let default = (key == Key::Mode).then(|| Mode::Csc100.name().as_str());
            launch.env.push((
                name.into(),
                options.get(key).or(default).map(OsString::from),
            ));
        }
        launch.set(
            "GUESS_OPTIONS",
            flags(options).collect::<Vec<_>>().join(" "),
        );
        launch
            .env
            .push(("GUESS_SCORES".into(), scores.map(OsString::from)));
        let process = Process::start(&launch);
        let process = process.with_context(|| format!("cannot run {}", program.display()))?;
        Ok(Box::new(Watched(process)))
    }
}

fn flags(options: &PlayOptions) -> impl Iterator<Item = String> {
    options.0.iter().filter_map(|(key, value)| match key {
        Key::Echo => (value == "true").then(|| "--echo".into()),
        _ => Some(format!("--{}={value}", key.name())),
    })
}

/// Warns, once, if a reply's end had to be told from silence.
struct Watched(Process);

impl Program for Watched {
    fn send(&mut self, input: &Input) -> io::Result<()> {
        self.0.send(input)
    }

    fn reply(&mut self) -> io::Result<Reply> {
        static WARNED: Once = Once::new();
        let reply = self.0.reply()?;
        if self.0.was_blind() {
            WARNED.call_once(|| complain("warning", Process::BLIND));
        }
        Ok(reply)
    }
}
