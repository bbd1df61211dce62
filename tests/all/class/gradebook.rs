//! Filling in a Canvas gradebook or a Moodle worksheet.

use std::fs;

use predicates::str::contains;

use crate::class::support::{RIGHT, cells, course, decide, fill, fixture, grade, graded};
use crate::common::{Scratch, repo};

const CANVAS: &[usize] = &[0, 1, 2, 3, 4, 6];
const MOODLE: &[usize] = &[0, 1, 2, 3, 4, 5, 6, 7, 8];

/// Asserts that the upload is these `kept` columns of the export, in its heading and in just the
/// rows that get `marks`. Moodle's comments are not compared.
#[track_caller]
fn assert_filled(
    scratch: &Scratch,
    delimiter: u8,
    kept: &[usize],
    column: usize,
    marks: &[(usize, &str)],
) {
    let (export, upload) = (scratch.read("export.csv"), scratch.read("out/upload.csv"));
    let mut expected = cells(&export, delimiter);
    for &(row, mark) in marks {
        expected[row][column] = mark.into();
    }
    let is_heading = |row: &Vec<String>| row[0].trim() == "Points Possible";
    let is_due = |(at, row): &(usize, Vec<String>)| {
        *at == 0 || is_heading(row) || marks.iter().any(|mark| mark.0 == *at)
    };
    let expected = expected.into_iter().enumerate().filter(is_due);
    let only_kept =
        |(_, row): (_, Vec<String>)| Vec::from_iter(kept.iter().map(|&at| row[at].clone()));
    let expected: Vec<_> = expected.map(only_kept).collect();
    let mut found = cells(&upload, delimiter);
    if found[0]
        .last()
        .is_some_and(|last| last == "Feedback comments")
    {
        found.iter_mut().for_each(|row| _ = row.pop());
    }
    assert_eq!(found, expected);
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
    assert_filled(&scratch, b',', CANVAS, 6, &marks);
}

#[test]
fn a_mark_out_of_fewer_points_is_scaled_and_a_settled_one_goes_in() {
    let scratch = graded();
    scratch.write("out/decisions.csv", fixture("version-1/decisions.csv"));
    let export = "LastName,FirstName,ID,Section,Game (1)\nPoints Possible,,,,20\n\
                  Student,Three,103,A,\nStudent,Four,104,A,\n";
    fill(&scratch, export, &[]).success();
    assert_filled(
        &scratch,
        b',',
        &[0, 1, 2, 3, 4],
        4,
        &[(2, "9.00"), (3, "20.00")],
    );
}

#[test]
fn moodle_gets_its_marks_and_a_groups_number_is_no_participants() {
    let scratch = graded();
    let filled = fill(&scratch, fixture("moodle.csv"), &[]);
    filled.success().stderr(contains("  Group 9 (9)\n"));
    assert_filled(&scratch, b',', MOODLE, 4, &[(1, "70.00"), (4, "100.00")]);
}

#[test]
fn a_worksheet_in_another_language_keeps_its_decimal_comma() {
    let scratch = graded();
    fill(&scratch, fixture("moodle-german.csv"), &[]).success();
    assert_filled(&scratch, b';', &MOODLE[..8], 4, &[(1, "10,50")]);
}

#[test]
fn two_hand_ins_for_one_row_fill_in_neither() {
    let scratch = graded();
    let export = "Student,ID,SIS Login ID,Game (1)\nPoints Possible,,,5\nOne,101,student-05,\n";
    let filled = fill(&scratch, export, &[]).success();
    filled.stderr(contains("One (101): onestudent (101), student-05.c"));
    assert_filled(&scratch, b',', &[0, 1, 2, 3], 3, &[]);
}

