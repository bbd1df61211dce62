//! What `--out` holds, and what becomes of it.

use std::fs;
use std::process::Stdio;

use predicates::str::contains;
use walkdir::WalkDir;

use crate::class::support::{RIGHT, backwards, contents, course, fixture, grade, graded, grades};
use crate::common::{Scratch, eventually, json, signal, stdout};

#[test]
fn the_page_has_the_spread_the_rules_missed_and_review_first() {
    let scratch = graded();
    scratch.guess("report out").assert().success();
    let page = scratch.read("out/index.html");
    let parts = [
        r#"2<i style="--length: 50"></i></span><small>70<"#,
        r#"4<i style="--length: 100"></i></span><small>100<"#,
        "A win reports the number of guesses.</span><b>2</b>",
        "threestudent",
        "onestudent",
        "Guess: <kbd>50</kbd>\nYou took 0 guesses\n<em>exit status 0</em>",
    ];
    let places = parts.map(|part| page.find(part).expect(part));
    assert!(places.is_sorted(), "{places:?}");
    for outside in ["<script", "src=", "href=", "url("] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn names_and_output_stay_text_in_the_page_the_spreadsheet_and_the_terminal() {
    let scratch = course();
    let loud = backwards().replace("Too ", r"<img src=x>\033]0;title\007 Too ");
    scratch.write("class/=1+1<img src=y>\x1b[31m.c", loud);
    scratch.write("class/@SUM(A1)/<img src=z>.pdf", "");
    let mut command = scratch.guess("grade --rubric rubric.ron --class class --out out");
    let list = stdout(command.env("CLICOLOR_FORCE", "1"));
    assert!(list.contains(r"=1+1<img src=y>\x1b[31m.c"), "{list}");

    let names = [r"'=1+1<img src=y>\x1b[31m.c", "'@SUM(A1)"];
    assert_eq!(grades(&scratch, "student"), names);
    let page = scratch.read("out/index.html");
    assert!(!page.contains("<img") && page.contains("&#60;img src=x"));
    for (path, bytes) in contents(&scratch) {
        let is_report = !path.starts_with(scratch.path("out/records"));
        assert!(
            !(is_report && bytes.unwrap_or_default().contains(&0x1b)),
            "{path:?}"
        );
    }
    let asked = scratch.read("out/decisions.csv");
    scratch.write(
        "out/decisions.csv",
        asked.replace("\n'@SUM(A1),,", "\n'@SUM(A1),,2"),
    );
    scratch.guess("report out").assert().success();
    assert_eq!(grades(&scratch, "mark"), ["1", "2"]);
}

#[test]
fn characters_that_change_the_direction_of_text_are_shown_escaped() {
    let scratch = course();
    scratch.write(
        "class/ann\u{202e}fdp.c",
        backwards().replace("Too ", "Too \u{2067}"),
    );
    let list = stdout(&mut scratch.guess("grade --rubric rubric.ron --class class --out out"));
    assert!(list.contains(r"ann\xe2\x80\xaefdp.c"), "{list}");
    assert!(scratch.read("out/index.html").contains(r"Too \xe2\x81\xa7"));

    let stored = graded();
    let raw = stored
        .read("out/results.json")
        .replace("onestudent", "one\u{202e}");
    stored.write("out/results.json", raw);
    stored.write("out/decisions.csv", "student,mark\none\u{202e},1\n");
    stored.guess("report out").assert().success();
    assert_eq!(grades(&stored, "student mark")[0], r"one\xe2\x80\xae|1");
    for report in ["index.html", "grades.csv"] {
        let text = scratch.read(&format!("out/{report}")) + &stored.read(&format!("out/{report}"));
        assert!(!text.contains(['\u{202e}', '\u{2067}']));
    }
}

#[test]
fn plain_submissions_get_reports_too_and_results_json_holds_all_that_json_prints() {
    let scratch = course();
    scratch.write("a/game.c", RIGHT);
    scratch.write("b/game.c", backwards());
    let args = "grade a/game.c b/game.c --rubric rubric.ron --out out --json";
    let printed = json(&mut scratch.guess(args));
    assert_eq!(
        grades(&scratch, "student mark"),
        ["a/game.c|4", "b/game.c|1"]
    );
    let mut saved: serde_json::Value =
        serde_json::from_str(&scratch.read("out/results.json")).unwrap();
    for student in saved["submissions"].as_array_mut().unwrap() {
        for key in ["account", "late", "hand_in", "record", "findings"] {
            student.as_object_mut().unwrap().remove(key).unwrap();
        }
    }
    assert_eq!(printed["submissions"], saved["submissions"]);
    assert!(scratch.read("out/feedback/b_game.c.txt").contains("Too "));
}

#[test]
fn feedback_files_have_distinct_names_and_leave_a_teachers_own_alone() {
    let scratch = course();
    for name in ["class/One/a.pdf", "class/one/a.pdf", "class/two/a.pdf"] {
        scratch.write(name, "");
    }
    let args = "grade --rubric rubric.ron --class class --out class/out";
    scratch.guess(args).assert().success();
    scratch.write("class/out/feedback/mine.txt", "");
    scratch.guess(args).assert().success();
    let files = fs::read_dir(scratch.path("class/out/feedback")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["One.txt", "mine.txt", "one-2.txt", "two.txt"]);
}

#[test]
fn a_teachers_own_files_are_not_written_over() {
    let scratch = course();
    scratch.write("class/game.c", RIGHT);
    scratch.write("out/grades.csv", "mine");
    let graded = grade(&scratch, "--class class");
    graded.code(2).stderr(contains("holds a grades.csv"));
    assert_eq!(scratch.read("out/grades.csv"), "mine");
}

#[test]
fn results_of_a_later_version_are_refused() {
    let scratch = Scratch::new();
    let later = fixture("version-1/results.json").replace("\"version\": 1", "\"version\": 2");
    scratch.write("out/results.json", later);
    let report = scratch.guess("report out").assert();
    report.code(2).stderr(contains("version 2"));
}

#[test]
fn ctrl_c_leaves_earlier_results_whole_and_no_scratch_files() {
    let scratch = course();
    scratch.write("class/one.c", RIGHT);
    grade(&scratch, "--class class").success();
    let before = contents(&scratch);

    scratch.write("class/two.sh", "sleep 1000");
    fs::create_dir(scratch.path("tmp")).unwrap();
    let mut command = scratch.process("grade --rubric rubric.ron --class class --out out -j1");
    let command = command.env("TMPDIR", scratch.path("tmp"));
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let scratch_files = || WalkDir::new(scratch.path("tmp")).min_depth(1).into_iter();
    eventually("the second student's turn", || {
        (scratch_files().flatten()).any(|entry| entry.file_name() == "two.sh")
    });
    signal(child.id(), "INT");
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(contents(&scratch), before);
    assert_eq!(scratch_files().count(), 0);
}
