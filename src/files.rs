//! Reading the files that users type, and writing files whole.

use std::fs::{self, File};
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const MIB: u64 = 1 << 20;

/// Reads a regular file of at most `limit` bytes, a whole number of MiB.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for a writer.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let message = format!("it is larger than the limit of {} MiB", limit / MIB);
        return Err(io::Error::other(message));
    }
    Ok(bytes)
}

/// The same, or `None` if there is no such file.
#[cfg(target_os = "linux")]
pub fn read_if_any(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    match read_bytes(path, limit) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// Reads UTF-8, or whatever a byte order mark announces.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    decode(&read_bytes(path, limit)?)
}

/// What `read_text` makes of these bytes.
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        let before = text.split(['\0', char::REPLACEMENT_CHARACTER]).next();
        let line = before.unwrap_or_default().split('\n').count();
        let message = format!("line {line} is not UTF-8 text; save the file as UTF-8");
        return Err(io::Error::other(message));
    }
    Ok(text.into_owned())
}

/// Standard input, less a byte order mark, and decoded if the mark says UTF-16.
#[derive(Default)]
pub struct Stdin(Option<Box<dyn Read>>);

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(reader) = &mut self.0 {
            return reader.read(buffer);
        }
        let mut stdin = io::stdin().lock();
        let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
        let reader = self.0.insert(match stdin.fill_buf()?.first() {
            // A terminal gives its end of input only once.
            None => Box::new(io::empty()),
            // The decoder waits for three bytes, and a bot's first line may be
            // "5\n". No mark starts below 0xEF.
            Some(..0xef) => Box::new(stdin),
            Some(_) => Box::new(decoder.utf8_passthru(true).strip_bom(true).build(stdin)),
        });
        reader.read(buffer)
    }
}

/// The text with every line ending as LF.
pub fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Parses RON. An error starts with `path:line:column`.
pub fn parse_ron<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T> {
    let options = ron::Options::default();
    let options = options.with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    // RON ends a comment only at LF.
    let text = with_lf(text);
    options.from_str(&text).map_err(|error| {
        let at = error.span.end;
        let line = text.lines().nth(at.line.saturating_sub(1));
        let found = line.and_then(|line| line.chars().nth(at.col.saturating_sub(1)));
        let stray = found
            .filter(|it| !it.is_ascii() && !it.is_alphanumeric())
            .map(|stray| {
                let name = match stray {
                    '‘'..='‟' => "a curly quote",
                    '\u{a0}' | '\u{2007}' | '\u{202f}' => "a no-break space",
                    '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => "a zero-width space",
                    _ => "the character",
                };
                format!(
                    ", but found {name} (U+{:04X}); retype it in a plain text editor",
                    u32::from(stray)
                )
            });
        let (cause, stray) = (error.code, stray.unwrap_or_default());
        anyhow!("{}:{}:{}: {cause}{stray}", path.display(), at.line, at.col)
    })
}

/// A stored format's version, from 1 to ours. Others are refused while parsing, so that the error has a line.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version<const OURS: u32>(pub u32);

impl<const OURS: u32> Default for Version<OURS> {
    fn default() -> Self {
        Self(OURS)
    }
}

impl<const OURS: u32> TryFrom<u32> for Version<OURS> {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            0 => Err("there is no version 0".into()),
            _ if version <= OURS => Ok(Self(version)),
            _ => Err(format!(
                "version {version} is from a newer guess, and this one reads version {OURS}; upgrade guess"
            )),
        }
    }
}

impl<const OURS: u32> From<Version<OURS>> for u32 {
    fn from(version: Version<OURS>) -> Self {
        version.0
    }
}

/// Replaces a file so that a crash leaves the old contents or the new. A
/// symbolic link stays a link, and the file keeps its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        // A device such as /dev/stdout must be written to, not replaced.
        return fs::write(path, bytes);
    }
    Replacement::write(path, bytes)?.commit()
}

/// A file's new contents, on disk beside it. Dropping this leaves the file as it was.
pub struct Replacement {
    new: tempfile::TempPath,
    path: PathBuf,
}

impl Replacement {
    const PREFIX: &str = ".guess-";
    const SUFFIX: &str = ".tmp";

