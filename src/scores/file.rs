//! Loading and saving a [`Book`], safely among other processes.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::book::Book;
use crate::files::{self, MIB, Version};

const SIZE_LIMIT: u64 = 4 * MIB;
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const WAY_OUT: &str = "name another file with --scores, or play with --no-scores";

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: Version<1>,
    tables: Book,
}

#[derive(Debug)]
pub struct ScoreFile {
    pub path: PathBuf,
}

impl ScoreFile {
    /// The file named, else `GUESS_SCORES`, else one in the user's data folder.
    pub fn choose(named: Option<PathBuf>) -> Result<Self> {
        let variable = || std::env::var_os("GUESS_SCORES").filter(|path| !path.is_empty());
        let path = match named.or_else(|| variable().map(PathBuf::from)) {
            Some(path) => path,
            None => etcetera::base_strategy::choose_native_strategy()
                .map_err(|_| anyhow!("there is no home folder to keep scores in; {WAY_OUT}"))?
                .data_dir()
                .join("guess")
                .join("scores.ron"),
        };
        Ok(Self { path })
    }

    /// A file that is missing or blank holds no scores.
    pub fn load(&self) -> Result<Book> {
        let parsed = match files::read_text(&self.path, SIZE_LIMIT) {
            Ok(text) if text.trim().is_empty() => return Ok(Book::default()),
            Ok(text) => files::parse_ron::<Contents>(&self.path, &text),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Book::default());
            }
            Err(error) => Err(anyhow!("{}: {error}", self.path.display())),
        };
        parsed.map(|contents| contents.tables).map_err(|error| {
            anyhow!("{error}\nThe score file was left as it is. Mend it, move it away, {WAY_OUT}.")
        })
    }

    /// Adds `games` to whatever the file holds by now.
    pub fn append(&self, games: &Book) -> Result<()> {
        let _lock = self.lock()?;
        let mut tables = self.load()?;
        tables.append(games);
        let contents = Contents {
            version: Version::default(),
            tables,
        };
        let layout = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
        let text = format!(
            "// The scores of guess. A score is the number of guesses that a win took.\n{}\n",
            ron::ser::to_string_pretty(&contents, layout)?
        );
        ensure!(
            text.len() as u64 <= SIZE_LIMIT,
            "the file would pass its limit of {} MiB; {WAY_OUT}",
            SIZE_LIMIT / MIB
        );
        Ok(files::replace(&self.path, text.as_bytes())?)
    }

    /// Locks a file beside ours, because ours is replaced by each save.
    fn lock(&self) -> Result<File> {
        let real = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        let path = real.with_added_extension("lock");
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).context("cannot create its folder")?;
        }
        let lock = File::options().create(true).append(true).open(&path);
        let lock = lock.with_context(|| format!("cannot open {}", path.display()))?;
        let start = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(TryLockError::WouldBlock) if start.elapsed() > LOCK_PATIENCE => {
                    bail!(
                        "another process has held {} for {LOCK_PATIENCE:?}",
                        path.display()
                    )
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            }
        }
    }
}
