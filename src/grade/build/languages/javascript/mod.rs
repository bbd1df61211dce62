//! JavaScript, on Node.

mod lack;

use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::{env, fs};

use super::recipe::Recipe;
use crate::files::MIB;
use crate::grade::build::error::BuildError;
use crate::grade::build::job::Job;

const MODULES: &str = "node_modules";

/// Node 24 maps this much for compiled code as it starts.
const CODE_RANGE: u64 = 512 * MIB;

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: &[
        (
            "node_modules/read-line.cjs",
            include_str!("modules/read-line.cjs"),
        ),
        (
            "node_modules/prompt-sync/index.js",
            include_str!("modules/prompt-sync/index.cjs"),
        ),
        (
            "node_modules/readline-sync/index.js",
            include_str!("modules/readline-sync/index.cjs"),
        ),
    ],
    conda_packages: Some(&["nodejs=24"]),
    packages: &[("node", "nodejs")],
    whereabouts: &[("node", &["-p", "process.execPath"])],
    build: |job| {
        job.sandbox.reserved_memory = CODE_RANGE;
        place_modules(job)?;
        link_installed_modules(job)?;
        job.compile()
    },
    lack: lack::of,
    needs_preload: false,
    ..Recipe::PLAIN
};

/// Node looks for modules in each folder above a file, so the stand-ins are found only when
/// the student's own are not. `NODE_PATH` would not serve `import`.
fn place_modules(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    let stand_ins = job.sandbox.support.path().join(MODULES);
    symlink(&stand_ins, job.sandbox.root().join(MODULES))?;
    let own = (job.folders_above().map(|folder| folder.join(MODULES))).find(|own| own.is_dir());
    if let Some(own) = own {
        symlink(stand_ins, job.sandbox.make_read_only(&own)?.join(MODULES))?;
    }
    Ok(())
}

/// Puts the modules of `npm install -g` and of `NODE_PATH` beside the stand-ins, or in their place.
fn link_installed_modules(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    let listed = env::var_os("NODE_PATH").unwrap_or_default();
    let global = PathBuf::from(
        job.sandbox
            .ask("npm", &["root", "-g", "--no-update-notifier"]),
    );
    let folders = env::split_paths(&listed).chain([global]);
    let folders: Vec<_> = folders.flat_map(fs::canonicalize).collect();
    job.sandbox.add_libraries(&folders);
    job.sandbox.support.make_once(MODULES, |support| {
        for module in folders.iter().flat_map(fs::read_dir).flatten().flatten() {
            let link = support.join(MODULES).join(module.file_name());
            if link.is_dir() && !link.is_symlink() {
                fs::remove_dir_all(&link)?;
            }
            if link.symlink_metadata().is_err() {
                symlink(module.path(), link)?;
            }
        }
        Ok(())
    })
}
