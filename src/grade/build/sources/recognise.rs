//! Tells which files are sources, and in what language.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::decode::{self, MAX_SOURCE};
use super::{Source, behaviour};
use crate::files;
use crate::grade::language::Language;
use crate::grade::pattern::re;
use crate::program::interrupt;

/// How much is read of a file whose name does not tell its language.
const SAMPLE_BYTES: u64 = 8 << 10;

/// Prose may hold a line or two that look like code.
const FEWEST_SIGNS: usize = 3;

/// A file that could be the program, or a part of it.
pub struct Candidate<'a> {
    pub language: &'a Language,
    pub source: Source,
    /// `None` in a language where any file can start a program.
    pub has_main: Option<bool>,
    /// Only the look of its text says that it is a source.
    pub is_guessed: bool,
}

/// Reads each source, and saves its text under a name that its tools accept.
pub fn candidates<'a>(
    copy: &Path,
    names: &[&PathBuf],
    languages: &'a [Language],
) -> Result<Vec<Candidate<'a>>> {
    let (mut candidates, mut trouble) = (Vec::new(), None);
    for &name in names {
        interrupt::check()?;
        match candidate(copy, name, languages).with_context(|| cannot_read(name)) {
            Ok(candidate) => candidates.extend(candidate),
            Err(error) if languages.iter().any(|language| compiles(language, name)) => {
                return Err(error);
            }
            Err(error) => trouble = trouble.or(Some(error)),
        }
    }
    // A damaged script or notebook does not keep a game beside it from being graded.
    let is_game = |file: &Candidate<'_>| behaviour::is_interactive(&file.source.code);
    match trouble {
        Some(error) if !candidates.iter().any(is_game) => Err(error),
        _ => Ok(candidates),
    }
}

fn compiles(language: &Language, name: &Path) -> bool {
    !language.build.is_empty() && language.has_extension(name)
}

/// The code of the language's headers, which are saved as its sources are.
pub fn headers(copy: &Path, names: &[&PathBuf], language: &Language) -> Result<Vec<Source>> {
    let mut headers = Vec::new();
    for name in names {
        interrupt::check()?;
        let path = without_txt(name);
        if language.is_header(&path) && (path == **name || !copy.join(&path).exists()) {
            let source = save(copy, name, path, language).with_context(|| cannot_read(name))?;
            headers.push(source);
        }
    }
    Ok(headers)
}

fn candidate<'a>(
    copy: &Path,
    name: &Path,
    languages: &'a [Language],
) -> Result<Option<Candidate<'a>>> {
    let mut path = without_txt(name);
    let named = languages
        .iter()
        .find(|language| language.has_extension(&path));
    let (language, is_guessed) = match named {
        Some(language) => (language, false),
        None => match by_contents(&copy.join(name), path.extension().is_none(), languages)? {
            Some(found) => found,
            None => return Ok(None),
        },
    };
    let source = match language.extensions.first() {
        None => Source {
            name: name.into(),
            path: name.into(),
            text: String::new(),
            code: String::new(),
        },
        Some(extension) => {
            if is_guessed {
                path.add_extension(extension);
            }
            if path != name && copy.join(&path).exists() {
                path = name.with_added_extension(extension);
            }
            if path != name && copy.join(&path).exists() {
                return Ok(None);
            }
            save(copy, name, path, language)?
        }
    };
    Ok(Some(Candidate {
        has_main: language
            .main
            .as_ref()
            .map(|main| main.0.is_match(&source.code)),
        language,
        source,
        is_guessed,
    }))
}

/// Notepad adds `.txt` unasked, and some course sites take nothing else.
fn without_txt(name: &Path) -> PathBuf {
    match name.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("txt") => name.with_extension(""),
        _ => name.into(),
    }
}

/// A file's language by its first bytes, and whether that is a guess.
fn by_contents<'a>(
    file: &Path,
    may_guess: bool,
    languages: &'a [Language],
) -> Result<Option<(&'a Language, bool)>> {
    let mut start = Vec::new();
    File::open(file)?
        .take(SAMPLE_BYTES)
        .read_to_end(&mut start)?;
    let executable = languages.iter().find(|language| language.is_executable());
    if start.starts_with(b"\x7fELF") {
        let is_object = re!(r"\.s?o$").is_match(&file.to_string_lossy());
        return Ok(executable
            .filter(|_| !is_object)
            .map(|language| (language, false)));
    }
    let start = decode::text(&start);
    if let Some(line) = re!(r"^#!.*").find(&start) {
        let runs = |language: &&Language| is_interpreter_of(language, line.as_str());
        let language = languages.iter().find(runs).or(executable);
        return Ok(language.map(|language| (language, false)));
    }
    if !may_guess || start.contains('\0') || !behaviour::is_interactive(&start) {
        return Ok(None);
    }
    let counts = languages.iter().rev().filter_map(|language| {
        let count = language.signs.as_ref()?.0.find_iter(&start).count();
        (count >= FEWEST_SIGNS).then_some((language, count))
    });
    let likeliest = counts.max_by_key(|&(_, count)| count);
    Ok(likeliest.map(|(language, _)| (language, true)))
}

/// Whether a `#!` line names the language's interpreter, in any version, or its extension (`sh`).
fn is_interpreter_of(language: &Language, line: &str) -> bool {
    let interpreter = language
        .run
        .first()
        .map(|tool| tool.trim_end_matches(char::is_numeric));
    let names_it = |word: &str| {
        interpreter.is_some_and(|interpreter| word.starts_with(interpreter))
            || language
                .extensions
                .iter()
                .any(|extension| extension == word)
    };
    language.build.is_empty() && line.split(['!', '/', '\\', ' ']).any(names_it)
}

fn save(copy: &Path, name: &Path, path: PathBuf, language: &Language) -> Result<Source> {
    let text = match language.read {
        Some(read) => read(&copy.join(name))?,
        None => decode::text(&files::read_bytes(&copy.join(name), MAX_SOURCE)?),
    };
    fs::write(copy.join(&path), &text)?;
    let code = language.without_comments(&text);
    Ok(Source {
        name: name.into(),
        path,
        text,
        code,
    })
}

fn cannot_read(name: &Path) -> String {
    format!("cannot read {}", name.display())
}
