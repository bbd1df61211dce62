//! The marks that a teacher gives by hand.

use predicates::str::contains;

use crate::support::{RIGHT, assert_waits, course, fixture, grade, graded, grades};

#[test]
fn version_1_means_the_same_however_a_spreadsheet_saved_it() {
    let text = fixture("version-1/decisions.csv");
    let utf16 = format!("\u{feff}{}", text.replace(',', "\t"));
    let saved: [Vec<u8>; 5] = [
        text.clone().into(),
        text.replace(",103,", ",103.0,").into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        text.replace(',', ";").replace("4.5", "4,5").into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for bytes in saved {
        let scratch = graded();
        scratch.write("out/decisions.csv", bytes);
        scratch.guess("report out").assert().success();
        let rows = grades(&scratch, "id mark percent status");
        assert_eq!(rows[2], "103|4.5|45|settled");
        assert_eq!(rows[5], "8|||review");
        let feedback = scratch.read("out/feedback/threestudent (103).txt");
        assert!(feedback.contains("4.5/10") && feedback.contains("but hand in the code."));
    }
}

#[test]
fn a_decision_survives_a_regrade_until_the_hand_in_changes() {
    let scratch = course();
    scratch.write("class/one/essay.pdf", "%PDF-1.7");
    grade(&scratch, "--class class").success();
    let asked = scratch.read("out/decisions.csv");
    let decided = asked.replace("one,,,4,", "one,,1,4,");
    scratch.write("out/decisions.csv", &decided);

    grade(&scratch, "--class class").success();
    assert_eq!(grades(&scratch, "mark status"), ["1|settled"]);
    assert_eq!(scratch.read("out/decisions.csv"), decided);

    scratch.write("class/one/game.c", RIGHT);
    grade(&scratch, "--class class").success();
    assert_waits(&scratch, "one", "changed since you gave it 1/4");
    let asked = scratch.read("out/decisions.csv");
    assert!(asked.starts_with(&decided));
    scratch.write("out/decisions.csv", asked.replace("one,,,4,", "one,,3,4,"));
    scratch.guess("report out").assert().success();
    assert_eq!(grades(&scratch, "mark status"), ["3|settled"]);
}

#[test]
fn a_question_that_no_longer_stands_goes_unless_the_teacher_wrote_in_it() {
    let scratch = graded();
    let asked = "student,mark,comment,why\nonestudent,,,no javac\ntwostudent,,Good work,no javac\n";
    scratch.write("out/decisions.csv", asked);
    scratch.guess("report out").assert().success();
    let saved = scratch.read("out/decisions.csv");
    assert!(!saved.contains("onestudent") && saved.contains("twostudent,,Good work"));
    assert!(
        scratch
            .read("out/feedback/twostudent (102).txt")
            .starts_with("Good work")
    );
}

#[test]
fn a_row_of_ones_own_overrides_any_mark_and_keeps_its_other_cells() {
    let scratch = graded();
    let own = "Student,Mark,Out_of,Mine\nTwoStudent,50,100,took half off\nnobody,1,,\n";
    scratch.write("out/decisions.csv", own);
    let report = scratch.guess("report out").assert().success();
    report.stderr(contains("row 3 fits no student, or several: nobody"));
    assert_eq!(grades(&scratch, "id mark status")[1], "102|5|settled");
    let saved = scratch.read("out/decisions.csv");
    assert!(saved.contains("TwoStudent,50,100,took half off") && saved.contains("threestudent"));
}

#[test]
fn a_decision_in_doubt_is_an_error_that_names_its_row() {
    for (rows, why) in [
        ("onestudent,seven,", "row 2 has `seven` as its mark"),
        ("onestudent,11,", "row 2 gives 11 out of 10"),
        ("onestudent,1,\nonestudent,2,", "rows 2 and 3 both mark"),
        ("onestudent,7,5,good", "row 2 has more cells"),
        ("onestudent,7,\"good\ntwostudent,1,", "row 2 opens a quote"),
    ] {
        let scratch = graded();
        let text = format!("student,mark,comment\n{rows}\n");
        scratch.write("out/decisions.csv", &text);
        let report = scratch.guess("report out").assert();
        report.code(2).stderr(contains(why));
        assert_eq!(scratch.read("out/decisions.csv"), text);
    }
}