    pub fn write(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        let mut builder = tempfile::Builder::new();
        let builder = builder.prefix(Self::PREFIX).suffix(Self::SUFFIX);
        let mut new = builder.make_in(folder, |path| File::create_new(path))?;
        if let Ok(permissions) = fs::metadata(&path).map(|old| old.permissions()) {
            if permissions.readonly() {
                return Err(io::Error::other("the file is read-only"));
            }
            new.as_file().set_permissions(permissions)?;
        }
        new.write_all(bytes)?;
        new.as_file().sync_all()?;
        let new = new.into_temp_path();
        Ok(Self { new, path })
    }

    pub fn commit(self) -> io::Result<()> {
        sync_folder(&self.rename()?)
    }

    /// Puts it in place, and returns the folder that must be synced for that to outlast a power cut.
    pub fn rename(self) -> io::Result<PathBuf> {
        self.new.persist(&self.path)?;
        Ok(self.path.parent().unwrap_or(&self.path).into())
    }

    /// As `rename`, but only over the `expected` contents, which are `None` for no file. Otherwise
    /// it returns `None`, and what another program has saved stays.
    #[cfg(target_os = "linux")]
    pub fn rename_over(self, expected: Option<&[u8]>) -> io::Result<Option<PathBuf>> {
        use rustix::fs::{CWD, RenameFlags, renameat_with};

        let folder = self.path.parent().unwrap_or(&self.path).to_owned();
        let Some(expected) = expected else {
            return match self.new.persist_noclobber(&self.path) {
                Err(failed) if failed.error.kind() == io::ErrorKind::AlreadyExists => Ok(None),
                renamed => Ok(renamed.map(|()| Some(folder))?),
            };
        };
        let holds = |path: &Path, bytes: &[u8]| {
            read_bytes(path, bytes.len() as u64).is_ok_and(|found| found == bytes)
        };
        let ours = fs::read(&self.new)?;
        if !holds(&self.path, expected) {
            return Ok(None);
        }
        // A save may come after any look. Exchanging the files lets us look at what was replaced.
        let exchange = || renameat_with(CWD, &*self.new, CWD, &self.path, RenameFlags::EXCHANGE);
        if exchange().is_err() {
            // Not every file system can.
            return self.rename().map(Some);
        }
        if holds(&self.new, expected) {
            return Ok(Some(folder));
        }
        if exchange().is_ok() && holds(&self.new, &ours) {
            return Ok(None);
        }
        let kept = self.new.with_extension("saved");
        self.new.persist(&kept)?;
        Err(io::Error::other(format!(
            "it was saved twice just now; compare it with the other version, {}",
            kept.display()
        )))
    }

    /// Removes those that a killed process left in a folder where no other is writing.
    #[cfg(target_os = "linux")]
    pub fn remove_abandoned(folder: &Path) -> io::Result<()> {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let name = name.to_string_lossy();
            if name.starts_with(Self::PREFIX) && name.ends_with(Self::SUFFIX) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

pub fn sync_folder(folder: &Path) -> io::Result<()> {
    match cfg!(unix) {
        true => File::open(folder)?.sync_all(),
        false => Ok(()),
    }
}

/// Copies a file, or the files of a folder, into the folder `into`, and returns their names.
/// An error from `go_on`, which is asked before each, stops it.
#[cfg(target_os = "linux")]
pub fn copy_tree(
    from: &Path,
    into: &Path,
    go_on: impl Fn() -> io::Result<()>,
) -> io::Result<Vec<PathBuf>> {
    let base = from.parent().filter(|_| from.is_file()).unwrap_or(from);
    let mut copied = Vec::new();
    for entry in walkdir::WalkDir::new(from).sort_by_file_name() {
        go_on()?;
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(base).map_err(io::Error::other)?;
            let to = into.join(name);
            fs::create_dir_all(to.parent().unwrap_or(into))?;
            fs::copy(entry.path(), to)?;
            copied.push(name.to_owned());
        }
    }
    Ok(copied)
}

/// The cause alone. `walkdir` would give the path, and then the cause twice.
#[cfg(target_os = "linux")]
pub fn walk_error(error: walkdir::Error) -> io::Error {
    let within = error.path().filter(|_| error.depth() > 0);
    let within = within.map_or(String::new(), |path| format!("{}: ", path.display()));
    match error.into_io_error() {
        Some(cause) => io::Error::new(cause.kind(), format!("{within}{cause}")),
        None => io::Error::other(format!("{within}it links to a folder that holds it")),
    }
}
