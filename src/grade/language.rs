//! How programs in one language are recognised, built and run.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::lexer;
use super::pattern::Pattern;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    pub name: String,
    pub extensions: Vec<String>,
    /// Found in a file that can start a program. Without it, any file can.
    pub main: Option<Pattern<true>>,
    /// Found again and again in a source. It tells the language of a file with no extension.
    pub signs: Option<Pattern<true>>,
    /// The extensions of files that sources include.
    #[serde(default)]
    pub headers: Vec<String>,
    /// The names of folders that hold other people's code.
    #[serde(default)]
    pub libraries: Vec<String>,
    /// Starts a comment that runs to the end of the line. `//` brings `/* */` with it.
    #[serde(default = "slashes")]
    pub comment: String,
    #[serde(default)]
    pub build: Vec<Vec<String>>,
    pub run: Vec<String>,
    /// Programs that the commands need, beyond those that they start with.
    #[serde(default)]
    pub tools: Vec<String>,
    /// Folders that the commands need to read.
    #[serde(default)]
    pub readable: Vec<PathBuf>,
    /// Reads a source that is more than plain text.
    #[serde(skip)]
    pub read: Option<Reader>,
}

pub type Reader = fn(&Path) -> anyhow::Result<String>;

fn has_any_extension(path: &Path, extensions: &[String]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

fn slashes() -> String {
    "//".into()
}

impl Language {
    pub fn is_executable(&self) -> bool {
        self.extensions.is_empty()
    }

    pub fn has_extension(&self, path: &Path) -> bool {
        has_any_extension(path, &self.extensions)
    }

    pub fn is_header(&self, path: &Path) -> bool {
        has_any_extension(path, &self.headers)
    }

    /// The programs that must be installed.
    pub fn all_tools(&self) -> impl Iterator<Item = &String> {
        let commands = self.build.iter().chain([&self.run]);
        let started = commands.filter_map(|command| command.first());
        started
            .chain(&self.tools)
            .filter(|tool| !tool.starts_with(['{', '.']))
    }

    pub fn without_comments(&self, source: &str) -> String {
        lexer::without_comments(source, &self.comment)
    }
}
