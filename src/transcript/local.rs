//! Starts a transcript's program on this machine.

use std::ffi::OsString;
use std::path::{self, Path};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use guess_cli::game::{Key, Mode, Named};
use tempfile::TempDir;

use super::running::Running;
use super::{PlayOptions, Setup, Target, folder};
use crate::chance::{Chance, Fixed, Shims};
use crate::program::{Launch, Limits, Process, Program, Typing};

pub const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

/// What the command line gave, which wins over what a transcript says.
pub struct Runner {
    command: Vec<OsString>,
    timeout: Option<Duration>,
    /// Built for the first transcript that needs them.
    shims: OnceLock<std::io::Result<Shims>>,
}

/// A command, or our own game if there is none.
pub struct Local<'a> {
    launch: Launch,
    is_own_game: bool,
    chance: Option<(&'a Shims, Chance)>,
    /// Holds the score file. Our own game needs none unless it is restarted.
    scores: Option<TempDir>,
    _fresh: Option<TempDir>,
}

impl Runner {
    pub fn new(command: Vec<OsString>, timeout: Option<Duration>) -> Self {
        let shims = OnceLock::new();
        Self {
            command,
            timeout,
            shims,
        }
    }

    /// Whether neither the command line nor the transcript names a program.
    pub fn runs_own_game(&self, setup: &Setup) -> bool {
        self.command.is_empty() && setup.command.is_empty()
    }

    /// `path` is the transcript's.
    pub fn prepare(
        &self,
        path: &Path,
        setup: &Setup,
        typing: Typing,
        restarts: bool,
    ) -> Result<Local<'_>> {
        let temporary = |wanted: bool| {
            let folder = wanted.then(|| TempDir::with_prefix("guess-")).transpose();
            folder.context("cannot create a temporary folder")
        };
        let is_own_game = self.runs_own_game(setup);
        let mut home = path::absolute(path)?;
        home.pop();
        home.extend(&setup.folder);
        let is_given = !self.command.is_empty();
        let mut words = match is_given {
            true => self.command.clone(),
            false => setup.command.iter().map(OsString::from).collect(),
        };
        let mut folder = None;
        if !is_given && !is_own_game {
            ensure!(
                home.is_dir(),
                "its @folder, {}, does not exist",
                home.display()
            );
            folder = Some(home.canonicalize()?);
        }
        let fresh = temporary(setup.files.is_some())?;
        if let (Some(fresh), Some(listed)) = (&fresh, &setup.files) {
            folder::fill(fresh.path(), &home, listed)?;
            // What is not listed is still found: the program, and a script on the command line.
            let usual = folder.replace(fresh.path().into()).unwrap_or_default();
            for (at, word) in words.iter_mut().enumerate() {
                let is_path = if at == 0 {
                    word.as_encoded_bytes().contains(&b'/')
                } else {
                    is_given
                };
                if is_path && usual.join(&word).is_file() && !fresh.path().join(&word).exists() {
                    *word = path::absolute(usual.join(&word))?.into();
                }
            }
        }

        let timeout = self.timeout.or(setup.timeout).unwrap_or(USUAL_TIMEOUT);
        let mut words = words.into_iter();
        let program = words.next().unwrap_or("/proc/self/exe".into());
        let mut launch = Launch::new(program, Limits::generous(timeout));
        if let Some(folder) = &folder {
            launch.set("PWD", folder);
        }
        for (name, value) in &setup.env {
            launch.set(name, value);
        }
        (launch.args, launch.folder, launch.typing) = (words.collect(), folder, typing);
        Ok(Local {
            launch,
            is_own_game,
            chance: setup.chance.map(|seed| self.chance(seed)).transpose()?,
            scores: temporary(restarts || !is_own_game)?,
            _fresh: fresh,
        })
    }

    fn chance(&self, seed: u32) -> Result<(&Shims, Chance)> {
        let shims = self.shims.get_or_init(Shims::new).as_ref();
        let shims = shims.map_err(|error| anyhow!("cannot fill a temporary folder: {error}"))?;
        if let Some(trouble) = shims.trouble() {
            bail!("{trouble}");
        }
        Ok((
            shims,
            Chance {
                seed,
                ..Chance::default()
            },
        ))
    }
}

impl Local<'_> {
    pub(super) fn run(&self, options: &PlayOptions) -> Result<Running> {
        let mut launch = self.launch.clone();
        let scores = (self.scores.as_ref()).map(|folder| folder.path().join("scores.ron"));
        if self.is_own_game {
            launch.args = flags(options).map(OsString::from).collect();
            match scores {
                Some(file) => launch.args.extend(["--scores".into(), file.into()]),
                None => launch.args.push("--no-scores".into()),
            }
        } else {
            let mut env = variables(options);
            env.push(("GUESS_SCORES".into(), scores.map(OsString::from)));
            // The transcript's own come later, and so win.
            launch.env.splice(..0, env);
        }
        let running = match &self.chance {
            Some((shims, chance)) => Fixed::start(launch, shims, chance).map(Running::fixed),
            None if self.is_own_game => Process::start_alone(&launch).map(Running::Plain),
            None => Process::start(&launch).map(Running::Plain),
        };
        running.with_context(|| match self.is_own_game {
            true => "cannot run guess itself".into(),
            false => format!("cannot run {}", self.launch.program.display()),
        })
    }
}

impl Target for Local<'_> {
    fn start(&mut self, options: &PlayOptions) -> Result<Box<dyn Program + '_>> {
        Ok(Box::new(self.run(options)?))
    }
}

/// The play options, for a program that is not ours.
fn variables(options: &PlayOptions) -> Vec<(OsString, Option<OsString>)> {
    let each = Key::all().map(|key| {
        let name = key.name().as_str().to_uppercase().replace('-', "_");
        let default = (key == Key::Mode).then(|| Mode::Csc100.name().as_str());
        let value = options.get(key).or(default).map(OsString::from);
        (format!("GUESS_{name}").into(), value)
    });
    let all = flags(options).collect::<Vec<_>>().join(" ");
    each.chain([("GUESS_OPTIONS".into(), Some(all.into()))])
        .collect()
}

fn flags(options: &PlayOptions) -> impl Iterator<Item = String> {
    options.0.iter().filter_map(|(key, value)| match key {
        Key::Echo => (value == "true").then(|| "--echo".into()),
        _ => Some(format!("--{}={value}", key.name())),
    })
}
