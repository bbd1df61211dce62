//! Tells a missing library or an old Node from a student's mistake.

use crate::files::{self, MIB};
use crate::grade::build::complaint::{Complaint, Novelty};
use crate::grade::build::error::Lack;
use crate::grade::pattern::re;

/// The modules that learners use and that are always there.
const STANDARD: &[&str] = &[
    "crypto",
    "events",
    "fs",
    "os",
    "path",
    "process",
    "prompt-sync",
    "readline",
    "readline-sync",
    "util",
];

const NOVELTIES: &[Novelty] = &[
    (
        "14",
        r"(\?\.|\?\?).*\n.*\n+SyntaxError: Unexpected token '?[.?]|randomInt is not a function",
    ),
    ("16", r"module '?node:|\.(replaceAll|at) is not a function"),
    ("17", r"module:? '?(node:)?readline/promises"),
    ("20", r"\.(toSorted|toReversed|findLast) is not a function"),
    (
        "20.12",
        r"styleText is not a function|export named 'styleText'",
    ),
    (
        "20.19",
        r"Cannot use import statement outside a module|ERR_REQUIRE_ESM",
    ),
    (
        "22",
        r"\.(groupBy|withResolvers|union|intersection|difference) is not a function",
    ),
];

pub fn of(complaint: &Complaint<'_>) -> Option<Lack> {
    (complaint.newer_for("node", NOVELTIES))
        .or_else(|| of_module(complaint))
        .or_else(|| of_version(complaint))
}

/// An installed module that lacks what the program calls may be a later one than its author had.
fn of_version(complaint: &Complaint<'_>) -> Option<Lack> {
    let object = complaint.find(re!(
        r"TypeError: (\w+)[.\w]* is not a (?:function|constructor)"
    ))?;
    let code = complaint.sources.all_code();
    let mut required = re!(r#"(\w+) *= *require\(['"](\w[\w-]*)['"]\)"#).captures_iter(&code);
    let name = required.find(|found| &found[1] == object)?.get(2)?.as_str();
    let is_ours = is_installed(complaint, name) && !STANDARD.contains(&name);
    let install =
        listed_version(complaint, name).map(|version| format!("npm install -g {name}{version}"));
    is_ours.then(|| {
        Lack::new(
            format!("another version of the Node module {name}"),
            install,
        )
    })
}

fn of_module(complaint: &Complaint<'_>) -> Option<Lack> {
    let name = complaint.find(re!(
        r"Cannot find (?:module|package) '((?:@\w[\w.-]*/)?\w[\w.-]*)[/']"
    ))?;
    let is_script = complaint.sources.language.has_extension(name.as_ref());
    let listed = listed_version(complaint, name);
    if is_installed(complaint, name)
        || (listed.is_none() && (is_script || complaint.is_students(name, STANDARD)))
    {
        return None;
    }
    let install = format!("npm install -g {name}{}", listed.unwrap_or_default());
    Some(Lack::new(format!("the Node module {name}"), Some(install)))
}

fn is_installed(complaint: &Complaint<'_>, name: &str) -> bool {
    let modules = complaint.sandbox.support.path().join("node_modules");
    modules.join(name).exists()
}

/// Such as `@4`, if the hand-in's `package.json` asks for the module.
fn listed_version(complaint: &Complaint<'_>, name: &str) -> Option<String> {
    let sources = complaint.sources;
    let path = sources.file_called("package.json", &sources.files[0].path)?;
    let bytes = files::read_bytes(&complaint.sandbox.copy().join(path), MIB).ok()?;
    let package: serde_json::Value = serde_json::from_slice(&bytes).ok()?;
    let major = re!(r"^[~^]?(\d+)").captures(package["dependencies"][name].as_str()?);
    Some(
        major
            .map(|major| format!("@{}", &major[1]))
            .unwrap_or_default(),
    )
}
