//! One submission's folders, and the confinement of all that runs in them.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use super::sketch::Core;
use super::{Language, Workshop};
use crate::files::MIB;
use crate::grade::halt::Halt;
use crate::grade::steer::Steering;
use crate::program::{Confinement, Launch, Limits};

/// The largest file that a build may write.
const BUILD_FILE_SIZE: u64 = 512 * MIB;

pub struct Sandbox<'a> {
    workshop: &'a Workshop,
    root: TempDir,
    tools: HashMap<String, PathBuf>,
    readable: Vec<PathBuf>,
}

impl<'a> Sandbox<'a> {
    pub(super) fn new(workshop: &'a Workshop) -> io::Result<Self> {
        let mut readable = workshop.toolchains.system();
        readable.push(workshop.support.path().into());
        // A script may start the reference game.
        readable.extend(env::current_exe());
        let sandbox = Self {
            workshop,
            root: TempDir::with_prefix("guess-")?,
            tools: HashMap::new(),
            readable,
        };
        for folder in [sandbox.copy(), sandbox.out(), sandbox.home()] {
            fs::create_dir(folder)?;
        }
        Ok(sandbox)
    }

    /// Our copy of the submission.
    pub fn copy(&self) -> PathBuf {
        self.root.path().join("src")
    }

    /// What the build makes.
    pub fn out(&self) -> PathBuf {
        self.root.path().join("out")
    }

    pub fn home(&self) -> PathBuf {
        self.root.path().join("home")
    }

    pub fn support(&self) -> &Path {
        self.workshop.support.path()
    }

    /// Finds the language's tools and lets them be read.
    pub fn equip(&mut self, language: &Language) -> Result<(), Halt> {
        let toolchains = &self.workshop.toolchains;
        for name in language.all_tools() {
            let tool = toolchains.find(name).ok_or_else(|| {
                Halt::unjudged(format!(
                    "{} programs need `{name}`, which is not on the PATH; install it and grade again",
                    language.name
                ))
            })?;
            self.readable.extend(tool.readable);
            self.tools.insert(name.clone(), tool.path);
        }
        self.readable
            .extend(toolchains.public(language.readable.clone()));
        self.readable.sort();
        self.readable
            .dedup_by(|inner, outer| inner.starts_with(outer));
        Ok(())
    }

    /// What a sketch's build needs beyond its own file, which it may now read.
    pub fn arduino_arguments(&mut self) -> Result<Vec<String>, Halt> {
        let support = &self.workshop.support;
        let core = support.arduino.get_or_init(|| Core::build(support.path()));
        let core = core.as_ref().map_err(Halt::unjudged)?;
        self.readable.push(core.folder.clone());
        Ok(core.arguments.clone())
    }

    pub fn launch(&self, command: &[OsString], folder: &Path, limits: Limits) -> Launch {
        let (program, args) = command
            .split_first()
            .map_or((Path::new(""), command), |(p, a)| (p.as_ref(), a));
        let tool = program.to_str().and_then(|name| self.tools.get(name));
        let mut launch = Launch::new(tool.map_or(program, PathBuf::as_path), limits);
        launch.args = args.to_vec();
        launch.folder = Some(folder.into());
        launch.set("PATH", self.search_path());
        launch.set("HOME", self.home());
        launch.set("TMPDIR", self.home());
        launch.set("LANG", "C.UTF-8");
        launch.confinement = Some(Confinement {
            protections: self.workshop.protections,
            readable: self.readable.clone(),
            writable: vec![self.root.path().into()],
            file_size: BUILD_FILE_SIZE,
        });
        launch
    }

    pub fn steer(&self, launch: &mut Launch, steering: &Steering) {
        launch.set("GUESS_DRAWS", steering.draws());
        launch.set("GUESS_DELAY", steering.delay().to_string());
        if let Some(library) = &self.workshop.support.preload {
            launch.set("LD_PRELOAD", library);
        }
        if steering.chooses() {
            launch.set("PYTHONPATH", self.support());
        }
        for arg in launch.args.iter_mut().filter(|arg| *arg == "{noise}") {
            *arg = steering.noise().to_string().into();
        }
    }

    /// The user's `PATH` less what cannot be read, where a shim would hide a tool that works.
    fn search_path(&self) -> OsString {
        let usable = |folder: &PathBuf| {
            let real = fs::canonicalize(folder).unwrap_or_default();
            let holds = |path: &PathBuf| real.starts_with(path) || path.parent() == Some(&real);
            self.readable.iter().any(holds)
        };
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).filter(usable);
        let folders = [self.support().into()]
            .into_iter()
            .chain(folders)
            .chain(["/usr/bin".into()]);
        env::join_paths(folders).unwrap_or_default()
    }

    pub fn tidy(&self, text: &str) -> String {
        let folders = [self.copy(), self.out(), self.home(), self.support().into()];
        folders.iter().fold(text.into(), |text: String, folder| {
            text.replace(&format!("{}/./", folder.display()), "")
                .replace(&format!("{}/", folder.display()), "")
        })
    }
}
