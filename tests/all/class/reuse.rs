//! When a record is reused, and what a run that is stopped or fails leaves behind.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use predicates::prelude::*;
use predicates::str::contains;

use crate::class::support::{RIGHT, backwards, contents, course, decide, fixture, grade, grades};
use crate::common::{Scratch, eventually, repo, signal};

/// A language whose compiler is a script of the test's.
const LANGUAGE: &str =
    r#"languages: [(name: "X", extensions: ["x"], build: [["xc"]], run: ["{out}/game"])], points"#;

fn install(scratch: &Scratch, script: &str) {
    let tool = scratch.write("bin/xc", script);
    fs::set_permissions(tool, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_record_is_reused_while_the_source_and_what_is_asked_are_the_same() {
    let scratch = course();
    scratch.write("class/ann.c", RIGHT);
    scratch.write("class/bob.c", backwards());
    let again = || grade(&scratch, "--class class").success();
    again().stderr(contains("Reused").not());
    let before = contents(&scratch);
    again().stderr(contains("Reused 2 records, and graded 0"));
    assert_eq!(contents(&scratch), before);

    scratch.write("class/bob.c", RIGHT);
    grade(&scratch, "--class class --add")
        .success()
        .stderr(contains("Reused 1 record, and graded 1"));
    scratch.write("rubric.ron", fixture("rubric.ron").replace(": 3}", ": 5}"));
    again().stderr(contains("Reused 2 records"));
    assert_eq!(grades(&scratch, "mark"), ["6", "6"]);

    let lexicon = repo("tests/fixtures/rubrics/lexicon-1.ron");
    let asks_more =
        fixture("rubric.ron").replace("points", &format!("lexicons: [{lexicon:?}], points"));
    scratch.write("rubric.ron", asks_more);
    again().stderr(contains("Reused").not());
    again().stderr(contains("Reused 2 records"));

    let record = contents(&scratch)
        .into_keys()
        .find(|path| path.ends_with("record.json.gz"));
    fs::write(record.unwrap(), "damaged").unwrap();
    again().stderr(contains("Reused 1 record,"));
    scratch.guess("replay out ann.c runs").assert().success();
}

#[test]
fn a_record_is_not_reused_with_another_toolchain_or_build_or_after_our_trouble() {
    let scratch = course();
    scratch.write(
        "rubric.ron",
        fixture("rubric.ron").replace("points", LANGUAGE),
    );
    scratch.write("class/ann.x", "");
    let path = format!(
        "{}:{}",
        scratch.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let args = "grade --rubric rubric.ron --out out --class class";
    let again = || scratch.guess(args).env("PATH", &path).assert().success();
    for _ in 0..2 {
        again().stderr(contains("lacks").and(contains("Reused").not()));
    }
    for version in ["1", "22"] {
        install(
            &scratch,
            &format!("#!/bin/sh\necho error {version}; exit 1\n"),
        );
        again()
            .stdout(contains("does not compile"))
            .stderr(contains("Reused").not());
        again().stderr(contains("Reused 1 record"));
    }
    let copy = scratch.path("guess");
    assert_cmd::Command::new("cp")
        .arg(crate::common::GUESS)
        .arg(&copy)
        .assert()
        .success();
    let mut other = assert_cmd::Command::new(copy);
    let other = other
        .args(args.split(' '))
        .current_dir(scratch.path(""))
        .env("PATH", &path);
    other.assert().success().stderr(contains("Reused").not());
}

#[test]
fn a_killed_run_keeps_the_reports_and_the_lock_only_while_it_lives_and_is_resumed() {
    let scratch = course();
    scratch.write("class/ann.c", RIGHT);
    grade(&scratch, "--class class").success();
    let before = contents(&scratch);
    scratch.write("class/bob.c", backwards());
    scratch.write("class/cy.sh", "sleep 1000");
    fs::create_dir(scratch.path("tmp")).unwrap();
    let mut command = scratch.process("grade --rubric rubric.ron --class class --out out -j1");
    let command = command.env("TMPDIR", scratch.path("tmp"));
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    eventually("the second record", || {
        let entries = fs::read_dir(scratch.path("out/records")).unwrap().flatten();
        let keys = entries.map(|entry| entry.path().join("key.json"));
        keys.filter(|key| fs::read(key).is_ok_and(|key| !key.is_empty()))
            .count()
            == 2
    });
    let busy = contains("another guess is writing in out");
    scratch
        .guess("report out")
        .assert()
        .code(2)
        .stderr(busy.clone());
    grade(&scratch, "--class class --add").code(2).stderr(busy);
    signal(child.id(), "KILL");
    child.wait().unwrap();

    let after = contents(&scratch);
    assert!(before.iter().all(|(path, bytes)| after[path] == *bytes));
    fs::remove_file(scratch.path("class/cy.sh")).unwrap();
    grade(&scratch, "--class class")
        .success()
        .stderr(contains("Reused 2 records"));
    assert_eq!(grades(&scratch, "mark"), ["4", "1"]);
}

#[test]
fn a_write_that_fails_leaves_every_report_as_it_was() {
    let scratch = course();
    scratch.write("class/ann.c", RIGHT);
    grade(&scratch, "--class class").success();
    decide(&scratch, "ann.c,,1,,,,,,\n");
    scratch.write("new.ron", fixture("rubric.ron").replace(": 3}", ": 5}"));
    let page = scratch.path("out/index.html");
    fs::set_permissions(&page, Permissions::from_mode(0o444)).unwrap();
    let before = contents(&scratch);
    let report = scratch.guess("report out --rubric new.ron").assert();
    report
        .code(2)
        .stderr(contains("cannot write out/index.html"));
    assert_eq!(contents(&scratch), before);
}
