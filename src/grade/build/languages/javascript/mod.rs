//! JavaScript, on Node.

use std::os::unix::fs::symlink;

use super::recipe::Recipe;
use crate::grade::build::error::{BuildError, Lack};
use crate::grade::build::job::Job;
use crate::grade::pattern::re;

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
    packages: &[("node", "nodejs")],
    whereabouts: &[("node", &["-p", "process.execPath"])],
    build: |job| {
        place_modules(job)?;
        job.compile()
    },
    lack: |output| {
        let name = &re!(r"Cannot find (?:module|package) '([^']+)'").captures(output)?[1];
        Some(Lack::new(format!("the Node module {name}"), None))
    },
    needs_preload: false,
    ..Recipe::PLAIN
};

/// Node looks for modules in each folder above a file, so the stand-ins are found only when
/// the student's own are not. `NODE_PATH` would not serve `import`.
fn place_modules(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    const MODULES: &str = "node_modules";
    let (copy, stand_ins) = (job.sandbox.copy(), job.sandbox.support.path().join(MODULES));
    symlink(&stand_ins, job.sandbox.root().join(MODULES))?;
    let above = job
        .folder
        .ancestors()
        .take_while(|folder| folder.starts_with(&copy));
    if let Some(own) = above
        .map(|folder| folder.join(MODULES))
        .find(|own| own.is_dir())
    {
        symlink(stand_ins, job.sandbox.make_read_only(&own)?.join(MODULES))?;
    }
    Ok(())
}
