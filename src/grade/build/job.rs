//! One build: the steps from which a language's recipe is made.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{BuildError, Lack};
use super::sandbox::Sandbox;
use super::sources::{Source, Sources};
use crate::files::MIB;
use crate::program::{Limits, Process, Program, State, Status};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(300),
    processor_time: Duration::from_secs(60),
    output: MIB as usize,
    memory: 2048 * MIB,
    threads: 256,
};

/// The largest file that a build may write.
const FILE_BYTES: u64 = 512 * MIB;

/// Lines of the compiler's words that are shown.
const SHOWN: usize = 25;

pub struct Job<'a, 'b> {
    pub sandbox: &'b mut Sandbox<'a>,
    pub sources: &'b Sources<'a>,
    /// Where commands run: the main file's folder.
    pub folder: PathBuf,
    /// What `{sources}` stands for. The first is `{main}`.
    pub files: Vec<PathBuf>,
    /// The language's commands, which its recipe may change.
    pub build: Vec<Vec<String>>,
    pub run: Vec<String>,
    pub shim_trouble: Option<String>,
    lack: fn(&str) -> Option<Lack>,
}

impl<'a, 'b> Job<'a, 'b> {
    pub fn new(
        sandbox: &'b mut Sandbox<'a>,
        sources: &'b Sources<'a>,
        lack: fn(&str) -> Option<Lack>,
    ) -> Self {
        let copy = sandbox.copy();
        let main = &sources.files[0].path;
        let files = sources.files.iter().map(|file| copy.join(&file.path));
        Self {
            folder: copy.join(main.parent().unwrap_or(Path::new(""))),
            files: files.collect(),
            build: sources.language.build.clone(),
            run: sources.language.run.clone(),
            shim_trouble: None,
            sandbox,
            sources,
            lack,
        }
    }

    /// Builds from what `mend` makes of each source: a path and a text, or nothing to compile.
    pub fn mend(
        &mut self,
        mend: impl Fn(&Source) -> Option<(PathBuf, String)>,
    ) -> Result<(), BuildError> {
        self.files.clear();
        for (path, text) in self.sources.files.iter().filter_map(mend) {
            let path = self.sandbox.copy().join(path);
            fs::write(&path, text)?;
            self.files.push(path);
        }
        Ok(())
    }

    pub fn add_arguments(&mut self, arguments: &[impl AsRef<str>]) {
        for command in &mut self.build {
            command.extend(arguments.iter().map(|word| word.as_ref().into()));
        }
    }

    /// Runs the commands that build.
    pub fn compile(&self) -> Result<(), BuildError> {
        for command in &self.build {
            let command = self.expand(command);
            let launch = self
                .sandbox
                .launch(&command, &self.folder, LIMITS, FILE_BYTES);
            let reply = Process::start(&launch)?.reply()?;
            if reply.state != State::Ended(Status::Code(0)) {
                let output = self.sandbox.tidy(&reply.output, &[]);
                return Err(self.failure(&String::from_utf8_lossy(&output), reply.state));
            }
        }
        Ok(())
    }

    fn failure(&self, output: &str, state: State) -> BuildError {
        let mut words = anstream::adapter::strip_str(output).to_string();
        words.retain(|c| !c.is_control() || c == '\n' || c == '\t');
        let mut shown = words.lines().take(SHOWN).collect::<Vec<_>>().join("\n");
        if let Some(mut lack) = (self.lack)(&words).or_else(|| Lack::of_system(&words)) {
            lack.message += &format!(":\n{shown}");
            return BuildError::Lacks(lack);
        }
        if self.sources.all_code().contains('\u{a0}') {
            shown += "\nThe source holds non-breaking spaces, as code pasted from a web page does. \
                Replace them with plain spaces.";
        }
        match state {
            State::Ended(Status::Code(_)) => {
                BuildError::DoesNotCompile(format!("it does not compile:\n{shown}"))
            }
            _ => BuildError::Trouble(format!("the compiler {state}\n{shown}")),
        }
    }

    /// A command with its `{names}` filled in.
    pub fn expand(&self, command: &[String]) -> Vec<OsString> {
        let sandbox = &self.sandbox;
        let mut words = Vec::new();
        for word in command {
            match word.as_str() {
                "{sources}" => words.extend(self.files.iter().map(OsString::from)),
                "{main}" => words.push(self.files[0].clone().into()),
                _ => words.push(
                    word.replace("{out}", &sandbox.out().to_string_lossy())
                        .replace("{home}", &sandbox.home().to_string_lossy())
                        .replace("{support}", &sandbox.support.path().to_string_lossy())
                        .into(),
                ),
            }
        }
        words
    }
}
