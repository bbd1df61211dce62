//! Tells a missing crate or an old compiler from a student's mistake.

use super::installed;
use super::manifest::{Manifest, crate_name};
use crate::grade::build::complaint::{Complaint, Novelty, is_slip_for};
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

/// What a path starts with when a `use` is wrong, and no crate is missing.
const STANDARD: &[&str] = &["std", "rand", "cmp", "fs", "io", "process", "thread"];

const NOVELTIES: &[Novelty] = &[
    ("1.80", r"`Lazy(Lock|Cell)`"),
    ("1.82", r"`is_none_or`"),
    ("1.87", r"`(is_multiple_of|midpoint)`"),
    ("1.88", r"expressions in this position are unstable"),
];

pub fn of(complaint: &Complaint<'_>) -> Option<Lack> {
    // A panic is the program's own.
    complaint.find(re!(r"(?m)^(error)"))?;
    let manifest = Manifest::above(&complaint.sources.files[0].path, &complaint.sandbox.copy());
    (of_crate(complaint, manifest.as_ref()))
        .or_else(|| of_compiler(complaint, manifest.as_ref()))
        .or_else(|| of_rand(complaint))
}

fn of_compiler(complaint: &Complaint<'_>, manifest: Option<&Manifest>) -> Option<Lack> {
    let says = |key| manifest?.get("package", key);
    let by_edition = (says("edition") == Some("2024")).then_some("1.85");
    let mut needed = [says("rust-version"), by_edition].into_iter().flatten();
    let is_old = needed.any(|version| complaint.is_older("rustc", version))
        || complaint.output.contains("use of unstable library feature")
        || complaint.newer_for("rustc", NOVELTIES).is_some();
    is_old.then(|| Lack::new(complaint.newer("rustc").what, Some("rustup update".into())))
}

fn of_crate(complaint: &Complaint<'_>, manifest: Option<&Manifest>) -> Option<Lack> {
    let unknown = re!(
        r"(?:unlinked crate|undeclared crate or module|missing crate|can't find crate for|unresolved import|found crate) `(\w+)`"
    );
    let code = complaint.sources.all_code();
    let imports = re!(r"\b(?:use|extern crate)\s+(\w+)").captures_iter(&code);
    let imports: Vec<_> = imports.map(|found| found[1].to_owned()).collect();
    unknown.captures_iter(complaint.output).find_map(|found| {
        let name = &found[1];
        let mut dependencies = manifest.into_iter().flat_map(Manifest::dependencies);
        let listed = dependencies.find(|it| crate_name(it.name) == name);
        let is_crate = match manifest {
            Some(_) => listed.as_ref().is_some_and(|it| it.path.is_none()),
            None => {
                imports.iter().any(|import| import == name)
                    && name.starts_with(char::is_lowercase)
                    && !complaint.is_students(name, STANDARD)
            }
        };
        let install = installed::command(name, listed.as_ref());
        (is_crate && name != "rand").then(|| Lack::new(format!("the crate {name}"), Some(install)))
    })
}

/// A name that the stand-in has, or nearly has, was misused or misspelt.
fn of_rand(complaint: &Complaint<'_>) -> Option<Lack> {
    let name = complaint.find(re!(
        r"unresolved imports? `rand::(?:\w+::)*(\w+)`|find (?:\w+ )?`(\w+)` in (?:crate |module )?`(?:rand|distr|distributions|rngs|seq)\b|named `(\w+)` found for [\w ]+ `[&\w :]*(?:Generator|Rng|Uniform)\b|named `((?:choose|partial_shuffle)\w*)`"
    ))?;
    let mut ours = re!(r"\w+").find_iter(include_str!("rand.rs"));
    (!ours.any(|word| is_slip_for(name, word.as_str())))
        .then(|| Lack::for_good("a rare part of the crate rand".into()))
}
