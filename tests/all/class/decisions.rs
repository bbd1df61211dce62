//! The marks that a teacher gives by hand.

use std::fs;

use predicates::str::contains;
use regex::Regex;

use crate::class::support::{RIGHT, assert_waits, course, fixture, grade, graded, grades};
use crate::common::repo;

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
    grade(&scratch, "--class class --add").success();
    assert_waits(&scratch, "one", "changed since you gave it 1/4");
    let asked = scratch.read("out/decisions.csv");
    assert!(asked.starts_with(&decided));
    scratch.write("out/decisions.csv", asked.replace("one,,,4,", "one,,3,4,"));
    scratch.guess("report out").assert().success();
    assert_eq!(grades(&scratch, "mark status"), ["3|settled"]);
}

#[test]
fn a_question_that_no_longer_stands_goes_unless_the_teacher_wrote_in_any_cell() {
    let scratch = course();
    let names = ["ann", "bob", "cy", "di"];
    for name in names {
        scratch.write(&format!("class/{name}/essay.pdf"), "");
    }
    grade(&scratch, "--class class").success();
    let asked = scratch.read("out/decisions.csv");
    let mut rows: Vec<_> = asked.lines().map(String::from).collect();
    rows[2] = rows[2].replace("4,,", "4,Good work,");
    rows[3] = rows[3].replace("essay.pdf", "essay.pdf. Emailed her");
    rows[4] = rows[4].replace(",4,", ",3,");
    scratch.write("out/decisions.csv", rows.join("\n"));
    scratch.guess("report out").assert().success();
    assert!(
        scratch
            .read("out/feedback/bob.txt")
            .starts_with("Good work")
    );

    fs::remove_dir_all(scratch.path("class")).unwrap();
    scratch.write("class/ann/game.c", RIGHT);
    grade(&scratch, "--class class --add").success();
    rows.remove(1);
    assert_eq!(
        Vec::from_iter(scratch.read("out/decisions.csv").lines()),
        rows
    );
}

#[test]
fn slips_in_typing_are_kept_and_named_by_their_row_and_give_no_false_mark() {
    let scratch = course();
    scratch.write("class/student-02/game.c", RIGHT);
    scratch.write("class/student-05/essay.pdf", "");
    grade(&scratch, "--class class").success();
    for (name, status, told, marks) in [
        ("mark-in-id", 0, "row 2 has `3` as its id", ["4", ""]),
        ("note-in-why", 0, "", ["4", ""]),
        ("short", 0, "row 2 has `3` as its id", ["", ""]),
        ("comma", 2, "row 2 has `2,5`", ["", ""]),
    ] {
        let typed = fixture(&format!("sheets/decisions-{name}.csv"));
        scratch.write("out/decisions.csv", &typed);
        for _ in 0..2 {
            scratch
                .guess("report out")
                .assert()
                .code(status)
                .stderr(contains(told));
            assert!(
                scratch.read("out/decisions.csv").starts_with(&typed),
                "{name}"
            );
            assert_eq!(grades(&scratch, "mark"), marks, "{name}");
        }
    }
}

#[test]
fn decisions_mean_the_same_as_libreoffice_saves_them_in_english_and_german() {
    let checksum = Regex::new(r"crc-\w+").unwrap();
    for name in ["decisions.csv", "decisions-de.csv"] {
        let (scratch, saved) = (graded(), fixture(&format!("libreoffice/{name}")));
        scratch.write("out/decisions.csv", &saved);
        scratch.guess("report out").assert().success();
        assert_eq!(
            grades(&scratch, "mark")[..6],
            ["9", "9.5", "4.5", "7", "6.5", ""]
        );
        let unbound = |text: &str| checksum.replace_all(text, "").into_owned();
        assert_eq!(unbound(&scratch.read("out/decisions.csv")), unbound(&saved));
    }
}

#[test]
fn decisions_in_another_encoding_or_a_workbook_get_the_cause() {
    let scratch = graded();
    let saved = |name| fs::read(repo("tests/fixtures/class/libreoffice").join(name)).unwrap();
    scratch.write("out/decisions.xlsx", saved("canvas.xlsx"));
    let report = scratch.guess("report out").assert().success();
    report.stderr(contains("decisions.xlsx is not read"));
    scratch.write("out/decisions.csv", saved("decisions-western.csv"));
    let report = scratch.guess("report out").assert().code(2);
    report.stderr(contains("line 4 is not UTF-8"));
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
        ("\n\r\nonestudent,seven,", "row 4 has `seven`"),
        ("onestudent,7,5", "row 2 has `7,5`"),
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
