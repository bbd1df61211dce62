//! Decisions about one check, adjustments, and the rubric's rows that a person marks.

use predicates::prelude::*;
use predicates::str::contains;

use crate::class::support::{
    RIGHT, assert_waits, backwards, course, decide, fixture, grade, graded, grades,
};
use crate::common::Scratch;

fn with_manual(rows: &str) -> String {
    let rubric = fixture("rubric.ron").replace("version: 1", "version: 2");
    rubric.replace("points", &format!("manual: [{rows}], points"))
}

fn report(scratch: &Scratch) -> assert_cmd::assert::Assert {
    scratch.guess("report out").assert().success()
}

#[test]
fn points_for_each_unjudged_check_settle_a_student_unless_the_program_is_in_doubt() {
    let scratch = course();
    let own_words = RIGHT.replace("Too low", "Zib").replace("Too high", "Zob");
    for file in ["ann/game.c", "bob/game.c", "bob/final.c"] {
        scratch.write(&format!("class/{file}"), &own_words);
    }
    grade(&scratch, "--class class").success();
    decide(
        &scratch,
        "ann,,3,,,,,Hint-Direction,\nann,,0,,,,,runs,\nbob,,3,,,,,hint-direction,\n",
    );
    report(&scratch);
    assert_eq!(
        grades(&scratch, "mark status runs hint-direction")[0],
        "3|settled|0|3"
    );
    assert_waits(&scratch, "bob", "could also be");
    assert!(!scratch.read("out/decisions.csv").contains("ann,,,"));
}

#[test]
fn adjustments_add_up_stay_within_the_maximum_and_settle_no_doubt() {
    let scratch = graded();
    let rows = "student,mark,adjust\nonestudent,,+1\ntwostudent,,-1\ntwostudent,,-10%\n\
                threestudent,,-1\nfourstudent,2,−50 %\n";
    scratch.write("out/decisions.csv", rows);
    report(&scratch).stderr(contains("row 2 can raise the mark only to 10"));
    assert_eq!(grades(&scratch, "mark")[..4], ["10", "5", "", "0"]);
}

#[test]
fn a_slip_in_a_checks_name_holds_the_mark_back() {
    let scratch = graded();
    scratch.write(
        "out/decisions.csv",
        "student,mark,check\ntwostudent,3,count\nonestudent,1,runs\nonestudent,5,\n",
    );
    report(&scratch)
        .stderr(contains("row 2 marks `count`").and(contains("runs, winning, guess-count")))
        .stderr(contains(
            "row 3 is not used, since row 4 gives the whole mark",
        ));
    assert_waits(&scratch, "twostudent", "cannot be used");
}

#[test]
fn a_mark_with_no_out_of_keeps_its_share_under_new_weights() {
    let scratch = course();
    for name in ["ann", "bob"] {
        scratch.write(&format!("class/{name}/game.c"), backwards());
    }
    grade(&scratch, "--class class").success();
    decide(&scratch, "ann,,3\nbob,,3,4\n");
    scratch.write("rubric.ron", fixture("rubric.ron").replace(": 3}", ": 1}"));
    grade(&scratch, "--class class").success();
    assert_eq!(grades(&scratch, "mark out_of"), ["1.5|2", "1.5|2"]);
}

#[test]
fn manual_rows_are_asked_counted_reweighted_and_asked_again_for_new_work() {
    let scratch = course();
    scratch.write(
        "rubric.ron",
        with_manual(r#"(id: "names", rule: "Names say what they hold.", points: 2)"#),
    );
    scratch.write("class/ann/game.c", RIGHT);
    grade(&scratch, "--class class").success();
    assert_waits(&scratch, "ann", "by hand: names");
    assert!(
        scratch
            .read("out/feedback/ann.txt")
            .contains("2 more unjudged")
    );
    let asked = scratch.read("out/decisions.csv");
    scratch.write("out/decisions.csv", asked.replace("ann,,,2,", "ann,,1,2,"));
    report(&scratch);
    assert_eq!(grades(&scratch, "mark out_of names"), ["5|6|1"]);
    assert!(
        scratch
            .read("out/feedback/ann.txt")
            .contains("1/2  names: Names say")
    );

    scratch.write(
        "rubric.ron",
        scratch.read("rubric.ron").replace("points: 2", "points: 6"),
    );
    grade(&scratch, "--class class")
        .success()
        .stderr(contains("Reused 1 record"));
    assert_eq!(grades(&scratch, "mark out_of names"), ["7|10|3"]);

    scratch.write("class/ann/game.c", backwards());
    grade(&scratch, "--class class --add").success();
    assert_waits(&scratch, "ann", "by hand: names");
    let saved = scratch.read("out/decisions.csv");
    assert!(saved.contains("ann,,1,2,") && saved.contains("ann,,,6,"));

    let alone = scratch
        .guess("grade class/ann --rubric rubric.ron")
        .assert()
        .success();
    alone
        .stdout(contains("1/4"))
        .stderr(contains("leaves out the rubric's 6 points"));
}

#[test]
fn a_manual_row_needs_an_id_of_its_own() {
    let scratch = course();
    for (id, why) in [("Runs", "two checks have the id"), ("", "must be a name")] {
        scratch.write(
            "rubric.ron",
            with_manual(&format!("(id: {id:?}, rule: \"\", points: 1)")),
        );
        grade(&scratch, "rubric.ron").code(2).stderr(contains(why));
    }
}

#[test]
fn a_row_that_decides_nothing_or_is_about_other_work_is_not_passed_over() {
    let scratch = graded();
    let rows = "student,mark,out_of,check,adjust,hand_in\nonestudent,,7,,,\n\
                twostudent,,,,-1,crc-0\nfourstudent,1,,runs,,crc-0\n";
    scratch.write("out/decisions.csv", rows);
    report(&scratch)
        .stderr(contains("row 2 has no `mark`"))
        .stderr(contains("row 3 is about an earlier hand-in"));
    assert_waits(&scratch, "twostudent", "changed since you adjusted it");
    assert_waits(&scratch, "fourstudent", "changed since you marked `runs`");
    scratch.write(
        "out/decisions.csv",
        scratch.read("out/decisions.csv").replace("crc-0,", ","),
    );
    report(&scratch);
    assert_eq!(grades(&scratch, "mark")[..4], ["10", "6", "", "6"]);
    assert!(!scratch.read("out/decisions.csv").contains("changed since"));
}

#[test]
fn every_report_tells_of_an_overturned_check_alike() {
    let scratch = course();
    scratch.write("class/ann/game.c", crate::class::support::backwards());
    grade(&scratch, "--class class").success();
    decide(&scratch, "ann,,3,,\"Two\nlines.\",,,hint-direction,\n");
    report(&scratch);
    let feedback = scratch.read("out/feedback/ann.txt");
    assert!(feedback.contains("pass  3/3  hint-direction"), "{feedback}");
    assert!(feedback.ends_with("Score: 4/4\n") && !feedback.contains("FAIL"));
    assert!(!scratch.read("out/index.html").contains("says the opposite"));
    assert_eq!(grades(&scratch, "mark note"), ["4|Two\nlines."]);

    for (mark, shown) in [("0.125,", "0.13"), ("7.333,10", "2.93")] {
        scratch.write(
            "out/decisions.csv",
            format!("student,mark,out_of\nann,{mark}\n"),
        );
        report(&scratch);
        assert_eq!(grades(&scratch, "mark"), [shown]);
    }
}
