//! The stored records: `guess replay`, and marking again with `guess report --rubric`.

use std::fs;
use std::path::PathBuf;

use predicates::prelude::*;
use predicates::str::contains;

use crate::class::support::{
    RIGHT, backwards, copy_fixture, course, fixture, grade, graded, grades,
};
use crate::common::{Scratch, edit, stdout};

/// Ann is right, Bob's hints are backwards, Cy's are in words of his own, and Di's does not compile.
fn class() -> Scratch {
    let scratch = course();
    scratch.write("class/ann/game.c", RIGHT);
    scratch.write("class/bob/game.c", backwards());
    scratch.write(
        "class/cy/game.c",
        RIGHT.replace("Too low", "Zib").replace("Too high", "Zob"),
    );
    scratch.write("class/di/game.c", RIGHT.replace("return 0;", "return"));
    grade(&scratch, "--class class").success();
    fs::remove_dir_all(scratch.path("class")).unwrap();
    scratch
}

fn folders(scratch: &Scratch) -> Vec<PathBuf> {
    let mut folders: Vec<_> = fs::read_dir(scratch.path("out/records"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    folders.sort();
    folders
}

#[test]
fn replay_shows_the_evidence_again_from_the_stored_source() {
    let scratch = class();
    let replay = |args: &str| scratch.guess(&format!("replay out {args}")).assert();
    let dialogue = "the hint says the opposite (the secret was 61)\n      | Guess a number between 1 and 100: 2\n      > Too high\n";
    replay("bob hint-direction")
        .success()
        .stdout(contains(dialogue).and(contains("It went as recorded")));
    replay("ann HINT-DIRECTION")
        .success()
        .stdout(contains("| Too low"));
    replay("di hint-direction")
        .success()
        .stdout(contains("game.c:15:").or(contains("game.c:16:")));
    replay("eve runs")
        .code(2)
        .stderr(contains("no student \"eve\""));
    replay("ann speed")
        .code(2)
        .stderr(contains("the checks are runs, hint-direction"));

    fs::write(folders(&scratch)[1].join("source/game.c"), RIGHT).unwrap();
    replay("bob hint-direction")
        .code(1)
        .stdout(contains("| Too low").and(contains("It did not go as recorded")));
}

#[test]
fn new_weights_and_words_mark_again_with_nothing_run() {
    let scratch = class();
    let words = r#""hint-direction": 1}, words: (higher: ["zib"], lower: ["zob"]),"#;
    scratch.write(
        "new.ron",
        fixture("rubric.ron").replace("\"hint-direction\": 3},", words),
    );
    let report = scratch
        .guess("report out --rubric new.ron")
        .env("PATH", "/nowhere")
        .assert();
    report.success().stdout(contains(
        "changed: 3\n  ann: 4/4 -> 2/2\n  bob: 1/4 -> 1/2\n  cy: review -> 2/2\n",
    ));
    scratch.guess("report out").assert().success();
    assert_eq!(
        grades(&scratch, "student mark out_of"),
        ["ann|2|2", "bob|1|2", "cy|2|2", "di||2"]
    );
    assert!(!scratch.read("out/decisions.csv").contains("cy"));
}

#[test]
fn an_unknown_hint_is_listed_once_and_ready_to_paste() {
    let scratch = course();
    let own_words = RIGHT
        .replace("Too low", r#"Zib \"zab\""#)
        .replace("Too high", "Zob");
    for name in ["ann", "bob"] {
        scratch.write(&format!("class/{name}/game.c"), &own_words);
    }
    let told =
        String::from_utf8(grade(&scratch, "--class class").get_output().stderr.clone()).unwrap();
    let words = &told[told.find("words: (").unwrap()..];
    assert_eq!(words.matches("Zob").count(), 1, "{told}");
    scratch.write(
        "new.ron",
        fixture("rubric.ron").replace("points:", &format!("{words} points:")),
    );
    scratch
        .guess("report out --rubric new.ron")
        .assert()
        .success();
    assert_eq!(grades(&scratch, "mark"), ["4", "4"]);
}

#[test]
fn what_this_machine_lacks_is_listed_once_with_its_command() {
    let scratch = course();
    for name in ["ann", "bob"] {
        scratch.write(&format!("class/{name}/game.py"), "import pyfiglet_fonts\n");
    }
    let line = predicate::str::is_match("pyfiglet_fonts, for 2 hand-ins: .*pip install.*pyfiglet")
        .unwrap();
    grade(&scratch, "--class class").success().stderr(line);
}

#[test]
fn a_rubric_that_needs_more_play_is_refused_and_changes_nothing() {
    let scratch = class();
    let before = scratch.read("out/results.json");
    for (from, to, needed) in [
        ("\"runs\"", "\"text-input\"", "the check `text-input`"),
        ("100", "50", "a changed `game`"),
    ] {
        scratch.write("new.ron", fixture("rubric.ron").replace(from, to));
        let report = scratch.guess("report out --rubric new.ron").assert();
        report
            .code(2)
            .stderr(contains("play that was not recorded").and(contains(needed)));
    }
    assert_eq!(scratch.read("out/results.json"), before);
}

#[test]
fn grading_again_leaves_only_the_records_of_the_new_marks() {
    let scratch = class();
    let before = folders(&scratch);
    scratch.write("class/ann/game.c", backwards());
    grade(&scratch, "class/ann --add").success();
    let after = folders(&scratch);
    assert_eq!(after.len(), before.len());
    let only = after.iter().find(|it| !before.contains(it)).unwrap();
    assert_eq!(
        fs::read_to_string(only.join("source/game.c")).unwrap(),
        backwards()
    );
    fs::write(only.join("record.json.gz"), "damaged").unwrap();
    scratch
        .guess("replay out ann runs")
        .assert()
        .code(2)
        .stderr(contains("grade the class again"));
}

#[test]
fn marks_from_before_records_still_report_and_say_what_they_lack() {
    let scratch = graded();
    let rubric = fixture("rubric.ron").replace("A quick rubric", "Guessing game");
    scratch.write("rubric.ron", rubric);
    scratch.guess("report out").assert().success();
    scratch
        .guess("report out --rubric rubric.ron")
        .assert()
        .code(2)
        .stderr(contains("kept no records"));
}

#[test]
fn records_of_each_version_mark_again_and_replay() {
    for folder in ["records-1", "records-2"] {
        let scratch = course();
        copy_fixture(&scratch, folder, "out");
        scratch
            .guess("replay out bob hint-direction")
            .assert()
            .success();
        let report = scratch.guess("report out --rubric rubric.ron").assert();
        report
            .success()
            .stdout(contains("1/4  bob").and(contains("changed: 0")));
    }
}

#[test]
fn version_1_records_take_new_points_and_nothing_more() {
    let scratch = course();
    copy_fixture(&scratch, "records-1", "out");
    let report = |from: &str, to: &str| {
        scratch.write("new.ron", fixture("rubric.ron").replace(from, to));
        scratch.guess("report out --rubric new.ron").assert()
    };
    report("\"runs\": 1", "\"runs\": 2")
        .success()
        .stdout(contains("2/5  bob"));
    report("\"runs\": 1", "\"winning\": 1")
        .code(2)
        .stderr(contains("grade the class again"));
    report("points:", "words: (win: [\"yes\"]), points:")
        .code(2)
        .stderr(contains("grade the class again"));
}

#[test]
fn a_taught_phrase_gives_the_same_marks_by_grade_and_by_report() {
    let scratch = course();
    let free = stdout(&mut scratch.guess("rubric free"));
    scratch.write("rubric.ron", &free);
    let own_words = [
        ("Too low", "Zib"),
        ("Too high", "Zob"),
        ("Correct, you win!", "Zub"),
    ];
    scratch.write("class/cy/game.c", edit(RIGHT, &own_words));
    grade(&scratch, "--class class").success();
    let columns = "mark out_of status";
    assert!(grades(&scratch, columns)[0].ends_with("review"));

    let words = [
        ("higher: []", "higher: [\"zib\"]"),
        ("lower: []", "lower: [\"zob\"]"),
        ("win: []", "win: [\"zub\"]"),
    ];
    scratch.write("rubric.ron", edit(&free, &words));
    scratch
        .guess("report out --rubric rubric.ron")
        .assert()
        .success();
    let reported = grades(&scratch, columns);
    fs::remove_dir_all(scratch.path("out")).unwrap();
    grade(&scratch, "--class class").success();
    assert_eq!(grades(&scratch, columns), reported);
    assert!(!reported[0].ends_with("review"), "{reported:?}");
}
