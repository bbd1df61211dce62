//! A marks folder. Reading it takes no lock; one [`Writer`] at a time changes it.

use std::collections::BTreeSet;
use std::fmt;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::decisions::Decisions;
use super::gradebook::Gradebook;
use super::privacy;
use super::records::Records;
use super::results::Results;
use super::sheet;
use crate::files::{self, Replacement};
use crate::printable;

pub const RESULTS: &str = "results.json";
pub const DECISIONS: &str = "decisions.csv";
pub const GRADES: &str = "grades.csv";
pub const PAGE: &str = "index.html";
pub const UPLOAD: &str = "upload.csv";
pub const FEEDBACK: &str = "feedback";
pub const FEEDBACK_ZIP: &str = "feedback.zip";
pub const GRADEBOOK: &str = "gradebook.json";
pub const EDITS: &str = "edits.jsonl";
const RECORDS: &str = "records";
/// All that belongs to one assignment. The results are moved last, as they are written first.
const NAMES: [&str; 10] = [
    RECORDS,
    DECISIONS,
    EDITS,
    GRADEBOOK,
    UPLOAD,
    FEEDBACK,
    FEEDBACK_ZIP,
    PAGE,
    GRADES,
    RESULTS,
];
/// With a number, the name of a folder that holds what was set aside.
const ASIDE: &str = "replaced-";

/// The review page takes the lock for each save, so another writer is given a moment to end.
const LOCK_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Folder(pub PathBuf);

/// The right to change a folder. The system takes it back when this, or the process, ends.
pub struct Writer {
    pub folder: Folder,
    _lock: File,
}

/// Another process has the lock of this folder.
#[derive(Debug)]
pub struct Busy(PathBuf);

impl fmt::Display for Busy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let folder = self.0.display();
        write!(
            f,
            "another guess is writing in {folder}; try again when it has ended"
        )
    }
}

impl Folder {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn records(&self) -> Records {
        Records(self.path(RECORDS))
    }

    pub fn results(&self) -> Result<Results> {
        Results::read(&self.path(RESULTS))
    }

    pub fn decisions(&self) -> Result<Decisions> {
        Decisions::read(&self.path(DECISIONS))
    }

    /// The export that was given last, if any.
    pub fn gradebook(&self) -> Result<Option<Gradebook>> {
        Gradebook::stored(&self.path(GRADEBOOK))
    }

    /// The results, unless nothing has been graded into it. Files that only have our names are an error.
    pub fn results_if_any(&self) -> Result<Option<Results>> {
        // Decisions may come before the first grading, and an interrupted one leaves records.
        let mut ours = NAMES
            .into_iter()
            .filter(|name| ![DECISIONS, RECORDS].contains(name));
        let Some(name) = ours.rfind(|name| self.path(name).exists()) else {
            return Ok(None);
        };
        self.results().map(Some).with_context(|| {
            format!(
                "{} holds a {name}, but no results that this guess can read; give --out another \
                 folder, or --replace to set its contents aside and grade afresh",
                self.0.display()
            )
        })
    }

    /// Makes the folder if need be, and locks it.
    pub fn create(&self) -> Result<Writer> {
        // Grading takes long, so it should not end in finding that nothing can be written.
        let made = fs::create_dir_all(&self.0).and_then(|()| tempfile::tempfile_in(&self.0));
        made.with_context(|| format!("cannot write in {}", self.0.display()))?;
        self.lock()
    }

    fn make_private(&self) {
        privacy::close(&self.0, |name| {
            NAMES.contains(&name) || name.starts_with(ASIDE)
        });
    }

    pub fn lock(&self) -> Result<Writer> {
        self.lock_within(LOCK_WAIT)
    }

    pub fn lock_within(&self, wait: Duration) -> Result<Writer> {
        let folder = self.0.display();
        // The slash refuses a named pipe, which would wait for a writer.
        let lock = File::open(self.0.join(""));
        let lock = lock.with_context(|| format!("cannot read the results in {folder}"))?;
        let (start, mut locked) = (Instant::now(), lock.try_lock());
        while matches!(locked, Err(TryLockError::WouldBlock)) && start.elapsed() < wait {
            std::thread::sleep(Duration::from_millis(10));
            locked = lock.try_lock();
        }
        match locked {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => bail!(Busy(self.0.clone())),
            Err(TryLockError::Error(error)) => printable::complain(
                "warning",
                format_args!("cannot lock {folder}, so run one guess at a time on it: {error}"),
            ),
        }
        Ok(Writer {
            folder: self.clone(),
            _lock: lock,
        })
    }
}

