//! Imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::common::repo;
use regex::Regex;

/// The file of the module that a path leads into. A name that a `mod.rs` only hands on leads to that.
fn resolve<'a>(
    mut folder: PathBuf,
    mut file: PathBuf,
    names: impl Iterator<Item = &'a str>,
) -> PathBuf {
    for name in names {
        folder = if name == "super" {
            folder.parent().unwrap().into()
        } else {
            folder.join(name)
        };
        match [folder.with_extension("rs"), folder.join("mod.rs")]
            .into_iter()
            .find(|path| path.exists())
        {
            Some(found) => file = found,
            None => break,
        }
    }
    file
}

fn imports(file: &Path) -> BTreeSet<PathBuf> {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let own = if file.ends_with("mod.rs") {
        file.parent().unwrap().into()
    } else {
        file.with_extension("")
    };
    let path = Regex::new(r"\b(crate|super|pub use)(?:::| )((?:\w+::)*)(\{[^;]*|\w+)").unwrap();
    let mut found = BTreeSet::new();
    for import in path.captures_iter(code) {
        let (folder, start) = match &import[1] {
            "crate" => (repo("src"), ""),
            "super" => (own.clone(), "super"),
            _ => (own.clone(), ""),
        };
        for last in import[3]
            .split(['{', '}', ','])
            .map(str::trim)
            .filter(|last| !last.is_empty())
        {
            let names = [start]
                .into_iter()
                .chain(import[2].split("::"))
                .chain(last.split("::"));
            found.insert(resolve(
                folder.clone(),
                file.into(),
                names.filter(|name| !name.is_empty()),
            ));
        }
    }
    found.remove(file);
    found
}

#[test]
fn no_file_of_the_grader_imports_itself_by_way_of_others() {
    let files = ["src/grade", "src/chance"]
        .into_iter()
        .flat_map(|folder| walkdir::WalkDir::new(repo(folder)));
    let files = files
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|end| end == "rs"));
    let is_test = |path: &PathBuf| {
        path.iter()
            .rev()
            .take(2)
            .any(|part| part == "tests" || part == "tests.rs")
    };
    let mut graph: BTreeMap<_, _> = files
        .filter(|path| !is_test(path))
        .map(|file| (file.clone(), imports(&file)))
        .collect();
    assert!(graph[&repo("src/grade/score.rs")].contains(&repo("src/grade/marks.rs")));
    // What is left, once each file that imports nothing of the rest has been taken away, holds a circle.
    while let Some(leaf) = graph
        .iter()
        .find(|(_, imports)| imports.iter().all(|import| !graph.contains_key(import)))
    {
        graph.remove(&leaf.0.clone());
    }
    let inner = graph.iter().map(|(file, imports)| {
        (
            file,
            Vec::from_iter(imports.iter().filter(|import| graph.contains_key(*import))),
        )
    });
    assert!(graph.is_empty(), "{:#?}", Vec::from_iter(inner));
}

#[test]
fn judging_imports_nothing_that_runs_a_program_and_playing_nothing_that_judges() {
    let runs = ["build", "launch"];
    let judges = ["fit", "judge", "score.rs", "marks.rs"];
    for (users, used) in [(&judges[..], &runs[..]), (&runs[..], &judges[..])] {
        let files = users
            .iter()
            .flat_map(|user| walkdir::WalkDir::new(repo("src/grade").join(user)));
        for file in files
            .map(|entry| entry.unwrap().into_path())
            .filter(|path| path.extension().is_some_and(|end| end == "rs"))
        {
            let is_used = |import: &PathBuf| {
                used.iter()
                    .any(|used| import.starts_with(repo("src/grade").join(used)))
            };
            assert_eq!(
                imports(&file).into_iter().find(is_used),
                None,
                "{}",
                file.display()
            );
        }
    }
}
