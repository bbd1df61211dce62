//! Finds the program in what a student handed in, and makes the copy that we work on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use walkdir::WalkDir;

use super::Language;
use crate::files::{self, MIB};
use crate::grade::pattern::re;

const MAX_SOURCE: u64 = MIB;

pub struct Source {
    /// Relative to the copy.
    pub path: PathBuf,
    pub text: String,
    /// The text less its comments.
    pub code: String,
}

pub struct Sources<'a> {
    pub language: &'a Language,
    /// The file that starts the program, then those that support it.
    pub files: Vec<Source>,
    /// Other files that could just as well have been the program.
    pub rivals: Vec<PathBuf>,
    headers: Vec<String>,
}

impl Sources<'_> {
    /// The whole program, less its comments.
    pub fn all_code(&self) -> String {
        let code = self
            .files
            .iter()
            .map(|file| &file.code)
            .chain(&self.headers);
        code.map(|code| format!("{code}\n")).collect()
    }
}

/// Copies a file, or the files of a folder, into `copy`. Returns their names.
pub fn copy(submission: &Path, copy: &Path) -> Result<Vec<PathBuf>> {
    let base = submission
        .parent()
        .filter(|_| submission.is_file())
        .unwrap_or(submission);
    let mut copied = Vec::new();
    for entry in WalkDir::new(submission).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(base)?;
            let to = copy.join(name);
            fs::create_dir_all(to.parent().unwrap_or(copy))?;
            fs::copy(entry.path(), to)?;
            copied.push(name.to_owned());
        }
    }
    Ok(copied)
}

/// Picks the program from the files in `copy`. Its sources are saved there as UTF-8 with LF.
pub fn find<'a>(copy: &Path, names: &[PathBuf], languages: &'a [Language]) -> Result<Sources<'a>> {
    let mut sources = Vec::new();
    for path in names
        .iter()
        .filter(|path| !path.iter().any(|part| part == "node_modules"))
    {
        if let Some(language) = language_of(&copy.join(path), languages) {
            let text = match language.is_executable() {
                true => String::new(),
                false => read_source(&copy.join(path))
                    .with_context(|| format!("cannot read {}", path.display()))?,
            };
            let (path, code) = (path.clone(), language.without_comments(&text));
            sources.push((language, Source { path, text, code }));
        }
    }
    let ranks: Vec<_> = sources
        .iter()
        .map(|source| rank(source, &sources))
        .collect();
    let Some(best) = ranks.iter().max() else {
        let listed: Vec<_> = names
            .iter()
            .take(5)
            .map(|name| name.display().to_string())
            .collect();
        match names {
            [] => bail!("nothing was handed in"),
            _ => bail!(
                "there is no program in a known language, only {}",
                listed.join(", ")
            ),
        }
    };
    let mut equals = (0..sources.len()).filter(|&at| ranks[at] == *best);
    let main = equals.next().unwrap_or_default();
    let rivals = equals.map(|at| sources[at].1.path.clone()).collect();
    let (language, main) = sources.remove(main);
    let mut files = vec![main];
    for (other, source) in sources {
        let supports = match &language.main {
            Some(main) => !main.0.is_match(&source.code) && !is_test(&source),
            None => files.iter().any(|file| mentions(file, &source)),
        };
        if other.name == language.name && supports {
            files.push(source);
        }
    }
    let headers = names
        .iter()
        .filter(|path| re!(r"(?i)\.h(h|pp)?$").is_match(&path.to_string_lossy()));
    let headers =
        headers.map(|path| Ok(language.without_comments(&read_source(&copy.join(path))?)));
    Ok(Sources {
        language,
        files,
        rivals,
        headers: headers.collect::<Result<_>>()?,
    })
}

fn read_source(path: &Path) -> Result<String> {
    let bytes = files::read_bytes(path, MAX_SOURCE)?;
    let text = files::with_lf(&encoding_rs::UTF_8.decode(&bytes).0);
    fs::write(path, &text)?;
    Ok(text)
}

fn language_of<'a>(path: &Path, languages: &'a [Language]) -> Option<&'a Language> {
    if let Some(language) = languages
        .iter()
        .find(|language| language.has_extension(path))
    {
        return Some(language);
    }
    let mut start = [0; 80];
    let len = std::io::Read::read(&mut fs::File::open(path).ok()?, &mut start).ok()?;
    let start = String::from_utf8_lossy(&start[..len]);
    let script = start.lines().next().filter(|line| line.starts_with("#!"));
    let runs_script = |language: &&Language| {
        let interpreter = language
            .run
            .first()
            .map_or("", |tool| tool.trim_end_matches('3'));
        language.build.is_empty() && script.is_some_and(|line| line.contains(interpreter))
    };
    let object = path
        .extension()
        .is_some_and(|extension| extension == "o" || extension == "so");
    let executable = script.is_some() || (start.starts_with("\x7fELF") && !object);
    let fallback = || {
        languages
            .iter()
            .find(|language| executable && language.is_executable())
    };
    languages.iter().find(runs_script).or_else(fallback)
}

/// How likely a file is to be the program; the first of these weighs most.
fn rank((language, source): &(&Language, Source), all: &[(&Language, Source)]) -> [bool; 6] {
    let starts = match &language.main {
        Some(main) => main.0.is_match(&source.code),
        None => !all
            .iter()
            .any(|(by, other)| by.name == language.name && mentions(other, source)),
    };
    let stem = source.path.file_stem().unwrap_or_default();
    [
        !language.is_executable(),
        starts,
        !is_test(source),
        // Beside other sources, a shell script is usually what builds them.
        language.name != "bash",
        re!("(?i)guess|rand|game").is_match(&source.code),
        stem.eq_ignore_ascii_case("main"),
    ]
}

fn is_test(source: &Source) -> bool {
    re!(r"(?i)(^|/)tests?[_/]|_test\.|\.test\.").is_match(&source.path.to_string_lossy())
        || source.code.contains("org.junit")
}

/// Whether `user` imports or includes `used`.
pub fn mentions(user: &Source, used: &Source) -> bool {
    let stem = used.path.file_stem().unwrap_or_default().to_string_lossy();
    let imports = re!(r"(?m)^\s*(import|from|source|\.|#\s*include)\s.*|\brequire\(.*");
    let names = |line: &str| {
        line.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c))
            .any(|word| word == stem)
    };
    user.path != used.path
        && imports
            .find_iter(&user.code)
            .any(|line| names(line.as_str()))
}
