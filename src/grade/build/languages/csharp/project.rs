//! What a build needs to know of the `.csproj`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::{self, MIB};
use crate::grade::build::job::Job;
use crate::grade::build::sources::decode;
use crate::grade::pattern::re;

const IMPLICIT_USINGS: [&str; 7] = [
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Net.Http",
    "System.Threading",
    "System.Threading.Tasks",
];

/// Empty if none was handed in.
#[derive(Default)]
pub struct Project {
    folder: PathBuf,
    text: String,
}

impl Project {
    pub fn find(job: &Job<'_, '_>) -> Option<Self> {
        let entries = job.folders_above().flat_map(fs::read_dir).flatten();
        let mut paths = entries.flatten().map(|entry| entry.path());
        let path = paths.find(|path| path.extension().is_some_and(|end| end == "csproj"))?;
        Some(Self {
            folder: path.parent()?.strip_prefix(job.sandbox.copy()).ok()?.into(),
            text: decode::text(&files::read_bytes(&path, MIB).ok()?),
        })
    }

    /// Each project of a solution has its `AssemblyInfo.cs`, and they would clash.
    pub fn needs(&self, source: &Path) -> bool {
        (source.starts_with(&self.folder) || self.text.contains("<ProjectReference"))
            && !source.ends_with("AssemblyInfo.cs")
    }

    /// The `global using` lines that `dotnet build` would write.
    pub fn usings(&self) -> String {
        let is_enabled = re!(r"(?i)^$|<ImplicitUsings>\s*(enable|true)").is_match(&self.text);
        let implicit = IMPLICIT_USINGS.iter().filter(|_| is_enabled);
        let own = re!(r#"<Using Include="([\w.]+)"( Static="[tT]rue")?\s*/>"#)
            .captures_iter(&self.text)
            .map(|found| format!("{}{}", found.get(2).map_or("", |_| "static "), &found[1]));
        let names = implicit.map(|&name| name.into()).chain(own);
        names
            .map(|name| format!("global using {name};\n"))
            .collect()
    }

    /// The major version of .NET that it is written for.
    pub fn target(&self) -> Option<u32> {
        let found = re!(r"<TargetFrameworks?>net(\d+)\.").captures(&self.text)?;
        found[1].parse().ok()
    }
}
