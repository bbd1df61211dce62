//! Why there is no program to run, and whose fault that is.

use std::io;

use crate::grade::pattern::re;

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

    /// A complaint of this machine that a program in any language may make.
    pub(super) fn of_system(output: &str) -> Option<Self> {
        let library =
            re!(r"error while loading shared libraries: ([^:\s]+)|(GLIBC\w*_[\d.]+)' not found");
        let what = if let Some(found) = library.captures(output) {
            format!("the library {}", found.get(1).or(found.get(2))?.as_str())
        } else if let Some(found) = re!(r"fatal error: (.*): No such file").captures(output) {
            format!("the header {}", &found[1])
        } else if re!("cannot execute|linker .* not found").is_match(output) {
            "a part of its toolchain".into()
        } else if output.contains("No space left on device") {
            return Some(Self {
                what: "disk space".into(),
                install: None,
                message: "this machine lacks disk space; free some and grade again".into(),
            });
        } else {
            return None;
        };
        Some(Self::new(what, None))
    }
}
