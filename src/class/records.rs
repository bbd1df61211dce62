//! `records/` in a marks folder: for each hand-in, what was played and the source that played it.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::student::Student;
use crate::files::{self, MIB};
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
    pub language: String,
    /// A digest of that language's tools.
    pub toolchain: String,
}

/// `key.json`, which is written last. The checksum is of the record's file.
type StoredKey = (Key, u32);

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
            fs::create_dir_all(folder.join(SOURCE))?;
            if let Some(source) = source {
                files::copy_tree(source, &folder.join(SOURCE), || Ok(()))?;
            }
            let mut packed = GzEncoder::new(Vec::new(), Compression::default());
            packed.write_all(&json)?;
            let packed = packed.finish()?;
            files::replace(&folder.join(RECORD), &packed)?;
            key.map_or(Ok(()), |key| {
                let stored: StoredKey = (key, crc32fast::hash(&packed));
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
            let read = |file| files::read_bytes(&self.0.join(&name).join(file), MAX_BYTES).ok();
            let (key, checksum): StoredKey = serde_json::from_slice(&read(KEY)?).ok()?;
            let is_whole = crc32fast::hash(&read(RECORD)?) == checksum
                && self.0.join(&name).join(SOURCE).is_dir();
            (is_whole && valid(&key)).then_some((key.inputs, name))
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
            anyhow::Ok(serde_json::from_reader(BufReader::new(unpacked))?)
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
            let folder = self.0.join(name);
            if folder.join(RECORD).exists() {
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
