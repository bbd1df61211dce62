//! What a compiler or a crashed program said, and the means to tell whose fault that is.

use std::path::Path;

use regex::Regex;

use super::error::Lack;
use super::sandbox::Sandbox;
use super::sources::Sources;
use crate::grade::pattern::{ascii, re};
use crate::program::{State, Status};

/// Reads a complaint for what this machine lacks.
pub type Diagnosis = fn(&Complaint<'_>) -> Option<Lack>;

/// The version that brought some features, and a pattern for what older ones say of them.
pub type Novelty = (&'static str, &'static str);

pub struct Complaint<'a> {
    pub output: &'a str,
    pub sources: &'a Sources<'a>,
    pub sandbox: &'a Sandbox<'a>,
}

impl Complaint<'_> {
    /// The first group that the pattern finds in the output.
    pub fn find(&self, pattern: &Regex) -> Option<&str> {
        let found = pattern.captures(self.output)?;
        Some(found.iter().skip(1).flatten().next()?.as_str())
    }

    /// Whether a name that was not found is the student's: that of a source or folder of the
    /// hand-in, one that learners give their own modules, or a slip for a `standard` one.
    pub fn is_students(&self, name: &str, standard: &[&str]) -> bool {
        let stem = |name: &str| name.split('.').next().unwrap_or_default().to_lowercase();
        let language = self.sources.language;
        let is_code = |part: &&Path| {
            part.extension().is_none() || language.has_extension(part) || language.is_header(part)
        };
        let mut parts = self
            .sources
            .names
            .iter()
            .flatten()
            .map(Path::new)
            .filter(is_code);
        let usual = re!(
            r"(?i)^(my_?(lib|mod|func|util|game)\w*|\w*(guess|helper)\w*|game\w*|(util|func|function|constant|setting|logo|message|player|score|model|module|tool)s?|utilities|config|common|logic|main|menu|lib|src|app)$"
        );
        parts.any(|part| stem(&part.to_string_lossy()) == stem(name))
            || usual.is_match(&stem(name))
            || standard.iter().any(|known| is_slip_for(name, known))
    }

    pub fn version(&self, tool: &str) -> String {
        let answer = self.sandbox.ask(tool, &["--version"]);
        let answer = re!(r"\(.*?\)").replace_all(&answer, "");
        let version = re!(r"\d+(\.\d+)*").find(&answer);
        version.map_or("unknown", |found| found.as_str()).into()
    }

    pub fn is_older(&self, tool: &str, than: &str) -> bool {
        let numbers =
            |version: &str| -> Vec<u32> { version.split('.').flat_map(str::parse).collect() };
        numbers(&self.version(tool)) < numbers(than)
    }

    /// A newer `tool`, if the output shows a feature that came after the installed one.
    pub fn newer_for(&self, tool: &str, novelties: &[Novelty]) -> Option<Lack> {
        let shows = |pattern| {
            ascii(pattern)
                .expect("it is a literal")
                .is_match(self.output)
        };
        let needed = |&(since, pattern): &Novelty| shows(pattern) && self.is_older(tool, since);
        novelties.iter().any(needed).then(|| self.newer(tool))
    }

    pub fn newer(&self, tool: &str) -> Lack {
        let version = self.version(tool);
        Lack::new(format!("a newer `{tool}` than {version}"), None)
    }

    /// What went wrong on our side, if that is why a compiler ended in this `state`.
    pub(super) fn trouble(&self, state: State) -> Option<String> {
        let says = |pattern: &Regex| self.own_words().any(|line| pattern.is_match(line));
        let cause = if says(re!("No space left on device|Disk quota exceeded")) {
            "the disk is full; free some space and grade again"
        } else if says(re!(
            r"(?i)out of memory|OutOfMemoryError|cannot allocate memory|memory exhausted|insufficient memory|memory allocation of"
        )) {
            "the compiler ran out of memory; close other programs and grade again"
        } else if says(re!(
            r"signal terminated program|terminated with signal|\(signal: \d|internal compiler error|^Killed|Resource temporarily unavailable|Input/output error|initialization of VM"
        )) || matches!(state, State::Ended(Status::Code(129..=159)))
        {
            "the compiler was stopped before it finished; check for free disk space and memory, \
             and grade again"
        } else {
            let is_refusal = matches!(state, State::Ended(Status::Code(_)));
            return (!is_refusal).then(|| format!("the compiler {state}"));
        };
        Some(format!("guess could not build it: {cause}"))
    }

    pub(super) fn lack_of_toolchain(&self) -> Option<Lack> {
        let broken = re!(r"cannot execute|linker .* not found|cannot find (\S*crt\w*\.o|'ld')");
        let is_broken = self.own_words().any(|line| broken.is_match(line));
        let install = "apt install build-essential";
        is_broken
            .then(|| Lack::new("a part of the C toolchain".into(), Some(install.into())))
            .or_else(|| self.lack_of_shared_library())
    }

    pub(super) fn lack_at_run_time(&self) -> Option<Lack> {
        let is_full = self.output.contains("No space left on device");
        is_full
            .then(|| Lack {
                what: "disk space".into(),
                install: None,
                message: "the disk is full; free some space and grade again".into(),
            })
            .or_else(|| self.lack_of_shared_library())
    }

    fn lack_of_shared_library(&self) -> Option<Lack> {
        let name = self.find(re!(
            r"error while loading shared libraries: ([^:\s]+)|(GLIBC\w*_[\d.]+)' not found"
        ))?;
        let is_handed_in = self.sources.names.iter().any(|file| file.ends_with(name));
        (!is_handed_in).then(|| Lack::new(format!("the library {name}"), None))
    }

    /// The lines that do not quote the source.
    fn own_words(&self) -> impl Iterator<Item = &str> {
        let quotes = |line: &str| {
            re!(r"^\s*\d*\s*\|").is_match(line)
                || (self.sources.files.iter()).any(|file| file.text.contains(line))
        };
        self.output.lines().filter(move |line| !quotes(line))
    }
}

/// Short names lie so close together that only their letter case and order can be slips.
pub fn is_slip_for(name: &str, known: &str) -> bool {
    let (name, known) = (name.to_lowercase(), known.to_lowercase());
    strsim::osa_distance(&name, &known) <= 1
        && (known.len() > 3 || known.chars().all(|letter| name.contains(letter)))
}
