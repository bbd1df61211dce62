//! Small classes to grade, and ways to read the reports.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use assert_cmd::assert::Assert;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::common::{Scratch, repo, require};

/// It earns all 4 points of the quick rubric.
pub const RIGHT: &str = include_str!("../../fixtures/class/game.c");

/// It earns 1 point.
pub fn backwards() -> String {
    let swapped = RIGHT.replace("(guess < secret)", "(secret < guess)");
    swapped.replace("(guess > secret)", "(secret > guess)")
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(repo("tests/fixtures/class").join(name)).unwrap()
}

/// A scratch folder with the quick rubric in it.
pub fn course() -> Scratch {
    require("cc");
    let scratch = Scratch::new();
    scratch.write("rubric.ron", fixture("rubric.ron"));
    scratch
}

/// A scratch folder whose `out` is as if a class had been graded.
pub fn graded() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("out/results.json", fixture("version-1/results.json"));
    scratch
}

pub fn grade(scratch: &Scratch, args: &str) -> Assert {
    let args = format!("grade --rubric rubric.ron --out out {args}");
    scratch.guess(&args).assert()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    zip_with_links(files, &[])
}

pub fn zip_with_links(files: &[(&str, &[u8])], links: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for (name, contents) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(contents).unwrap();
    }
    for (name, target) in links {
        zip.add_symlink(name, target, options).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn cells(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).delimiter(delimiter);
    let records = reader.from_reader(text.as_bytes()).into_deserialize();
    records.map(Result::unwrap).collect()
}

/// Each row of `grades.csv`, as these of its columns joined by `|`.
pub fn grades(scratch: &Scratch, columns: &str) -> Vec<String> {
    let text = scratch.read("out/grades.csv");
    let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize();
    let chosen = |row: HashMap<String, String>| {
        let cells: Vec<_> = columns.split(' ').map(|name| row[name].as_str()).collect();
        cells.join("|")
    };
    rows.map(Result::unwrap).map(chosen).collect()
}

/// Asserts that this student waits for review, for a reason with these words.
#[track_caller]
pub fn assert_waits(scratch: &Scratch, student: &str, words: &str) {
    let rows = grades(scratch, "student mark status note");
    let start = format!("{student}||review|");
    let fits = |row: &String| row.starts_with(&start) && row[start.len()..].contains(words);
    assert!(rows.iter().any(fits), "{student}, {words}: {rows:#?}");
}

/// Copies a folder of the fixtures into the scratch folder.
pub fn copy_fixture(scratch: &Scratch, folder: &str, to: &str) {
    let folder = repo("tests/fixtures/class").join(folder);
    let entries = WalkDir::new(&folder).into_iter().map(Result::unwrap);
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let name = file.path().strip_prefix(&folder).unwrap();
        scratch.write(
            &format!("{to}/{}", name.display()),
            fs::read(file.path()).unwrap(),
        );
    }
}

/// All that is in `out`. A folder has no contents.
pub fn contents(scratch: &Scratch) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let entries = WalkDir::new(scratch.path("out")).into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.map(|at| (at.clone(), fs::read(at).ok())).collect()
}

/// Fills in a gradebook of these contents.
pub fn fill(scratch: &Scratch, export: impl AsRef<[u8]>, flags: &[&str]) -> Assert {
    scratch.write("export.csv", export);
    let mut report = scratch.guess("report out --gradebook export.csv");
    report.args(flags).assert()
}

/// Adds rows to `decisions.csv`.
pub fn decide(scratch: &Scratch, rows: &str) {
    scratch.write(
        "out/decisions.csv",
        scratch.read("out/decisions.csv") + rows,
    );
}

/// The files of `feedback.zip`, by name.
pub fn returned(scratch: &Scratch) -> BTreeMap<String, String> {
    let file = fs::File::open(scratch.path("out/feedback.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        (
            file.name().unwrap().into_owned(),
            std::io::read_to_string(file).unwrap(),
        )
    };
    (0..grades(scratch, "student").len()).map(entry).collect()
}
