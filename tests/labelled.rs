//! The labelled programs in `tests/programs/SET/ASSIGNMENT/LABEL`.
//!
//! A label is `correct`, `unjudged`, or the one check that the program must lose.

#![cfg(target_os = "linux")]

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::marks::Marks;
use common::{Scratch, json, repo, require};

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

fn each_gets_its_label(assignment: &str) {
    ["cc", "c++", "python3", "javac", "node", "rustc", "bash"]
        .into_iter()
        .for_each(require);
    let sets = ["blind", "held-out"].map(|set| repo("tests/programs").join(set).join(assignment));
    let labels = sets.iter().flat_map(|set| entries(set));
    let programs: Vec<_> = labels.flat_map(|label| entries(&label)).collect();
    let scratch = Scratch::new();
    let mut grade = scratch.guess(&format!("grade --json --assignment {assignment}"));
    let report = json(
        grade
            .args(&programs)
            .timeout(std::time::Duration::from_secs(3600)),
    );
    let all = report["submissions"].as_array().unwrap();
    assert!(all.len() == programs.len() && all.len() > 10);

    let mut wrong = String::new();
    for (program, marks) in programs.iter().zip(all.iter().cloned().map(Marks)) {
        let label = program
            .parent()
            .unwrap()
            .file_name()
            .unwrap()
            .to_str()
            .unwrap();
        let right = match label {
            "correct" => marks.are_full(),
            "unjudged" => marks.ids("fail").is_empty() && marks.0["needs_review"] == true,
            check => marks.ids("fail") == [check],
        };
        if !right {
            wrong += &format!("{label}/{marks}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn csc100() {
    each_gets_its_label("csc100");
}

#[test]
fn range() {
    each_gets_its_label("range");
}

#[test]
fn classic() {
    each_gets_its_label("classic");
}

#[test]
fn free() {
    each_gets_its_label("free");
}
