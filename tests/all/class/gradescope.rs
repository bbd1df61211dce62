//! The autograder's zip, unpacked and run as Gradescope does it.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;

use assert_cmd::Command;
use predicates::str::contains;
use serde_json::Value;

use crate::class::support::{RIGHT, backwards, course, fixture};
use crate::common::{Scratch, require, stdout};

const TRANSCRIPT: &str = "@transcript 1\nGuess a number between 1 and 100:\\s\\\n@waiting\n";

/// Runs a script with `autograder` for `/autograder`, and installers that install nothing.
fn run(scratch: &Scratch, script: &str) {
    for installer in ["bin/apt-get", "bin/python3"] {
        let path = scratch.write(installer, "#!/bin/sh\n");
        fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
    }
    let path = std::env::var("PATH").unwrap();
    Command::new("bash")
        .arg(script)
        .current_dir(scratch.path("autograder"))
        .env_clear()
        .env("PATH", format!("{}:{path}", scratch.path("bin").display()))
        .envs(fs::read_to_string(scratch.path("seconds")).map(|seconds| ("GUESS_SECONDS", seconds)))
        .env("AUTOGRADER", scratch.path("autograder"))
        .assert()
        .success();
}

fn unpack(scratch: &Scratch, flags: &str) {
    let made = scratch
        .guess(&format!("gradescope --rubric rubric.ron {flags}"))
        .assert();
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
    unpack(&scratch, "");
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
    assert!(failed[0]["score"] == 0.0 && failed[0]["max_score"] == 3.0);
    assert!(failed[0]["output"].as_str().unwrap().contains("Too "));

    let results = submit(&scratch, "essay.pdf", "%PDF-1.7");
    assert!(results["output"].as_str().unwrap().contains("NEEDS REVIEW"));
}

#[test]
fn where_the_images_libraries_will_not_do_it_runs_on_its_own() {
    require("patchelf");
    let scratch = course();
    unpack(&scratch, "");
    Command::new("patchelf")
        .args(["--set-interpreter", "/no/such/loader"])
        .arg(scratch.path("autograder/source/guess"))
        .assert()
        .success();
    run(&scratch, "source/setup.sh");
    assert_eq!(submit(&scratch, "game.c", RIGHT)["score"], 4.0);
}

#[test]
fn only_the_languages_named_are_installed_with_the_compiler_for_the_shims() {
    let scratch = course();
    unpack(&scratch, "--language Java,python");
    let packages = scratch.read("autograder/source/packages.txt");
    assert_eq!(packages, "gcc=15\nopenjdk=25\npython=3.14\n");

    let refused = scratch
        .guess("gradescope --assignment free --language arduino")
        .assert();
    let names = "bash, c, c#, c++, go, java, javascript, python, ruby, rust";
    refused.code(2).stderr(contains(names));
}

#[test]
fn nothing_tells_of_a_hidden_check_until_marks_are_published() {
    let scratch = course();
    let rubric = r#"(version: 2, title: "", hidden: ["hints-consistent", "text-input"], points:
        {"runs": 9, "hints-consistent": 1, "hint-direction": 1, "text-input": 0})"#;
    scratch.write("rubric.ron", rubric);
    unpack(&scratch, "");
    let game = "secret=$((RANDOM % 100 + 1))
        while read -p 'Guess a number between 1 and 100: ' guess; do
            [[ $guess =~ ^[0-9]+$ ]] || kill -SEGV $$
            ((guess == secret)) && echo 'Correct, you win!' && exit
            echo 'Too low'
        done";
    let mut results = submit(&scratch, "game.sh", game);
    let tests = results["tests"].as_array_mut().unwrap();
    let is_hidden = |test: &mut Value| test["visibility"] == "after_published";
    let hidden = Value::from_iter(tests.extract_if(.., is_hidden));
    assert_eq!(tests.len(), 2);
    assert_eq!(hidden[0]["status"], "failed");
    assert!(hidden[1]["output"].as_str().unwrap().contains("text-input"));
    let shown = results.to_string();
    assert!(
        !shown.contains("hints-consistent") && !shown.contains("text-input"),
        "{shown}"
    );

    scratch.write("rubric.ron", rubric.replacen("text-input", "typo", 1));
    let refused = scratch.guess("gradescope --rubric rubric.ron").assert();
    refused.code(2).stderr(contains("`hidden` names \"typo\""));
}

#[test]
fn trouble_of_ours_is_never_a_plain_zero() {
    let scratch = course();
    let language = r#"languages: [(name: "Odd", extensions: ["odd"], run: ["no-such-tool"])],"#;
    scratch.write(
        "rubric.ron",
        fixture("rubric.ron").replace("game:", &format!("{language} game:")),
    );
    unpack(&scratch, "");
    let assert_not_graded = |name, words| {
        let results = submit(&scratch, name, RIGHT);
        let output = results["output"].as_str().unwrap();
        assert!(
            output.starts_with("NOT GRADED") && output.contains(words),
            "{output}"
        );
        assert_eq!(results["extra_data"]["needs_review"], true);
    };
    assert_not_graded("game.odd", "no-such-tool");
    scratch.write("autograder/source/guess", "#!/bin/sh\nkill -KILL $$\n");
    assert_not_graded("game.c", "the autograder failed");
}

#[test]
fn the_maxima_add_up_to_the_total_and_results_are_there_in_time() {
    let scratch = course();
    scratch.write("rubric.ron", stdout(&mut scratch.guess("rubric free")));
    unpack(&scratch, "");
    let total: f64 = scratch
        .read("autograder/source/rubric/rubric.ron")
        .lines()
        .filter_map(|line| {
            line.trim()
                .strip_prefix('"')?
                .split([':', ','])
                .nth(1)?
                .trim()
                .parse::<f64>()
                .ok()
        })
        .sum();
    let results = submit(&scratch, "game.c", RIGHT);
    let tests = results["tests"].as_array().unwrap();
    let sum: f64 = tests
        .iter()
        .map(|test| test["max_score"].as_f64().unwrap())
        .sum();
    assert!(
        results["output"].as_str().unwrap().contains("scaled"),
        "{results}"
    );
    assert!(
        (sum - total).abs() < 1e-9 && results["score"] == total,
        "{results}"
    );

    scratch.write("seconds", "1");
    let results = submit(&scratch, "game.c", "int main() { for (;;); }");
    assert!(
        results["output"].as_str().unwrap().contains("out of time"),
        "{results}"
    );
}
