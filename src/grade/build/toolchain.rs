//! Finds compilers and interpreters, and the folders that they must be able to read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use crate::program;

/// What every program may read.
const SYSTEM: [&str; 14] = [
    "/bin",
    "/sbin",
    "/usr",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/opt",
    "/nix",
    "/snap",
    "/gnu",
    "/proc",
    "/sys",
    "/home/linuxbrew",
];

#[derive(Clone, Debug)]
pub struct Tool {
    pub path: PathBuf,
    pub readable: Vec<PathBuf>,
}

pub struct Toolchains {
    /// Never readable, whatever holds them.
    private: Vec<PathBuf>,
    home: Option<PathBuf>,
    found: Mutex<HashMap<String, Option<Tool>>>,
    answers: Mutex<HashMap<(PathBuf, String), String>>,
}

impl Toolchains {
    pub fn new(private: &[PathBuf]) -> Self {
        let real = |path: &PathBuf| {
            fs::canonicalize(path)
                .or_else(|_| std::path::absolute(path))
                .ok()
        };
        let home = env::home_dir().as_ref().and_then(real);
        // The copies of other submissions lie in the temporary folder.
        let private = private.iter().cloned().chain([env::temp_dir()]);
        Self {
            private: private.filter_map(|path| real(&path)).collect(),
            home: home.filter(|home| home.parent().is_some()),
            found: Mutex::default(),
            answers: Mutex::default(),
        }
    }

    pub fn system(&self) -> Vec<PathBuf> {
        self.public(SYSTEM.map(PathBuf::from))
    }

    /// The folders less what is private: one that holds something private gives way to its other entries.
    pub fn public(&self, folders: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
        let mut pending: Vec<_> = folders.into_iter().collect();
        let mut public = Vec::new();
        while let Some(folder) = pending.pop() {
            let Ok(folder) = fs::canonicalize(folder) else {
                continue;
            };
            let closed = || self.private.iter().chain(&self.home);
            if closed().any(|path| *path == folder) {
                continue;
            }
            if closed().any(|path| path.starts_with(&folder)) {
                let entries = fs::read_dir(folder).into_iter().flatten().flatten();
                pending.extend(
                    entries
                        .map(|entry| entry.path())
                        .filter(|path| !path.is_symlink()),
                );
            } else if !public.contains(&folder) {
                public.push(folder);
            }
        }
        public
    }

    /// `question` makes the tool say where it is, if it can.
    pub fn find(&self, name: &str, question: &[&str]) -> Option<Tool> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        found
            .entry(name.into())
            .or_insert_with(|| self.locate(name, question))
            .clone()
    }

    /// What a tool prints when it is given these arguments. It is asked only once.
    pub fn answer(&self, tool: &Path, question: &[&str]) -> String {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = answers.entry((tool.into(), question.join("\0")));
        answer.or_insert_with(|| ask(tool, question)).clone()
    }

    fn locate(&self, name: &str, question: &[&str]) -> Option<Tool> {
        let beside_us = || Some(env::current_exe().ok()?.parent()?.join(name));
        let on_path =
            program::on_path(name).or_else(|| beside_us().filter(|path| path.is_file()))?;
        let on_path = std::path::absolute(on_path).ok()?;

        // Version managers put a shim on the path. Only the tool knows where it really is.
        let told = ask(&on_path, question);
        let told = told.lines().map(PathBuf::from);
        let mut told = told.filter(|path| path.is_absolute() && path.exists());
        let path = match told.next() {
            Some(sysroot) if sysroot.is_dir() => sysroot.join("bin").join(name),
            Some(path) => path,
            None => on_path,
        };
        let real = fs::canonicalize(&path).ok()?;
        let prefixes = [&path, &real].into_iter().filter_map(|tool| {
            let folder = tool.parent().filter(|folder| folder.ends_with("bin"))?;
            Some(folder.parent()?.to_owned())
        });
        // Not the whole prefix: `~/.local` and `~/.cargo` hold more than tools.
        let parts = [
            "bin",
            "lib",
            "lib64",
            "libexec",
            "include",
            "conf",
            "jmods",
            "pyvenv.cfg",
        ];
        let readable = prefixes
            .chain(told)
            .flat_map(|prefix| match self.is_shared(&prefix) {
                true => parts.map(|part| prefix.join(part)).to_vec(),
                false => vec![prefix],
            });
        let readable = self.public(readable.chain([real.clone()]).collect::<Vec<_>>());
        Some(Tool { path, readable })
    }

    fn is_shared(&self, prefix: &Path) -> bool {
        let in_home = self
            .home
            .as_ref()
            .and_then(|home| prefix.strip_prefix(home).ok());
        let shared = |rest: &Path| {
            ["", ".local", ".cargo"]
                .iter()
                .any(|name| rest == Path::new(name))
        };
        prefix.parent().is_none() || in_home.is_some_and(shared)
    }
}

fn ask(tool: &Path, question: &[&str]) -> String {
    if question.is_empty() {
        return String::new();
    }
    let output = Command::new(tool)
        .args(question)
        .current_dir("/")
        .stdin(Stdio::null())
        .output();
    let text = output.map(|output| output.stdout).unwrap_or_default();
    String::from_utf8_lossy(&text).trim().into()
}
