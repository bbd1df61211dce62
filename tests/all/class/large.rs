//! Bad neighbours, and a class of full size.

use std::collections::HashMap;
use std::path::PathBuf;

use serde_json::Value;
use walkdir::WalkDir;

use crate::class::support::{RIGHT, course, fixture, grade, grades};
use crate::common::{Scratch, json, repo};

const TROUBLE: [(&str, &str); 4] = [
    ("broken.c", "int main(void) { return }"),
    (
        "flooder.c",
        "#include <stdio.h>\nint main(void) { for (;;) puts(\"Guess: \"); }",
    ),
    (
        "hog.c",
        "#include <stdlib.h>\n#include <string.h>\n\
         int main(void) { for (;;) memset(malloc(1 << 20), 1, 1 << 20); }",
    ),
    ("loop.c", "int main(void) { for (;;); }"),
];

fn add_trouble(scratch: &Scratch) {
    for (name, source) in TROUBLE {
        scratch.write(&format!("class/{name}"), source);
    }
}

#[test]
fn a_bad_submission_never_stops_the_rest() {
    let scratch = course();
    let brief = "limits: (processor_seconds: 1, memory_mib: 64), points";
    scratch.write("rubric.ron", fixture("rubric.ron").replace("points", brief));
    add_trouble(&scratch);
    scratch.write("class/right.c", RIGHT);
    grade(&scratch, "--class class --jobs 2").success();
    let rows = grades(&scratch, "student runs");
    let expected = TROUBLE.map(|(name, _)| format!("{name}|fail"));
    assert_eq!(rows[..4], expected);
    assert_eq!(grades(&scratch, "student mark")[4], "right.c|4");
}

#[test]
#[ignore = "takes minutes; GUESS_CLASS_SIZE sets the size, 300 by default"]
fn everyone_in_a_large_class_gets_the_marks_that_they_get_alone() {
    let size = std::env::var("GUESS_CLASS_SIZE").map_or(300, |size| size.parse().unwrap());
    let programs = WalkDir::new(repo("tests/programs/labelled/csc100")).sort_by_file_name();
    let programs = programs.min_depth(2).max_depth(2).into_iter();
    let programs: Vec<PathBuf> = programs.map(|entry| entry.unwrap().into_path()).collect();

    let scratch = Scratch::new();
    add_trouble(&scratch);
    for (number, program) in (TROUBLE.len()..size).zip(programs.iter().cycle()) {
        let files = WalkDir::new(program).into_iter().map(Result::unwrap);
        for file in files.filter(|entry| entry.file_type().is_file()) {
            let name = format!("class/student-{number:03}/{}", file.file_name().display());
            scratch.write(&name, std::fs::read(file.path()).unwrap());
        }
    }

    let mut command = scratch.guess("grade --assignment csc100 --class class --out out --json");
    let class = json(command.timeout(std::time::Duration::from_secs(4 * 3600)));
    assert_eq!(grades(&scratch, "student").len(), size);
    // A grader that judged nobody would agree with itself too.
    assert!(grades(&scratch, "percent").contains(&"100".into()));
    let summary = |marks: &Value| {
        let checks = marks["checks"].as_array().unwrap().iter();
        let verdicts = checks.map(|check| format!("{} {}", check["id"], check["verdict"]));
        let totals = ["score", "max_score", "needs_review"].map(|key| marks[key].to_string());
        (totals, verdicts.collect::<Vec<_>>())
    };
    // Students who handed in the same program need it graded alone only once.
    let mut alone = HashMap::new();
    for marks in class["submissions"].as_array().unwrap() {
        let name = marks["name"].as_str().unwrap();
        let number = name
            .strip_prefix("student-")
            .map(|number| number.parse::<usize>().unwrap());
        let program = number.map(|number| number % programs.len()).ok_or(name);
        let expected = alone.entry(program).or_insert_with(|| {
            let args = format!("grade --assignment csc100 --json class/{name}");
            summary(&json(&mut scratch.guess(&args))["submissions"][0])
        });
        assert_eq!(summary(marks), *expected, "{name}");
    }
}
