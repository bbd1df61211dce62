//! `records/` in a marks folder: for each hand-in, what was played and the source that played it.

use std::fs::{self, File};
use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::results::Student;
use crate::files::{self, MIB};
use crate::grade::Record;

const RECORD: &str = "record.json.gz";
const SOURCE: &str = "source";
const MAX_BYTES: u64 = 512 * MIB;

pub struct Records(pub PathBuf);

impl Records {
    /// Returns the name of the student's folder. That follows from its contents,
    /// so results never point at a record from another grading.
    pub fn store(
        &self,
        student: &Student,
        record: &Record,
        source: Option<&Path>,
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
            files::replace(&folder.join(RECORD), &packed.finish()?)
        };
        write().with_context(|| format!("cannot write in {}", self.0.display()))?;
        Ok(name)
    }

    /// The student's record, and the folder with their source.
    pub fn load(&self, student: &Student) -> Result<(Record, PathBuf)> {
        let folder = self.folder(student).context(
            "these marks are from a guess that kept no records; grade the class again to make them",
        )?;
        let path = folder.join(RECORD);
        let read = || {
            let unpacked = GzDecoder::new(File::open(&path)?).take(MAX_BYTES);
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

    /// Moves the students' records here.
    pub fn take_from(&self, other: &Self, students: &[Student]) -> Result<()> {
        let moves = students
            .iter()
            .filter_map(|student| other.folder(student).zip(self.folder(student)));
        for (from, to) in moves.filter(|(from, _)| from.exists()) {
            let _ = fs::remove_dir_all(&to);
            let moved = fs::create_dir_all(&self.0).and_then(|()| fs::rename(from, &to));
            moved.with_context(|| format!("cannot write {}", to.display()))?;
        }
        Ok(())
    }

    /// Removes the records of `earlier` that none of `current` has.
    pub fn remove(&self, earlier: &[Student], current: &[Student]) -> Result<()> {
        let dropped = earlier
            .iter()
            .filter(|old| current.iter().all(|new| new.record != old.record));
        for folder in dropped
            .filter_map(|old| self.folder(old))
            .filter(|folder| folder.exists())
        {
            fs::remove_dir_all(&folder)
                .with_context(|| format!("cannot remove {}", folder.display()))?;
        }
        Ok(())
    }

    fn folder(&self, student: &Student) -> Option<PathBuf> {
        // Whatever the results say, it is a folder of this one.
        Some(
            self.0
                .join(Path::new(student.record.as_ref()?).file_name()?),
        )
    }
}
