//! One build: the steps from which a language's recipe is made.

use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::complaint::{Complaint, Diagnosis};
use super::error::BuildError;
use super::sandbox::Sandbox;
use super::sources::{Source, Sources};
use crate::cache::Cached;
use crate::chance::Shims;
use crate::files::MIB;
use crate::grade::pattern::re;
use crate::program::{Limits, Process, Program, Reply, State, Status};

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
    pub shims: &'a Shims,
    /// Where commands run: the main file's folder.
    pub folder: PathBuf,
    /// What `{sources}` stands for. The first is `{main}`.
    pub files: Vec<PathBuf>,
    /// The language's commands, which its recipe may change.
    pub build: Vec<Vec<String>>,
    pub run: Vec<String>,
    /// Whether those are ours. A rubric's may have flags that rule out a shortcut.
    pub is_built_in: bool,
    pub shim_trouble: Option<String>,
    lack: Diagnosis,
}

impl<'a, 'b> Job<'a, 'b> {
    pub fn new(
        sandbox: &'b mut Sandbox<'a>,
        sources: &'b Sources<'a>,
        shims: &'a Shims,
        lack: Diagnosis,
    ) -> Self {
        let copy = sandbox.copy();
        let main = &sources.files[0].path;
        let files = sources.files.iter().map(|file| copy.join(&file.path));
        Self {
            folder: copy.join(main.parent().unwrap_or(Path::new(""))),
            files: files.collect(),
            build: sources.language.build.clone(),
            run: sources.language.run.clone(),
            is_built_in: false,
            shim_trouble: None,
            sandbox,
            sources,
            shims,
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

    /// Makes a file or folder of the copy appear as `name` in [`folder`](Self::folder), unless
    /// something is there or the name leads out of the copy.
    pub fn link(&self, name: impl AsRef<Path>, to: &Path) -> io::Result<()> {
        let (copy, mut link) = (self.sandbox.copy(), self.folder.clone());
        for part in name.as_ref().components() {
            match part {
                Component::ParentDir => _ = link.pop(),
                part => link.push(part),
            }
        }
        let is_free = |error: io::Error| error.kind() == io::ErrorKind::NotFound;
        // The build may have left links of its own.
        let above = link.ancestors().find_map(|path| path.canonicalize().ok());
        let home = copy.canonicalize()?;
        if above.is_some_and(|above| above.starts_with(home))
            && link.symlink_metadata().is_err_and(is_free)
        {
            fs::create_dir_all(link.parent().unwrap_or(&copy))?;
            symlink(copy.join(to), link)?;
        }
        Ok(())
    }

    /// Fills in a `{name}` of the language's own.
    pub fn fill(&mut self, name: &str, value: &str) {
        for word in self.build.iter_mut().flatten().chain(&mut self.run) {
            *word = word.replace(name, value);
        }
    }

    /// The main file's folder, then each that holds it, up to the top of the copy.
    pub fn folders_above(&self) -> impl Iterator<Item = &Path> {
        let copy = self.sandbox.copy();
        (self.folder.ancestors()).take_while(move |folder| folder.starts_with(&copy))
    }

    /// Notes that the program is built from the student's text alone.
    pub fn do_without_stand_ins(&mut self) {
        self.shim_trouble = Some(
            "its random numbers and clock could not be fixed, because it does not compile with \
             guess's stand-ins for them"
                .into(),
        );
    }

    /// The folder, if the commands are ours and it can be made.
    pub fn cached(&mut self, cached: &Cached) -> Option<PathBuf> {
        let tool = self.sandbox.tool(cached.tool);
        let folder = cached.folder(tool).filter(|_| self.is_built_in)?;
        if !folder.exists() {
            let make = |_: &Path| Ok(cached.make(tool, &folder)?);
            // It also fails when another `guess` got there first.
            let _ = self.sandbox.support.make_once(cached.name, make);
        }
        self.sandbox.add_readable(std::slice::from_ref(&folder));
        folder.exists().then_some(folder)
    }

    /// Runs the commands that build.
    pub fn compile(&self) -> Result<(), BuildError> {
        self.compile_any([self.build.clone()])
    }

    /// Tries each of these lists of commands until one succeeds. If none does, that which met
    /// the fewest errors is taken to be the student's dialect.
    pub fn compile_any(
        &self,
        dialects: impl IntoIterator<Item = Vec<Vec<String>>>,
    ) -> Result<(), BuildError> {
        let mut failures = Vec::new();
        for commands in dialects {
            let Some(Reply { output, state }) = self.first_failure(&commands)? else {
                return Ok(());
            };
            let output = self.sandbox.tidy(&output, &[]);
            let output = String::from_utf8_lossy(&output);
            let mut words = anstream::adapter::strip_str(&output).to_string();
            words.retain(|c| !c.is_control() || c == '\n' || c == '\t');
            // Messages name the compiler's temporary files.
            let words = re!(r"\b(cc|rustc|rmeta)\w{6}(\.o|/)").replace_all(&words, "$1$2");
            if let Some(trouble) = self.complaint(&words).trouble(state) {
                let shown = first_lines(&words);
                return Err(BuildError::Trouble(format!("{trouble}\n{shown}")));
            }
            failures.push(words.into_owned());
        }
        let errors = |words: &&String| words.matches("error").count();
        let nearest = failures.iter().min_by_key(errors);
        Err(self.blame(nearest.map_or("", String::as_str)))
    }

    pub fn first_failure(&self, commands: &[Vec<String>]) -> io::Result<Option<Reply>> {
        for command in commands {
            let command = self.expand(command);
            let launch = self
                .sandbox
                .launch(&command, &self.folder, LIMITS, FILE_BYTES);
            let reply = Process::start(&launch)?.reply()?;
            if reply.state != State::Ended(Status::Code(0)) {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    pub fn complaint<'c>(&'c self, output: &'c str) -> Complaint<'c> {
        Complaint {
            output,
            sources: self.sources,
            sandbox: self.sandbox,
        }
    }

    fn blame(&self, words: &str) -> BuildError {
        let (complaint, mut shown) = (self.complaint(words), first_lines(words));
        if let Some(mut lack) = (self.lack)(&complaint).or_else(|| complaint.lack_of_toolchain()) {
            lack.message += &format!(":\n{shown}");
            return BuildError::Lacks(lack);
        }
        if self.sources.all_code().contains('\u{a0}') {
            shown += "\nThe source holds non-breaking spaces, as code pasted from a web page does. \
                Replace them with plain spaces.";
        }
        let compiler = self
            .sources
            .language
            .all_tools()
            .next()
            .filter(|_| self.is_built_in);
        let version = compiler
            .map(|tool| (tool, complaint.version(tool)))
            .filter(|(_, version)| version != "unknown");
        let version = version.map_or(String::new(), |(tool, version)| {
            format!("[with {tool} {version}; code for a newer one needs that installed]\n")
        });
        BuildError::DoesNotCompile(format!("it does not compile:\n{version}{shown}"))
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

fn first_lines(words: &str) -> String {
    words.lines().take(SHOWN).collect::<Vec<_>>().join("\n")
}
