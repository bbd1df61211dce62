//! What to run, and how.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::{Confinement, Limits, Typing};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Launch {
    pub program: OsString,
    pub args: Vec<OsString>,
    /// Variables to set, or to remove. A confined program inherits no others.
    pub env: Vec<(OsString, Option<OsString>)>,
    pub folder: Option<PathBuf>,
    pub limits: Limits,
    pub confinement: Option<Confinement>,
    pub typing: Typing,
    /// Columns and rows.
    pub terminal: (u16, u16),
}

impl Launch {
    pub fn new(program: impl Into<OsString>, limits: Limits) -> Self {
        Self {
            program: program.into(),
            args: Vec::new(),
            env: vec![("TERM".into(), Some("dumb".into()))],
            folder: None,
            limits,
            confinement: None,
            typing: Typing::default(),
            terminal: (80, 24),
        }
    }

    pub fn set(&mut self, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) {
        self.env
            .push((name.as_ref().into(), Some(value.as_ref().into())));
    }

    /// The value that the program would find in a variable.
    pub fn get(&self, name: &str) -> Option<OsString> {
        match self.env.iter().rfind(|(set, _)| set == name) {
            Some((_, value)) => value.clone(),
            None => std::env::var_os(name).filter(|_| self.confinement.is_none()),
        }
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args);
        if self.confinement.is_some() {
            command.env_clear();
        }
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// The first file of this name on our own `PATH`.
pub fn on_path(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut files = std::env::split_paths(&path).map(|folder| folder.join(name));
    files.find(|file| file.is_file())
}