/// Files that are on disk beside those that they will replace. Dropping this changes nothing.
pub struct Prepared<'a>(&'a Folder, Vec<(PathBuf, Replacement)>);

impl Writer {
    /// Moves all that we have written into a folder within this one, and returns that.
    pub fn set_aside(&self) -> Result<Option<PathBuf>> {
        let exists = |path: PathBuf| path.symlink_metadata().is_ok();
        let names = Vec::from_iter(
            NAMES
                .into_iter()
                .filter(|name| exists(self.folder.path(name))),
        );
        // Records alone are what an interrupted grading left to be resumed.
        if names.iter().all(|&name| name == RECORDS) {
            return Ok(None);
        }
        // A move that was interrupted goes on into the same folder.
        let mut folders = (1..).map(|number| self.folder.path(&format!("{ASIDE}{number}")));
        let is_free = |aside: &PathBuf| {
            let mut taken = names.iter().chain([&RESULTS]);
            !taken.any(|name| exists(aside.join(name)))
        };
        let aside = folders
            .find(is_free)
            .expect("there is always another number");
        let moved = fs::create_dir_all(&aside).and_then(|()| {
            let rename = |name: &&str| fs::rename(self.folder.path(name), aside.join(name));
            names.iter().try_for_each(rename)
        });
        moved.with_context(|| format!("cannot move the marks to {}", aside.display()))?;
        Ok(Some(aside))
    }

    /// The records, in a folder that exists and is private.
    pub fn records(&self) -> Result<Records> {
        let records = self.folder.records();
        fs::create_dir_all(&records.0)
            .with_context(|| format!("cannot write in {}", self.folder.0.display()))?;
        self.folder.make_private();
        Ok(records)
    }

    pub fn write(&self, files: &[(String, Vec<u8>)]) -> Result<()> {
        self.prepare(files)?.commit()
    }

    /// Does all that is likely to fail in giving the files of these names their contents.
    pub fn prepare(&self, files: &[(String, Vec<u8>)]) -> Result<Prepared<'_>> {
        let mut ready = Vec::new();
        for (name, new) in files {
            let path = self.folder.path(name);
            let prepare = || {
                if files::read_if_any(&path, u64::from(u32::MAX) + 1)?.as_ref() == Some(new) {
                    return Ok(None);
                }
                fs::create_dir_all(path.parent().unwrap_or(&path))?;
                Replacement::write(&path, new).map(Some)
            };
            let prepared = prepare().with_context(|| format!("cannot write {}", path.display()))?;
            ready.extend(prepared.map(|new| (path, new)));
        }
        Ok(Prepared(&self.folder, ready))
    }

    /// Gives `decisions.csv` its `new` contents, if any. A spreadsheet takes no lock, so this
    /// returns false, with nothing changed, unless the file is still as it was `read`.
    pub fn save_decisions(&self, read: Option<&[u8]>, new: Option<&[u8]>) -> Result<bool> {
        let path = self.folder.path(DECISIONS);
        let save = || {
            let Some(new) = new else {
                return Ok(files::read_if_any(&path, sheet::MAX_BYTES)?.as_deref() == read);
            };
            let renamed = Replacement::write(&path, new)?.rename_over(read)?;
            renamed.map_or(Ok(false), |folder| {
                files::sync_folder(&folder).map(|()| true)
            })
        };
        save().with_context(|| format!("cannot write {}", path.display()))
    }
}

impl Prepared<'_> {
    /// Nothing is ever put back, as that could fail too. So the files must come in an order in
    /// which `guess report` can finish the job after any of them.
    pub fn commit(self) -> Result<()> {
        let cannot = |path: &Path| {
            let path = path.display();
            format!("cannot finish writing {path}, so run the command again")
        };
        let mut folders = BTreeSet::new();
        for (path, new) in self.1 {
            folders.insert(new.rename().with_context(|| cannot(&path))?);
        }
        self.0.make_private();
        let sync = |folder: &PathBuf| files::sync_folder(folder).with_context(|| cannot(folder));
        folders.iter().try_for_each(sync)
    }
}
