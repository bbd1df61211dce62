//! A check that most of a class loses, and making it a remark.

use predicates::prelude::*;
use predicates::str::contains;

use crate::class::support::{RIGHT, backwards, contents, course, decide, grade, grades};
use crate::common::{Scratch, edit};

const STEP: &str = "\n  guess report out --remark hint-direction\n";

fn hand_in(scratch: &Scratch, names: &str, source: &str) {
    for name in names.split(' ') {
        scratch.write(&format!("class/{name}/game.c"), source);
    }
}

#[test]
fn a_check_is_named_once_over_half_of_eight_or_more_lose_it() {
    let scratch = course();
    hand_in(&scratch, "a b c d", &backwards());
    for (names, source, is_named) in [
        ("e f g", RIGHT, false),
        ("h", RIGHT, false),
        ("i", &backwards(), true),
    ] {
        hand_in(&scratch, names, source);
        let told = grade(&scratch, "--class class").success();
        let told = String::from_utf8_lossy(&told.get_output().stderr);
        assert_eq!(told.contains(STEP), is_named, "{told}");
        assert_eq!(told.contains("5 of 9 students lost hint-dir"), is_named);
    }
    assert_eq!(grades(&scratch, "mark").concat(), "111144441");

    decide(&scratch, "a,,3,,,,,hint-direction,\n");
    let report = scratch.guess("report out").assert().success();
    report.stderr(contains("--remark").not());
}

#[test]
fn a_check_that_is_only_blocked_is_not_named() {
    let scratch = course();
    let points = r#""winning": 4, "guess-count": 1"#;
    let rubric = scratch.read("rubric.ron");
    scratch.write(
        "rubric.ron",
        edit(&rubric, &[(r#""hint-direction": 3"#, points)]),
    );
    let never_wins = edit(
        RIGHT,
        &[
            ("guess != secret", "1"),
            ("(guess < secret)", "(guess <= secret)"),
        ],
    );
    hand_in(&scratch, "a b c d e f g h", &never_wins);
    let graded = grade(&scratch, "--class class").success();
    graded.stderr(contains("--remark winning").and(contains("--remark guess-count").not()));
    assert_eq!(grades(&scratch, "guess-count")[0], "fail");
}

#[test]
fn a_remark_marks_again_stays_with_the_folder_and_can_be_undone() {
    let scratch = course();
    hand_in(&scratch, "ann", &backwards());
    grade(&scratch, "--class class").success();
    let report = |args: &str| scratch.guess(&format!("report out {args}")).assert();
    report("--remark hint-direction")
        .success()
        .stdout(contains("changed: 1\n  ann: 1/4 -> 1/1\n"))
        .stderr(contains("guess report out --unremark hint-direction"));
    let feedback = scratch.read("out/feedback/ann.txt");
    assert!(feedback.contains("note  hint-direction: "), "{feedback}");

    let before = contents(&scratch);
    for (args, why) in [
        ("--remark speed", "the checks are hint-direction, runs"),
        ("--remark runs", "no check would have any points"),
        ("--unremark runs", "has not been made a remark"),
    ] {
        report(args).code(2).stderr(contains(why));
    }
    assert_eq!(contents(&scratch), before);

    hand_in(&scratch, "bob", &backwards());
    grade(&scratch, "class/bob --add").success();
    report("").success();
    report("--rubric rubric.ron").success();
    assert_eq!(grades(&scratch, "mark out_of"), ["1|1", "1|1"]);

    let undone = report("--unremark hint-direction").success();
    undone.stdout(contains("  bob: 1/1 -> 1/4\n"));
    assert_eq!(grades(&scratch, "mark out_of"), ["1|4", "1|4"]);
}
