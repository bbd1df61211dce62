//! Why there is no program to run, and whose fault that is.

use std::io;

#[derive(Clone, Debug)]
pub enum BuildError {
    DoesNotCompile(String),
    Lacks(Lack),
    /// Our own, which is never a student's loss.
    Trouble(String),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Trouble(format!("guess could not build it: {error}"))
    }
}

/// Something that a program needs and this machine does not have.
#[derive(Clone, Debug)]
pub struct Lack {
    /// Such as "the Python library colorama".
    pub what: String,
    /// A command that installs it.
    pub install: Option<String>,
    pub message: String,
}

impl Lack {
    pub(super) fn new(what: String, install: Option<String>) -> Self {
        let how = install.as_ref().map(|command| format!(" (`{command}`)"));
        let message = format!(
            "it needs {what}, which this machine lacks; install that{} and grade again",
            how.unwrap_or_default()
        );
        Self {
            what,
            install,
            message,
        }
    }

    /// `packages` pairs tools with the Debian packages that hold them.
    pub(super) fn of_tool(tool: &str, language: &str, packages: &[(&str, &str)]) -> Self {
        let package = packages.iter().find(|(held, _)| *held == tool);
        Self {
            what: format!("`{tool}`"),
            install: package.map(|(_, package)| format!("apt install {package}")),
            message: format!(
                "{language} programs need `{tool}`, which is not on the PATH; install it and grade again"
            ),
        }
    }

    /// Something that no command brings, such as a part of another system.
    pub(super) fn for_good(what: String) -> Self {
        Self {
            message: format!("it needs {what}, which guess cannot give it; mark it by hand"),
            install: None,
            what,
        }
    }
}
