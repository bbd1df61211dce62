//! What the autograder installs for the languages of a course.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use crate::chance::Shims;
use crate::grade;

/// The text of `packages.txt`: conda-forge's packages, one a line.
pub fn packages(languages: &[String]) -> Result<String> {
    let known = BTreeMap::from_iter(grade::installable());
    let for_shims = Shims::NEED_COMPILER.then_some("c");
    let mut packages = BTreeSet::<&str>::new();
    for name in languages.iter().map(|name| name.trim()).chain(for_shims) {
        packages.extend(*known.get(&name.to_lowercase()).with_context(|| {
            let names = Vec::from_iter(known.keys().map(String::as_str)).join(", ");
            format!("the autograder cannot install {name:?}; --language takes {names}")
        })?);
    }
    Ok(packages.iter().map(|name| format!("{name}\n")).collect())
}
