//! The program's `go.mod`, which is written if none was handed in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::grade::build::job::Job;
use crate::grade::build::sources::decode;
use crate::grade::pattern::re;

/// The last version in which `rand.Seed` has an effect.
const LAST_TO_SEED: u32 = 23;

pub struct Module {
    pub folder: PathBuf,
    pub text: String,
}

impl Module {
    /// Also lowers its `go` line to the minor version that is `installed`, since the line names
    /// the student's toolchain far more often than what the code needs.
    pub fn prepare(job: &Job<'_, '_>, installed: u32) -> io::Result<Self> {
        let module = match job
            .folders_above()
            .find(|folder| folder.join("go.mod").is_file())
        {
            Some(folder) => Self {
                text: decode::text(&fs::read(folder.join("go.mod"))?),
                folder: folder.into(),
            },
            None => Self::infer(job, installed),
        };
        let mut text = re!(r"(?m)^toolchain .*")
            .replace(&module.text, "")
            .into_owned();
        if module.version().is_some_and(|version| version >= installed) {
            let line = format!("go 1.{installed}");
            text = re!(r"(?m)^go .*").replace(&text, line).into_owned();
        }
        fs::write(module.folder.join("go.mod"), text)?;
        Ok(module)
    }

    /// An import that ends in one of the hand-in's folders begins with the module's name.
    fn infer(job: &Job<'_, '_>, installed: u32) -> Self {
        let code = job.sources.all_code();
        let imports = re!(r#"(?m)^\s*(?:import\s*\(?\s*)?(?:[\w.]+ )?"([\w.~/-]+)"\s*\)?$"#);
        let paths: Vec<_> = imports
            .captures_iter(&code)
            .filter_map(|found| found.get(1))
            .collect();
        let name_in = |folder: &Path| {
            paths.iter().map(|path| path.as_str()).find_map(|path| {
                let mut splits = path
                    .match_indices('/')
                    .map(|(at, _)| (&path[..at], &path[at + 1..]));
                let is_own = |rest| {
                    job.files
                        .iter()
                        .any(|file| file.parent() == Some(&folder.join(rest)))
                };
                splits.find_map(|(name, rest)| is_own(rest).then_some(name))
            })
        };
        let found = job
            .folders_above()
            .find_map(|folder| Some((folder, name_in(folder)?)));
        let (folder, name) = found.unwrap_or((&job.folder, "game"));
        // Nothing tells which Go the student had, so a seed is taken to be meant.
        let version = match code.contains("rand.Seed(") {
            true => installed.min(LAST_TO_SEED),
            false => installed,
        };
        Self {
            folder: folder.into(),
            text: format!("module {name}\ngo 1.{version}\n"),
        }
    }

    /// The minor version on its `go` line.
    pub fn version(&self) -> Option<u32> {
        re!(r"(?m)^go\s+1\.(\d+)").captures(&self.text)?[1]
            .parse()
            .ok()
    }
}
