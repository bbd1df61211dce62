//! Java. The JVM is out of the preloaded library's reach, so the source is led through our classes.

mod names;
mod redirect;

use super::recipe::Recipe;
use crate::grade::build::error::{BuildError, Lack};
use crate::grade::build::job::Job;
use crate::grade::pattern::re;

const SHIMS: &[(&str, &str)] = &[
    ("java/Generator.java", include_str!("Generator.java")),
    ("java/Ledger.java", include_str!("Ledger.java")),
    ("java/Time.java", include_str!("Time.java")),
];

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: SHIMS,
    packages: &[
        ("javac", "default-jdk-headless"),
        ("java", "default-jdk-headless"),
    ],
    build,
    lack: |output| {
        let what = match re!(r"package ([\w.]+) does not exist").captures(output) {
            Some(found) => format!("the Java package {}", &found[1]),
            None if output.contains("initialization of VM") => "a JVM that starts".into(),
            None => return None,
        };
        Some(Lack::new(what, None))
    },
    needs_preload: false,
    ..Recipe::PLAIN
};

fn build(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    let class = names::main_class(&job.sources.files[0]);
    for word in job.run.iter_mut().filter(|word| *word == "{class}") {
        word.clone_from(&class);
    }
    let code = job.sources.all_code();
    job.mend(|source| {
        Some((
            names::proper_path(source),
            redirect::to_shims(&source.text, &code),
        ))
    })?;
    let support = job.sandbox.support.path();
    job.files
        .extend(SHIMS.iter().map(|(name, _)| support.join(name)));
    if job.compile().is_ok() {
        return Ok(());
    }
    // An error must be shown in the student's own text. If there is none, the fault was ours.
    job.mend(|source| Some((names::proper_path(source), source.text.clone())))?;
    job.shim_trouble = Some(
        "its random numbers and clock could not be fixed, because it does not compile with \
         guess's stand-ins for them"
            .into(),
    );
    job.compile()
}
