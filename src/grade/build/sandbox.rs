//! One submission's folders, and the confinement of all that runs in them.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use bstr::ByteSlice;
use tempfile::TempDir;

use super::support::Support;
use super::toolchain::Toolchains;
use crate::program::{Confinement, Launch, Limits, Protections};

pub struct Sandbox<'a> {
    pub support: &'a Support,
    /// Bytes that a language's runtime asks for and does not use.
    pub reserved_memory: u64,
    /// The folders of installed libraries that the program can use.
    pub libraries: Vec<PathBuf>,
    toolchains: &'a Toolchains,
    protections: Protections,
    root: TempDir,
    /// What was moved out of `root`.
    read_only: Vec<TempDir>,
    tools: HashMap<String, PathBuf>,
    readable: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl<'a> Sandbox<'a> {
    pub fn new(
        toolchains: &'a Toolchains,
        support: &'a Support,
        protections: Protections,
    ) -> io::Result<Self> {
        let mut readable = toolchains.system();
        readable.push(support.path().into());
        // A script may start the reference game.
        readable.extend(env::current_exe());
        let sandbox = Self {
            support,
            reserved_memory: 0,
            libraries: Vec::new(),
            toolchains,
            protections,
            root: TempDir::with_prefix("guess-")?,
            read_only: Vec::new(),
            tools: HashMap::new(),
            readable,
            variables: Vec::new(),
        };
        for folder in [sandbox.copy(), sandbox.out(), sandbox.home()] {
            fs::create_dir(folder)?;
        }
        Ok(sandbox)
    }

    /// All that a program may write.
    pub fn root(&self) -> &Path {
        self.root.path()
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

    /// Leaves a link in the place of a large folder, which then need not be restored before each
    /// launch. Returns the folder that it is now in.
    pub fn make_read_only(&mut self, folder: &Path) -> io::Result<PathBuf> {
        let holder = TempDir::with_prefix("guess-read-only-")?;
        let path = holder.path().to_owned();
        let moved = path.join(folder.strip_prefix(self.root()).map_err(io::Error::other)?);
        fs::create_dir_all(&moved)?;
        fs::rename(folder, &moved)?;
        std::os::unix::fs::symlink(moved, folder)?;
        self.readable.push(path.clone());
        self.read_only.push(holder);
        Ok(path)
    }

    /// Finds a tool and lets it be read. False if it is not installed.
    pub fn add_tool(&mut self, name: &str, question: &[&str]) -> bool {
        let Some(tool) = self.toolchains.find(name, question) else {
            return false;
        };
        self.readable.extend(tool.readable);
        self.tools.insert(name.into(), tool.path);
        true
    }

    /// What a tool of this machine prints, or nothing. It is not confined, so the question must
    /// not make it read or run anything of the student's.
    pub fn ask(&self, tool: &str, question: &[&str]) -> String {
        self.toolchains.answer(self.tool(tool), question)
    }

    /// Where a tool was found, or else its name.
    pub fn tool<'b>(&'b self, name: &'b str) -> &'b Path {
        self.tools.get(name).map_or(name.as_ref(), PathBuf::as_path)
    }

    /// Sets a variable for the build and for the program.
    pub fn set_variable(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    /// Lets folders be read, less what is private.
    pub fn add_readable(&mut self, folders: &[PathBuf]) {
        self.readable
            .extend(self.toolchains.public(folders.to_vec()));
        self.readable.sort();
        self.readable
            .dedup_by(|inner, outer| inner.starts_with(outer));
    }

    /// The same, for folders on whose contents its play may depend.
    pub fn add_libraries(&mut self, folders: &[PathBuf]) {
        self.add_readable(folders);
        self.libraries.extend_from_slice(folders);
    }

    pub fn launch(
        &self,
        command: &[OsString],
        folder: &Path,
        limits: Limits,
        file_size: u64,
    ) -> Launch {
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
        launch.set("TZ", "UTC");
        for (name, value) in &self.variables {
            launch.set(name, value);
        }
        launch.confinement = Some(Confinement {
            protections: self.protections,
            readable: self.readable.clone(),
            writable: vec![self.root.path().into()],
            file_size,
            reserved_memory: self.reserved_memory,
        });
        launch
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
        let folders = [self.support.path().into()]
            .into_iter()
            .chain(folders)
            .chain(["/usr/bin".into(), "/usr/games".into()]);
        env::join_paths(folders).unwrap_or_default()
    }

    /// Output less the paths of our folders and of `others`, which differ from run to run.
    pub fn tidy(&self, output: &[u8], others: &[&Path]) -> Vec<u8> {
        let own = [self.copy(), self.out(), self.home()];
        let folders = own.iter().map(PathBuf::as_path);
        let folders = folders.chain([self.root(), self.support.path()]);
        let folders = folders.chain(self.read_only.iter().map(TempDir::path));
        let mut output = output.to_vec();
        for folder in folders.chain(others.iter().copied()) {
            for (end, put) in [("/./", ""), ("/", ""), ("", ".")] {
                output = output.replace(format!("{}{end}", folder.display()), put);
            }
        }
        output
    }
}
