//! Filling in a Canvas gradebook or a Moodle worksheet.

use assert_cmd::assert::Assert;
use predicates::str::contains;

use crate::common::Scratch;
use crate::support::{RIGHT, cells, course, fixture, grade, graded};

fn fill(scratch: &Scratch, export: &str, flags: &[&str]) -> Assert {
    scratch.write("export.csv", export);
    let mut report = scratch.guess("report out --gradebook export.csv");
    report.args(flags).assert()
}

/// Asserts that the upload is the export but for these cells of one column.
#[track_caller]
fn assert_filled(scratch: &Scratch, delimiter: u8, column: usize, marks: &[(usize, &str)]) {
    let (export, upload) = (scratch.read("export.csv"), scratch.read("out/upload.csv"));
    let mut expected = cells(&export, delimiter);
    for &(row, mark) in marks {
        expected[row][column] = mark.into();
    }
    assert_eq!(cells(&upload, delimiter), expected);
    for manner in ["\u{feff}", "\r\n"] {
        assert_eq!(upload.contains(manner), export.contains(manner));
    }
}

#[test]
fn canvas_gets_scaled_marks_and_the_teacher_hears_of_everyone_else() {
    let scratch = graded();
    let export = fixture("canvas.csv").replace('\n', "\r\n");
    fill(&scratch, &export, &["--column", "guessing game"])
        .success()
        .stderr(contains("no row, or several:\n  Étudiant Numéro Un (7)\n"))
        .stderr(contains("match no hand-in:\n  Student, Six (106)\n"))
        .stderr(contains("review:\n  Student, Three (103)\n"))
        .stderr(contains("Student, Four (104): EX"))
        .stderr(contains("Student, Two (102): 3.00 is now 14.00"));
    let marks = [(3, "20.00"), (4, "14.00"), (7, "20.00")];
    assert_filled(&scratch, b',', 6, &marks);
}

#[test]
fn a_mark_out_of_fewer_points_is_scaled_and_a_settled_one_goes_in() {
    let scratch = graded();
    scratch.write("out/decisions.csv", fixture("version-1/decisions.csv"));
    let export = "LastName,FirstName,ID,Section,Game (1)\nPoints Possible,,,,20\n\
                  Student,Three,103,A,\nStudent,Four,104,A,\n";
    fill(&scratch, export, &[]).success();
    assert_filled(&scratch, b',', 4, &[(2, "9.00"), (3, "20.00")]);
}

#[test]
fn moodle_gets_its_marks_and_a_groups_number_is_no_participants() {
    let scratch = graded();
    let filled = fill(&scratch, &fixture("moodle.csv"), &[]);
    filled.success().stderr(contains("  Group 9 (9)\n"));
    assert_filled(&scratch, b',', 4, &[(1, "70.00"), (4, "100.00")]);
}

#[test]
fn a_worksheet_in_another_language_keeps_its_decimal_comma() {
    let scratch = graded();
    fill(&scratch, &fixture("moodle-german.csv"), &[]).success();
    assert_filled(&scratch, b';', 4, &[(1, "10,50")]);
}

#[test]
fn two_hand_ins_for_one_row_fill_in_neither() {
    let scratch = graded();
    let export = "Student,ID,SIS Login ID,Game (1)\nPoints Possible,,,5\nOne,101,student-05,\n";
    let filled = fill(&scratch, export, &[]).success();
    filled.stderr(contains("One (101): onestudent (101), student-05.c"));
    assert_filled(&scratch, b',', 3, &[]);
}

#[test]
fn one_command_grades_and_fills_in() {
    let scratch = course();
    scratch.write("class/student-06/game.c", RIGHT);
    scratch.write("export.csv", fixture("canvas.csv"));
    let args = "--class class --gradebook export.csv --column essay";
    grade(&scratch, args).success();
    assert_filled(&scratch, b',', 5, &[(8, "5.00")]);
    let report = scratch.guess("report out").assert().success();
    report.stderr(contains("upload.csv is from an earlier run"));
}

#[test]
fn a_gradebook_that_cannot_be_used_is_refused_before_any_grading() {
    let scratch = course();
    scratch.write("class/game.c", RIGHT);
    let scale = fixture("moodle.csv").replace("Maximum grade", "Scale");
    for (export, why) in [
        (
            &*fixture("canvas.csv"),
            "Essay (900)\n  Guessing Game (901)",
        ),
        ("Student,ID,Game (1)\nOne,1,\n", "no `Points Possible` row"),
        ("Student,ID,Game (1)\nPoints Possible,,0\n", "above 0"),
        (&scale.replace("100.00", "Good"), "graded in points"),
        ("name,mark\none,\n", "neither a Canvas gradebook nor"),
        ("", "neither a Canvas gradebook nor"),
    ] {
        scratch.write("export.csv", export);
        let graded = grade(&scratch, "--class class --gradebook export.csv");
        graded.code(2).stderr(contains(why));
        assert!(!scratch.path("out").exists());
    }
}