#[test]
fn one_command_grades_and_fills_in() {
    let scratch = course();
    scratch.write("class/student-06/game.c", RIGHT);
    scratch.write("export.csv", fixture("canvas.csv"));
    let args = "--class class --gradebook export.csv --column essay";
    grade(&scratch, args).success();
    assert_filled(&scratch, b',', &[0, 1, 2, 3, 4, 5], 5, &[(8, "5.00")]);
    decide(&scratch, "student-06,,2\n");
    scratch.guess("report out").assert().success();
    assert_filled(&scratch, b',', &[0, 1, 2, 3, 4, 5], 5, &[(8, "2.50")]);

    fs::remove_file(scratch.path("out/gradebook.json")).unwrap();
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

#[test]
fn gradebooks_work_as_libreoffice_saves_them() {
    let scratch = graded();
    let game = &["--column", "Guessing Game"];
    fill(&scratch, fixture("libreoffice/canvas.csv"), game).success();
    assert_filled(
        &scratch,
        b',',
        CANVAS,
        6,
        &[(3, "20.00"), (4, "14.00"), (7, "20.00")],
    );
    for export in [
        "libreoffice/canvas-de.csv",
        "sheets/canvas-decimal-comma.csv",
    ] {
        fill(&scratch, fixture(export), game).success();
        assert_filled(
            &scratch,
            b';',
            CANVAS,
            6,
            &[(3, "20,00"), (4, "14,00"), (7, "20,00")],
        );
    }
    fill(&scratch, fixture("libreoffice/moodle.csv"), &[]).success();
    assert_filled(&scratch, b',', MOODLE, 4, &[(1, "70.00"), (4, "100.00")]);
    fill(&scratch, fixture("libreoffice/moodle-german.csv"), &[]).success();
    assert_filled(&scratch, b',', &MOODLE[..8], 4, &[(1, "10.50")]);

    for (end, kind) in [("xlsx", "Excel"), ("xls", "Excel"), ("ods", "LibreOffice")] {
        let workbook = fs::read(repo(&format!(
            "tests/fixtures/class/libreoffice/canvas.{end}"
        )));
        let told = format!("{kind} workbook (.{end}); save it as CSV");
        fill(&scratch, workbook.unwrap(), game)
            .code(2)
            .stderr(contains(told));
    }
}

#[test]
fn a_title_and_blank_rows_are_left_out() {
    let scratch = graded();
    fill(
        &scratch,
        fixture("sheets/canvas-title-row.csv"),
        &["--column", "Guessing Game"],
    )
    .success();
    let upload = cells(&scratch.read("out/upload.csv"), b',');
    assert_eq!(
        (&*upload[0][0], &*upload[2][5], upload.len()),
        ("Student", "20.00", 5)
    );
}

#[test]
fn three_digits_are_decimals_in_moodle_and_thousands_in_canvas() {
    let scratch = graded();
    let export =
        fixture("sheets/moodle-three-decimals.csv").replace("501\",\"Jane Doe", "7\",\"Numéro Un");
    fill(&scratch, export, &[]).success();
    assert_filled(&scratch, b',', MOODLE, 4, &[(1, "70.00")]);
    fill(
        &scratch,
        "Student,ID,Game (1)\nPoints Possible,,\"1,000\"\nTwo,102,\n",
        &[],
    )
    .success();
    assert_filled(&scratch, b',', &[0, 1, 2], 2, &[(2, "700.00")]);
}

#[test]
fn any_sheet_with_usernames_or_ids_is_filled_in_by_its_column() {
    let scratch = graded();
    let export =
        "Email,Name,Group,Year,Game\nstudent-05@example.com,Five,a,1,\nx1@example.com,Two,a,1,3\n";
    fill(&scratch, export, &[])
        .code(2)
        .stderr(contains("give --column"));
    let filled = fill(&scratch, export, &["--column", "game"]).success();
    filled.stderr(contains("the marks are out of 10"));
    assert_filled(&scratch, b',', &[0, 1, 4], 4, &[(1, "10.00")]);

    // Its IDs may be the school's, and so another student's in Canvas.
    let export = "Student,ID,Game\nOne Student,101,\nSomeone Else,102,\n";
    fill(&scratch, export, &["--column", "game"]).success();
    assert_filled(&scratch, b',', &[0, 1, 2], 2, &[(1, "10.00")]);
}

#[test]
fn a_column_that_does_not_hold_points_is_refused() {
    let scratch = graded();
    let letters = "Student,ID,Game (1)\nPoints Possible,,10\nOne,101,\nTwo,102,B+\n";
    for (export, column) in [
        (letters, "Game"),
        (&letters.replace("B+", "complete"), "Game"),
        (&letters.replace("B+", "85%"), "Game"),
        (&fixture("canvas.csv"), "SIS User ID"),
        (&fixture("moodle.csv"), "Maximum grade"),
        (&fixture("moodle.csv"), "Feedback comments"),
        (&fixture("blackboard.csv"), "Essay"),
        (&fixture("blackboard.csv"), "Availability"),
        (&fixture("brightspace.csv"), "Notes"),
    ] {
        let filled = fill(&scratch, export, &["--column", column]);
        filled.code(2).stderr(contains("does not hold points"));
    }
    assert!(!scratch.path("out/upload.csv").exists());
}
