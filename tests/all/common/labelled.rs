//! The labelled programs, and the rubrics that they are graded by.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Scratch, repo, stdout};

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    entries.sort();
    entries
}

pub fn programs(rubric: &str) -> Vec<PathBuf> {
    let labels = entries(&repo("tests/programs/labelled").join(rubric));
    labels.iter().flat_map(|label| entries(label)).collect()
}

pub fn label(program: &Path) -> &str {
    program
        .parent()
        .unwrap()
        .file_name()
        .unwrap()
        .to_str()
        .unwrap()
}

pub fn rubric_text(rubric: &str) -> String {
    match rubric {
        "level" => fs::read_to_string(repo("docs/level-game.ron")).unwrap(),
        _ => stdout(&mut Scratch::new().guess(&format!("rubric {rubric}"))),
    }
}
