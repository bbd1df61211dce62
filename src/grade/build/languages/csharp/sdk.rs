//! The newest .NET SDK. Its compiler is called directly, which is much quicker than `dotnet build`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::grade::build::error::{BuildError, Lack};
use crate::grade::build::job::Job;
use crate::grade::pattern::re;

/// The first whose compiler takes our shims.
const OLDEST: u32 = 8;

/// Points the job's commands at the SDK. Returns its major version.
pub fn prepare(job: &mut Job<'_, '_>) -> Result<u32, BuildError> {
    let listed = job.sandbox.ask("dotnet", &["--list-sdks"]);
    let newest = re!(r"((\d+)\.\S+) \[(.*)/sdk\]")
        .captures_iter(&listed)
        .last();
    let newest = newest.ok_or_else(|| lack(OLDEST, None))?;
    let major = newest[2].parse().unwrap_or(0);
    if major < OLDEST {
        return Err(lack(OLDEST, Some(major)));
    }
    let root = PathBuf::from(&newest[3]);
    let libraries = libraries(&root, major).ok_or_else(|| lack(major, None))?;

    let hidden = ["System.Runtime.dll", "System.Security.Cryptography.dll"];
    job.add_arguments(&hidden.map(|name| format!("-r:real={}", libraries.join(name).display())));
    for entry in fs::read_dir(libraries)? {
        let path = entry?.path();
        if path.extension().is_some_and(|end| end == "dll") {
            job.add_arguments(&[format!("-r:{}", path.display())]);
        }
    }
    job.fill("{dotnet}", &format!("{}/dotnet", &newest[3]));
    let compiler = format!("{}/sdk/{}/Roslyn/bincore/csc.dll", &newest[3], &newest[1]);
    job.fill("{csc}", &compiler);
    job.sandbox.add_readable(&[root]);

    let settings = include_str!("runtimeconfig.json").replace("{version}", &format!("{major}.0.0"));
    fs::write(job.sandbox.out().join("game.runtimeconfig.json"), settings)?;
    Ok(major)
}

pub fn lack(needed: u32, installed: Option<u32>) -> BuildError {
    let instead = installed.map(|installed| format!(" in place of {installed}"));
    let what = format!("the SDK of .NET {needed}{}", instead.unwrap_or_default());
    let install = format!("apt install dotnet-sdk-{needed}.0");
    BuildError::Lacks(Lack::new(what, Some(install)))
}

/// The folder of the assemblies that programs are compiled against.
fn libraries(root: &Path, major: u32) -> Option<PathBuf> {
    let packs = fs::read_dir(root.join("packs/Microsoft.NETCore.App.Ref")).ok()?;
    let folders = packs
        .flatten()
        .map(|pack| pack.path().join(format!("ref/net{major}.0")));
    folders.filter(|folder| folder.is_dir()).max()
}
