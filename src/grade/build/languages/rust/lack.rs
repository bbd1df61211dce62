//! Tells a missing crate or an old compiler from a student's mistake.

use super::installed;
use super::manifest::{Manifest, crate_name};
use crate::grade::build::complaint::{Complaint, is_slip_for};
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

/// What a path starts with when a `use` is wrong, and no crate is missing.
const STANDARD: &[&str] = &["std", "rand", "cmp", "fs", "io", "process", "thread"];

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
        || complaint.output.contains("use of unstable library feature");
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

/// An error about the stand-in's own items is ours, unless the real crate would give it too: a name is misspelt,
/// the trait is not imported, a generator is not `mut`, or a call has another version's arguments.
fn of_rand(complaint: &Complaint<'_>) -> Option<Lack> {
    let first = complaint.output.split("\nerror").next()?;
    let is_about_it = re!(
        r"`rand::|`(rand|distr|distributions|rngs|seq)`|\brand\.rs\b|`[&\w :]*(Generator|Rng|Uniform|Random|Sample\w+)\b|named `(choose|partial_shuffle)"
    );
    let is_misused = re!(r"E0061|E0596|E0308|trait is in scope|but not in scope|is not in scope");
    let missing =
        re!(r"imports? `rand::(?:\w+::)*(\w+)`|(?:find (?:\w+ )?|named )`(\w+)`").captures(first);
    let name = missing
        .as_ref()
        .and_then(|found| found.get(1).or(found.get(2)));
    let mut ours = re!(r"\w+").find_iter(include_str!("rand.rs"));
    let is_slip =
        name.is_some_and(|name| ours.any(|word| is_slip_for(name.as_str(), word.as_str())));
    (is_about_it.is_match(first) && !is_misused.is_match(first) && !is_slip)
        .then(|| Lack::for_good("a rare part of the crate rand".into()))
}
