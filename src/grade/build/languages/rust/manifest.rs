//! What a `Cargo.toml` says that matters to us.

use std::path::{Path, PathBuf};

use toml::{Table, Value};

use crate::files::{self, MIB};
use crate::grade::pattern::re;

pub struct Manifest {
    pub folder: PathBuf,
    table: Table,
}

pub struct Dependency<'a> {
    /// As Cargo spells it.
    pub name: &'a str,
    pub version: Option<&'a str>,
    pub path: Option<&'a str>,
    pub features: Vec<&'a str>,
}

impl Manifest {
    /// That of the package which holds `file`, within the folder `copy`.
    pub fn above(file: &Path, copy: &Path) -> Option<Self> {
        let file = copy.join(file);
        let mut folders = file.ancestors().take_while(|path| path.starts_with(copy));
        folders.find_map(Self::within)
    }

    pub fn within(folder: &Path) -> Option<Self> {
        let text = files::read_text(&folder.join("Cargo.toml"), MIB).ok()?;
        Some(Self {
            folder: folder.into(),
            table: text.parse().ok()?,
        })
    }

    pub fn get(&self, section: &str, key: &str) -> Option<&str> {
        self.table.get(section)?.get(key)?.as_str()
    }

    /// The name and root of the library target.
    pub fn library(&self) -> Option<(String, PathBuf)> {
        let name = self.get("lib", "name").or(self.get("package", "name"))?;
        let root = self
            .folder
            .join(self.get("lib", "path").unwrap_or("src/lib.rs"));
        root.is_file().then(|| (crate_name(name), root))
    }

    pub fn dependencies(&self) -> impl Iterator<Item = Dependency<'_>> {
        let listed = self.table.get("dependencies").and_then(Value::as_table);
        listed.into_iter().flatten().map(|(name, value)| {
            let text = |key| value.get(key).and_then(Value::as_str);
            let features = value.get("features").and_then(Value::as_array);
            Dependency {
                name,
                version: value.as_str().or(text("version")),
                path: text("path"),
                features: features
                    .into_iter()
                    .flatten()
                    .filter_map(Value::as_str)
                    .collect(),
            }
        })
    }

    /// The 8 of `rand = "0.8.5"`.
    pub fn rand_version(&self) -> Option<u32> {
        let version = self.dependencies().find(|it| it.name == "rand")?.version?;
        re!(r"^[\^~= ]*0\.(\d+)").captures(version)?[1].parse().ok()
    }
}

/// As the source spells it.
pub fn crate_name(package: &str) -> String {
    re!(r"\W").replace_all(package, "_").into()
}
