//! `records/` in a marks folder: for each hand-in, what was played and the source that played it.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::reuse;
use super::student::Student;
use crate::files::{self, MIB, Replacement};
use crate::grade::{Listing, Record};

const RECORD: &str = "record.json.gz";
const KEY: &str = "key.json";
const SOURCE: &str = "source";
const MAX_BYTES: u64 = 512 * MIB;

pub struct Records(pub PathBuf);

/// What a record was made from. Only one that may be reused has it.
#[derive(Deserialize, Serialize)]
pub struct Key {
    /// A digest of the hand-in, the rubric's terms and our own build.
    pub inputs: String,
    /// The folders of libraries that it could use, each with a digest.
    pub libraries: Vec<(PathBuf, String)>,
    pub language: String,
    /// A digest of that language's tools.
    pub toolchain: String,
}

/// `key.json`, which is written last. The digest is of all else in its folder.
type StoredKey = (Key, String);

impl Records {
    /// Returns the name of the student's folder. That follows from its contents,
    /// so results never point at a record from another grading.
    pub fn store(
        &self,
        student: &Student,
        record: &Record,
        source: Option<&Path>,
        key: Option<Key>,
    ) -> Result<String> {
        let json = serde_json::to_vec(record)?;
        let checksum = crc32fast::hash(&[student.hand_in.as_bytes(), &json].concat());
        let name = format!("{}-{checksum:08x}", student.file_stem());
        let folder = self.0.join(&name);
        let write = || {
            // An earlier copy may be damaged, or half written.
            if folder.join(SOURCE).exists() {
                fs::remove_dir_all(folder.join(SOURCE))?;
            }
            Replacement::remove_abandoned(&folder)?;
            fs::create_dir_all(folder.join(SOURCE))?;
            if let Some(source) = source {
                files::copy_tree(source, &folder.join(SOURCE), || Ok(()))?;
            }
            let mut packed = GzEncoder::new(Vec::new(), Compression::default());
            packed.write_all(&json)?;
            files::replace(&folder.join(RECORD), &packed.finish()?)?;
            key.map_or(Ok(()), |key| {
                let stored: StoredKey = (key, contents_digest(&folder)?);
                fs::write(folder.join(KEY), serde_json::to_vec(&stored)?)
            })
        };
        write().with_context(|| format!("cannot write in {}", self.0.display()))?;
        Ok(name)
    }

    /// The names of the whole records whose keys are `valid`, by their inputs. They include
    /// those of a run that was interrupted.
    pub fn reusable(&self, mut valid: impl FnMut(&Key) -> bool) -> HashMap<String, String> {
        let entry = |name: String| {
            let folder = self.0.join(&name);
            let stored = files::read_bytes(&folder.join(KEY), MIB).ok()?;
            let (key, digest): StoredKey = serde_json::from_slice(&stored).ok()?;
            (valid(&key) && contents_digest(&folder).ok()? == digest).then_some((key.inputs, name))
        };
        self.names().filter_map(entry).collect()
    }

    /// The student's record, and the folder with their source.
    pub fn load(&self, student: &Student) -> Result<(Record, PathBuf)> {
        let name = student.record.as_ref().context(
            "these marks are from a guess that kept no records; grade the class again to make them",
        )?;
        self.load_named(name)
    }

    /// The student's files. It is empty if none were kept.
    pub fn listing(&self, student: &Student) -> Listing {
        let folder = student.record.as_ref().map(|name| self.folder(name));
        let folder = folder.filter(|folder| !folder.is_symlink());
        folder.map_or_else(Listing::default, |folder| Listing::of(&folder.join(SOURCE)))
    }

    /// Whatever the results say, it is a folder of this one.
    fn folder(&self, name: &str) -> PathBuf {
        self.0.join(Path::new(name).file_name().unwrap_or_default())
    }

    pub fn load_named(&self, name: &str) -> Result<(Record, PathBuf)> {
        let folder = self.folder(name);
        let path = folder.join(RECORD);
        let read = || {
            let unpacked = GzDecoder::new(fs::File::open(&path)?).take(MAX_BYTES);
            anyhow::Ok(Record::read(BufReader::new(unpacked))?)
        };
        let record = read().with_context(|| {
            format!(
                "cannot read {}; grade the class again to make it anew",
                path.display()
            )
        })?;
        Ok((record, folder.join(SOURCE)))
    }

    /// Removes every record that is not one of these students'.
    pub fn keep_only(&self, students: &[Student]) -> Result<()> {
        let kept: HashSet<_> = students
            .iter()
            .flat_map(|student| &student.record)
            .collect();
        for name in self.names().filter(|name| !kept.contains(name)) {
            let folder = self.0.join(&name);
            // One that was half written is known only by its name.
            let checksum = name.rsplit_once('-').map_or("", |(_, checksum)| checksum);
            let is_ours = checksum.len() == 8 && u32::from_str_radix(checksum, 16).is_ok();
            if is_ours && folder.is_dir() {
                fs::remove_dir_all(&folder)
                    .with_context(|| format!("cannot remove {}", folder.display()))?;
            }
        }
        Ok(())
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }
}

/// Of the names and bytes of a record and its source.
fn contents_digest(folder: &Path) -> io::Result<String> {
    let mut digest = String::new();
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    for entry in entries
        .into_iter()
        .filter_entry(|it| it.path() != folder.join(KEY))
    {
        let entry = entry?;
        let is_file = entry.file_type().is_file();
        let bytes = is_file.then(|| files::read_bytes(entry.path(), MAX_BYTES));
        digest = reuse::digest((digest, entry.depth(), entry.file_name(), bytes.transpose()?));
    }
    Ok(digest)
}
