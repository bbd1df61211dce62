//! Starts a transcript's program on this machine.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use guess_cli::game::{Key, Mode, Named};
use tempfile::TempDir;

use super::folder::{self, Contents, Scratch};
use super::running::Running;
use super::{PlayOptions, Setup, Target, typing_in};
use crate::chance::{Chance, Fixed, Shims};
use crate::files::{self, MIB};
use crate::program::{Launch, Limits, Process, Program, Typing};

pub const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

/// What the command line gave, which wins over what a transcript says.
pub struct Runner {
    command: Vec<OsString>,
    timeout: Option<Duration>,
    in_place: bool,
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
    /// The real folder, and what stands in for it.
    folder: PathBuf,
    scratch: Option<Scratch>,
}

impl Runner {
    pub fn new(command: Vec<OsString>, timeout: Option<Duration>, in_place: bool) -> Self {
        let shims = OnceLock::new();
        Self {
            command,
            timeout,
            in_place,
            shims,
        }
    }

    /// Whether neither the command line nor the transcript names a program.
    pub fn runs_own_game(&self, setup: &Setup) -> bool {
        self.command.is_empty() && setup.command.is_empty()
    }

    /// `path` and `version` are the transcript's.
    pub fn prepare(
        &self,
        path: &Path,
        setup: &Setup,
        version: u32,
        restarts: bool,
    ) -> Result<Local<'_>> {
        let (is_own_game, is_given) = (self.runs_own_game(setup), !self.command.is_empty());
        let mut home = path::absolute(path)?;
        home.pop();
        home.extend(&setup.folder);
        let (folder, mut words) = match is_given || is_own_game {
            true => (std::env::current_dir()?, self.command.clone()),
            false => {
                ensure!(
                    home.is_dir(),
                    "its @folder, {}, does not exist",
                    home.display()
                );
                (
                    home.canonicalize()?,
                    setup.command.iter().map(OsString::from).collect(),
                )
            }
        };
        let contents = match &setup.files {
            Some(listed) => Some(Contents::listed(
                &home.canonicalize().unwrap_or(home),
                listed,
                version > 2,
            )?),
            None if version < 3 || is_own_game || setup.in_place || self.in_place => None,
            None => Some(Contents::of_folder(
                &folder,
                words[1..].iter().map(Path::new),
            )?),
        };
        let scratch = contents.as_ref().map(Scratch::with).transpose()?;
        if let Some(scratch) = &scratch {
            // What is not copied is still found: the program, what lies outside, and a script on the command line.
            for (at, word) in words.iter_mut().enumerate() {
                let is_sought = match at {
                    0 => word.as_encoded_bytes().contains(&b'/'),
                    _ => is_given || version > 2 && !folder::is_within(word.as_ref()),
                };
                let real = folder.join(&word);
                let is_there =
                    real.is_file() || version > 2 && setup.files.is_none() && real.is_dir();
                if is_sought && is_there && !word.is_empty() && !scratch.path().join(&word).exists()
                {
                    *word = path::absolute(real)?.into();
                }
            }
        }

        let timeout = self.timeout.or(setup.timeout).unwrap_or(USUAL_TIMEOUT);
        let mut words = words.into_iter();
        let program = words.next().unwrap_or("/proc/self/exe".into());
        let mut launch = Launch::new(program, Limits::generous(timeout));
        (launch.args, launch.typing) = (words.collect(), typing_in(version));
        launch.terminal = setup.terminal.unwrap_or(launch.terminal);
        let working = scratch.as_ref().map_or(&*folder, Scratch::path);
        if !is_given || scratch.is_some() {
            launch.set("PWD", working);
            launch.folder = Some(working.into());
        }
        if version > 2 {
            // They would outweigh the terminal's own size.
            launch
                .env
                .extend(["COLUMNS", "LINES"].map(|name| (name.into(), None)));
        }
        for (name, value) in &setup.env {
            launch.set(name, value);
        }
        let scores = (restarts || !is_own_game).then(|| TempDir::with_prefix("guess-"));
        let chance = setup.chance.map(|seed| self.chance(seed, version > 2));
        Ok(Local {
            launch,
            is_own_game,
            chance: chance.transpose()?,
            scores: scores
                .transpose()
                .context("cannot create a temporary folder")?,
            folder,
            scratch,
        })
    }

    fn chance(&self, seed: u32, is_by_program: bool) -> Result<(&Shims, Chance)> {
        let shims = self.shims.get_or_init(Shims::new).as_ref();
        let shims = shims.map_err(|error| anyhow!("cannot fill a temporary folder: {error}"))?;
        if let Some(trouble) = shims.trouble() {
            bail!("{trouble}");
        }
        Ok((
            shims,
            Chance {
                seed,
                is_by_program,
                ..Chance::default()
            },
        ))
    }
}

impl Local<'_> {
    pub(super) fn typing(&self) -> Typing {
        self.launch.typing
    }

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

    fn file(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let folder = self.scratch.as_ref().map_or(&*self.folder, Scratch::path);
        files::read_if_any(&folder.join(name), MIB).with_context(|| format!("cannot read {name}"))
    }

    fn folders(&self) -> Vec<PathBuf> {
        let scratch = self.scratch.iter().map(Scratch::path);
        let temporary = scratch.chain(self.scores.iter().map(TempDir::path));
        // A path such as /app could be any text.
        let real = Some(&*self.folder).filter(|folder| folder.iter().count() > 2);
        temporary.chain(real).map(PathBuf::from).collect()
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
