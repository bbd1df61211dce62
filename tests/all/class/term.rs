//! A whole term, in which each step keeps all that came before.

use predicates::prelude::*;
use predicates::str::contains;

use crate::class::support::{
    RIGHT, backwards, copy_fixture, course, decide, fill, fixture, grade, grades, returned,
};
use crate::common::Scratch;

/// The download that the fixture `first-release` was graded from.
fn course_with_download() -> Scratch {
    let scratch = course();
    scratch.write("download/ann_101_9001_game.c", RIGHT);
    scratch.write("download/bob_102_9002_game.c", backwards());
    scratch.write("download/cy_103_9003_essay.pdf", "%PDF-1.7");
    scratch
}

fn run_to_the_upload(scratch: &Scratch) {
    let marks = || grades(scratch, "id mark out_of").join(" ");
    let report = |args: &str| {
        scratch
            .guess(&format!("report out {args}"))
            .assert()
            .success()
    };
    assert_eq!(marks(), "101|4|4 102|1|4 103||4");

    let asked = scratch
        .read("out/decisions.csv")
        .replace("hand_in\n", "hand_in,check,adjust\n");
    scratch.write(
        "out/decisions.csv",
        asked.replace("cy,103,,4,,", "cy,103,1,4,Send the code.,"),
    );
    decide(scratch, "bob,,1.5,,,,,hint-direction,\n");
    report("");
    assert_eq!(marks(), "101|4|4 102|2.5|4 103|1|4");

    scratch.write("late/di_LATE_105_9100_game.c", RIGHT);
    let added = grade(scratch, "--class late --add").success();
    added.stderr(contains(
        "Added 1 student, replaced 0 hand-ins, and kept 3.",
    ));
    assert_eq!(marks(), "101|4|4 102|2.5|4 103|1|4 105|4|4");

    let weights = fixture("rubric.ron").replace("\"runs\": 1", "\"runs\": 4");
    scratch.write("rubric.ron", weights.replace(": 3}", ": 6}"));
    report("--rubric rubric.ron");
    assert_eq!(marks(), "101|10|10 102|7|10 103|2.5|10 105|10|10");

    decide(scratch, "di,,,,A day late.,,,,-10%\nbob,,,,,,,,1\n");
    report("").stderr(contains("warning").not());
    assert_eq!(marks(), "101|10|10 102|8|10 103|2.5|10 105|9|10");

    fill(
        scratch,
        fixture("canvas.csv"),
        &["--column", "Guessing Game"],
    )
    .success();
    let upload = scratch.read("out/upload.csv");
    let cells: Vec<_> = upload
        .lines()
        .skip(2)
        .filter_map(|row| row.rsplit(',').next())
        .collect();
    assert_eq!(cells, ["20.00", "16.00", "5.00", "18.00"]);
}

fn assert_feedback_is_returned(scratch: &Scratch) {
    let files = returned(scratch);
    for (name, words) in [
        ("ann_101_9001", "Score: 10/10"),
        ("bob_102_9002", "part  3/6  hint-direction"),
        ("bob_102_9002", "Adjusted by +1\nScore: 8/10"),
        ("cy_103_9003", "Send the code."),
        ("cy_103_9003", "Score: 2.5/10"),
        ("di_105_9100", "A day late."),
        (
            "di_105_9100",
            "Adjusted by -10% of the maximum\nScore: 9/10",
        ),
    ] {
        let text = &files[&format!("{name}_feedback.txt")];
        assert!(
            text.starts_with("Feedback on A quick rubric") && text.contains(words),
            "{text}"
        );
    }
}

#[test]
fn a_term_runs_from_the_download_to_the_feedback() {
    let scratch = course_with_download();
    grade(&scratch, "--class download").success();
    run_to_the_upload(&scratch);
    assert_feedback_is_returned(&scratch);
}

#[test]
fn a_marks_folder_of_the_first_release_goes_through_the_same_term() {
    let scratch = course_with_download();
    copy_fixture(&scratch, "first-release", "out");
    run_to_the_upload(&scratch);

    // It did not keep the numbers of Canvas's files.
    let report = scratch.guess("report out").assert().success();
    report.stderr(contains(
        "grade its download with --add:\n  ann (101)\n  bob (102)\n  cy (103)\n",
    ));
    assert!(returned(&scratch)["cy (103).txt"].contains("Send the code."));
    grade(&scratch, "--class download --add").success();
    assert_feedback_is_returned(&scratch);
}

#[test]
fn a_verdict_with_no_record_outlasts_a_weight_of_nothing() {
    let scratch = course();
    copy_fixture(&scratch, "first-release", "out");
    scratch.write("none.ron", fixture("rubric.ron").replace(": 3}", ": 0}"));
    scratch
        .guess("report out --rubric none.ron")
        .assert()
        .success();
    assert_eq!(grades(&scratch, "mark out_of"), ["1|1", "1|1", "|1"]);
    let report = scratch.guess("report out --rubric rubric.ron").assert();
    report
        .success()
        .stderr(contains("only the rubric's points apply"));
    assert_eq!(grades(&scratch, "mark out_of"), ["4|4", "1|4", "|4"]);
}

#[test]
fn forgetting_add_drops_nobody() {
    let scratch = course_with_download();
    grade(&scratch, "--class download --add").code(2);
    grade(&scratch, "--class download").success();
    decide(&scratch, "bob,102,3,,,,,,\n");
    scratch.write("late/di_105_9100_essay.pdf", "");
    let refused = grade(&scratch, "--class late").code(2);
    refused.stderr(contains("lose 3 hand-ins").and(contains("drop: ann (101)\n")));
    grade(&scratch, "--class late --add").success();
    assert_eq!(
        grades(&scratch, "id mark"),
        ["101|4", "102|3", "103|", "105|"]
    );
}

#[test]
fn adding_by_other_weights_marks_everyone_by_them_and_other_terms_are_refused() {
    let scratch = course_with_download();
    grade(&scratch, "--class download").success();
    scratch.write("late/bob.c", RIGHT);
    scratch.write("rubric.ron", fixture("rubric.ron").replace("100", "50"));
    grade(&scratch, "--class late --add")
        .code(2)
        .stderr(contains("another assignment"));
    scratch.write("rubric.ron", fixture("rubric.ron").replace(": 3}", ": 9}"));
    let added = grade(&scratch, "--class late --add").success();
    added.stderr(contains("ann (101): 4/4 -> 10/10").and(contains("but may be bob (102)")));
    assert_eq!(
        grades(&scratch, "mark out_of"),
        ["10|10", "1|10", "10|10", "|10"]
    );
}
