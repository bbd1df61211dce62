//! Small classes to grade, and ways to read the reports.

use std::collections::HashMap;
use std::fs;
use std::io::{Cursor, Write};

use assert_cmd::assert::Assert;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::common::{Scratch, repo, require};

/// It earns all 4 points of the quick rubric.
pub const RIGHT: &str = include_str!("../fixtures/class/game.c");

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
