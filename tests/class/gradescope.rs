//! The autograder's zip, unpacked and run as Gradescope does it.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;

use assert_cmd::Command;
use predicates::str::contains;
use serde_json::Value;

use crate::common::{Scratch, require};
use crate::support::{RIGHT, backwards, course, fixture};

const TRANSCRIPT: &str = "@transcript 1\nGuess a number between 1 and 100:\\s\\\n@waiting\n";

/// Runs a script with `autograder` for `/autograder`, and an `apt-get` that installs nothing.
fn run(scratch: &Scratch, script: &str) {
    let apt = scratch.write("bin/apt-get", "#!/bin/sh\n");
    fs::set_permissions(apt, Permissions::from_mode(0o755)).unwrap();
    let path = std::env::var("PATH").unwrap();
    Command::new("bash")
        .arg(script)
        .current_dir(scratch.path("autograder"))
        .env_clear()
        .env("PATH", format!("{}:{path}", scratch.path("bin").display()))
        .env("AUTOGRADER", scratch.path("autograder"))
        .assert()
        .success();
}

fn unpack(scratch: &Scratch) {
    let made = scratch.guess("gradescope --rubric rubric.ron").assert();
    made.success().stderr(contains("autograder.zip"));
    let zip = File::open(scratch.path("autograder.zip")).unwrap();
    let source = scratch.path("autograder/source");
    zip::ZipArchive::new(zip).unwrap().extract(&source).unwrap();
    let copy = scratch.path("autograder/run_autograder");
    fs::copy(source.join("run_autograder"), copy).unwrap();
    fs::create_dir(scratch.path("autograder/results")).unwrap();
}

fn submit(scratch: &Scratch, name: &str, contents: &str) -> Value {
    let path = scratch.write(&format!("autograder/submission/{name}"), contents);
    run(scratch, "run_autograder");
    fs::remove_file(path).unwrap();
    serde_json::from_str(&scratch.read("autograder/results/results.json")).unwrap()
}

#[test]
fn the_zip_grades_with_the_rubric_and_transcripts_that_it_carries() {
    let scratch = course();
    let replay =
        r#"transcripts: [(id: "a", rule: "It asks.", points: 2, file: "t/a.transcript")],"#;
    let rubric = fixture("rubric.ron").replace("game:", &format!("{replay} game:"));
    scratch.write("rubric.ron", rubric);
    let transcript = scratch.write("t/a.transcript", TRANSCRIPT);
    unpack(&scratch);
    fs::remove_file(transcript).unwrap();
    run(&scratch, "source/setup.sh");

    assert_eq!(submit(&scratch, "game.c", RIGHT)["score"], 6.0);

    let results = submit(&scratch, "game.c", &backwards());
    assert_eq!(results["score"], 3.0);
    assert_eq!(results["output_format"], "text");
    assert_eq!(results["test_output_format"], "text");
    let tests = results["tests"].as_array().unwrap();
    let failed: Vec<_> = (tests.iter().filter(|test| test["status"] == "failed")).collect();
    assert_eq!((tests.len(), failed.len()), (3, 1));
    assert!(failed[0]["score"] == 0 && failed[0]["max_score"] == 3);
    assert!(failed[0]["output"].as_str().unwrap().contains("Too "));

    let results = submit(&scratch, "essay.pdf", "%PDF-1.7");
    assert!(results["output"].as_str().unwrap().contains("NEEDS REVIEW"));
}

#[test]
fn where_the_images_libraries_will_not_do_it_runs_on_its_own() {
    require("patchelf");
    let scratch = course();
    unpack(&scratch);
    Command::new("patchelf")
        .args(["--set-interpreter", "/no/such/loader"])
        .arg(scratch.path("autograder/source/guess"))
        .assert()
        .success();
    run(&scratch, "source/setup.sh");
    assert_eq!(submit(&scratch, "game.c", RIGHT)["score"], 4.0);
}
