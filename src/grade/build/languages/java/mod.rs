//! Java. The JVM is out of the preloaded library's reach, so the source is led through our classes.

mod lack;
mod names;
mod redirect;

use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::{env, fs, io};

use super::recipe::Recipe;
use crate::cache::Cached;
use crate::grade::build::error::{BuildError, Lack};
use crate::grade::build::job::Job;
use crate::grade::build::sources::Source;

const SHIMS: &[(&str, &str)] = &[
    ("java/Generator.java", include_str!("Generator.java")),
    ("java/Ledger.java", include_str!("Ledger.java")),
    ("java/Time.java", include_str!("Time.java")),
];

/// The shims' classes and, from Java 13, an archive of those that `javac` itself loads.
const COMPILED: Cached = Cached {
    name: "java",
    files: SHIMS,
    tool: "javac",
    arguments: &["-J-Xmx256m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
        -J-XX:+IgnoreUnrecognizedVMOptions -J-XX:ArchiveClassesAtExit=javac.jsa \
        -d . Generator.java Ledger.java Time.java"],
};

pub const RECIPE: Recipe = Recipe {
    description: include_str!("language.ron"),
    files: SHIMS,
    conda_packages: Some(&["openjdk=25"]),
    packages: &[
        ("javac", "default-jdk-headless"),
        ("java", "default-jdk-headless"),
    ],
    build,
    lack: lack::of,
    needs_preload: false,
    ..Recipe::PLAIN
};

fn build(job: &mut Job<'_, '_>) -> Result<(), BuildError> {
    let class = names::main_class(&job.sources.files[0]);
    job.fill("{class}", &class);
    set_class_path(job);
    let sources = with_other_mains(job)?;
    let code: String = sources.iter().map(|source| &*source.code).collect();
    save(job, &sources, |text| redirect::to_shims(text, &code))?;
    add_shims(job)?;
    let mut compiled = job.compile();
    if let Err(BuildError::Lacks(Lack { message, .. }) | BuildError::DoesNotCompile(message)) =
        &compiled
        && message.contains("--enable-preview")
    {
        enable_preview(job);
        compiled = job.compile();
    }
    if matches!(compiled, Ok(()) | Err(BuildError::Trouble(_))) {
        return compiled;
    }
    // An error must be shown in the student's own text. If there is none, the fault was ours.
    save(job, &sources, str::to_owned)?;
    job.do_without_stand_ins();
    job.compile()
}

fn add_shims(job: &mut Job<'_, '_>) -> io::Result<()> {
    let Some(cache) = job.cached(&COMPILED) else {
        let support = job.sandbox.support.path();
        job.files
            .extend(SHIMS.iter().map(|(name, _)| support.join(name)));
        return Ok(());
    };
    let archive = cache.join("javac.jsa");
    if archive.exists() {
        let flag = format!("-J-XX:SharedArchiveFile={}", archive.display());
        // The JVM would warn, among the student's errors, of an archive that it cannot use.
        job.add_arguments(&[&flag, "-J-Xlog:disable"]);
    }
    symlink(
        cache.join("guess_shim"),
        job.sandbox.out().join("guess_shim"),
    )
}

/// The sources, and the classes that they use which have a `main` of their own.
fn with_other_mains(job: &Job<'_, '_>) -> io::Result<Vec<Source>> {
    let (sources, mut all) = (job.sources, job.sources.files.clone());
    // A module would not see the class path.
    all.retain(|source| !source.path.ends_with("module-info.java"));
    let mut next = 0;
    while let Some(user) = all.get(next).cloned() {
        for class in names::used_classes(&user) {
            let file = format!("{class}.java");
            let path = sources.file_called(&file, &user.path);
            if let Some(path) = path.filter(|path| path.ends_with(&file))
                && !all.iter().any(|source| names::declares(source, &class))
                && !all.iter().any(|source| source.path == path)
            {
                let text = fs::read_to_string(job.sandbox.copy().join(path))?;
                let (path, code) = (path.into(), sources.language.without_comments(&text));
                all.push(Source {
                    name: file.clone().into(),
                    path,
                    text,
                    code,
                });
            }
        }
        next += 1;
    }
    Ok(all)
}

fn save(
    job: &mut Job<'_, '_>,
    sources: &[Source],
    mend: impl Fn(&str) -> String,
) -> io::Result<()> {
    job.files.clear();
    for source in sources {
        let path = job.sandbox.copy().join(names::proper_path(source));
        fs::write(&path, mend(&source.text))?;
        job.files.push(path);
    }
    Ok(())
}

/// The classes, the folder that holds the resources, the hand-in's jars and the teacher's.
fn set_class_path(job: &mut Job<'_, '_>) {
    let listed = env::var_os("CLASSPATH").unwrap_or_default();
    let (mut installed, mut readable) = (Vec::new(), Vec::<PathBuf>::new());
    // The current folder is the teacher's, and holds no library.
    for entry in env::split_paths(&listed).filter(|entry| entry.file_name().is_some()) {
        let entry = std::path::absolute(&entry).unwrap_or(entry);
        let folder = entry.parent().filter(|_| entry.ends_with("*"));
        readable.push(folder.unwrap_or(&entry).into());
        installed.push(entry);
    }
    job.sandbox.add_libraries(&readable);
    job.sandbox.libraries.extend(lack::packaged_jars());
    let names = job.sources.names.iter();
    let jars = names.filter(|name| name.extension().is_some_and(|end| end == "jar"));
    let jars = jars.map(|jar| job.sandbox.copy().join(jar));
    let libraries = jars.chain(installed).chain(lack::packaged_jars());
    let libraries: String = libraries
        .map(|path| format!(":{}", path.display()))
        .collect();
    job.sandbox.set_variable(
        "CLASSPATH",
        format!("{}{libraries}", job.sandbox.out().display()),
    );
    if let Some(at) = job.run.iter().position(|word| word == "-cp")
        && let Some(path) = job.run.get_mut(at + 1)
    {
        *path += &format!("{libraries}:.");
    }
}

/// Courses use a feature as soon as a release has it on trial.
fn enable_preview(job: &mut Job<'_, '_>) {
    let version = job.complaint("").version("javac");
    let release = version.split('.').next().unwrap_or_default();
    job.add_arguments(&["--enable-preview", "-source", release]);
    job.run.insert(1, "--enable-preview".into());
}
