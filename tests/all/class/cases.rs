//! Downloads in which a student could be merged with another, dropped, or given another's mark.

use predicates::prelude::*;
use predicates::str::contains;

use crate::class::support::{
    RIGHT, assert_waits, backwards, copy_fixture, course, fill, fixture, grade, grades, zip,
};
use crate::common::{Scratch, repo, require};

fn graded_case(name: &str, told: &str) -> Scratch {
    require("python3");
    let scratch = course();
    let rubric = fixture("rubric.ron").replace("\"runs\": 1", "\"runs\": 1, \"guess-count\": 1");
    scratch.write("rubric.ron", rubric);
    copy_fixture(&scratch, &format!("classes/{name}"), "class");
    grade(&scratch, "--class class")
        .success()
        .stderr(contains(told));
    scratch
}

/// The students of a class of these empty files, which is the same on disk and zipped.
#[track_caller]
fn assert_students(files: &[&str], students: &[&str], told: &str) {
    let scratch = course();
    for file in files {
        scratch.write(&format!("class/{file}"), "");
    }
    scratch.write(
        "class.zip",
        zip(&Vec::from_iter(files.iter().map(|&name| (name, &b""[..])))),
    );
    for class in ["class", "class.zip"] {
        grade(&scratch, &format!("--class {class}"))
            .success()
            .stderr(contains(told));
        assert_eq!(grades(&scratch, "student id"), students, "{class}");
    }
}

#[test]
fn course_codes_dates_wrappers_and_sections_give_a_row_each() {
    for (name, count, told) in [
        ("course-code-in-names", 3, "for each student: 3 students"),
        ("dates-in-names", 4, "for each student: 4 students"),
        ("wrapper-folder", 3, "inside submissions: 3 students"),
        ("two-sections", 4, "inside secA, secB: 4 students"),
    ] {
        let scratch = graded_case(name, told);
        assert_eq!(
            grades(&scratch, "id percent"),
            vec!["|100"; count],
            "{name}"
        );
    }
}

#[test]
fn a_draft_beside_a_later_upload_waits_and_both_are_named() {
    let scratch = graded_case("draft-then-final", "Canvas download: 2 students");
    assert_waits(
        &scratch,
        "jones",
        "main.c was graded, but the program could also be game_v2.c",
    );
    assert_waits(
        &scratch,
        "smith",
        "game.c was graded, but the program could also be game_fixed.c",
    );
}

#[test]
fn a_quizs_question_and_a_groups_number_are_not_users() {
    let scratch = graded_case("canvas-quiz", "Canvas download: 3 students");
    let wrong = scratch
        .read("class/poe_pat77_question_77_9003_game.py")
        .replace("{n}", "0");
    scratch.write("class/poe_pat77_question_77_9003_game.py", wrong);
    grade(&scratch, "--class class --add").success();
    let export = fixture("sheets/canvas-quiz.csv");
    fill(&scratch, &export, &["--column", "Game"]).success();
    let marks = [
        "4521,s1,jd,A,20.00",
        "4522,s2,rr,A,20.00",
        "77,s3,oo,A,16.00",
    ];
    assert!(
        marks
            .iter()
            .all(|mark| scratch.read("out/upload.csv").contains(mark))
    );

    let scratch = graded_case("canvas-group", "4521 was taken for the user's ID");
    fill(&scratch, &export, &["--column", "Game"]).success();
    let upload = scratch.read("out/upload.csv");
    assert!(upload.contains("4521,s1,jd,A,20.00") && !upload.contains("77,s3"));
}

#[test]
fn a_second_upload_gets_its_name_back() {
    let scratch = graded_case("canvas-uuid", "2 students");
    assert_eq!(grades(&scratch, "id percent"), ["4521|100", "4522|100"]);
    let scratch = graded_case("canvas-two-dots", "1 student.");
    assert_eq!(grades(&scratch, "id percent"), ["101|100"]);
}

#[test]
fn blackboards_receipt_is_no_student_and_the_latest_attempt_is_graded() {
    let scratch = graded_case("blackboard", "Blackboard download: 1 student.");
    assert_eq!(grades(&scratch, "student percent"), ["asmith|100"]);

    let scratch = course();
    let receipt = b"Name: Ann Smith (a_smith)\r\nAssignment: Lab_3\r\n";
    let download = zip(&[
        ("Lab_3_a_smith_attempt_2026-11-02-09-00-00.txt", receipt),
        (
            "Lab_3_a_smith_attempt_2026-11-02-09-00-00_main.c",
            backwards().as_bytes(),
        ),
        ("Lab_3_a_smith_attempt_2026-11-03-08-00-00.txt", receipt),
        (
            "Lab_3_a_smith_attempt_2026-11-03-08-00-00_game.c",
            RIGHT.as_bytes(),
        ),
        ("Lab_3_a_jones_attempt_2026-11-02-10-00-00.txt", b""),
    ]);
    scratch.write("class.zip", download);
    grade(&scratch, "--class class.zip").success();
    assert_eq!(grades(&scratch, "student mark"), ["a_jones|", "a_smith|4"]);
    for export in ["blackboard.csv", "libreoffice/blackboard.csv"] {
        fill(&scratch, fixture(export), &["--column", "game"]).success();
        let header = "Last Name,First Name,Username,Student ID,Game [Total Pts: 20 Score] |664617";
        let upload = scratch.read("out/upload.csv").replace(",00", ",");
        assert_eq!(upload, format!("{header}\nSmith,Ann,a_smith,41,20.00\n"));
    }
}

#[test]
fn brightspaces_uploads_are_put_together_and_the_later_file_wins() {
    let scratch = course();
    let (ann, bob) = ("class/71-500 - Ann Smith - ", "class/72-500 - Bob Jones - ");
    scratch.write("class/index.html", "<html>");
    scratch.write(&format!("{ann}Nov 30, 2026 1149 PM - game.c"), backwards());
    scratch.write(&format!("{ann}Dec 1, 2026 905 AM - game.c"), RIGHT);
    scratch.write(
        &format!("{bob}Dec 1, 2026 1205 AM/main.c"),
        "#include \"game.h\"\n",
    );
    scratch.write(&format!("{bob}Dec 1, 2026 1205 AM/game.h"), RIGHT);
    scratch.write(&format!("{bob}Dec 1, 2026 905 AM/game.h"), backwards());
    scratch.write("class/73-500 - Cy Li - 1 12 2026 905 - game.c", RIGHT);
    scratch.write("class/73-500 - Cy Li - 2 12 2026 905 - game.c", RIGHT);
    let graded = grade(&scratch, "--class class").success();
    graded.stderr(contains("Brightspace download: 3 students"));
    assert_eq!(
        grades(&scratch, "student mark"),
        ["Ann Smith|4", "Bob Jones|1", "Cy Li|"]
    );
    assert_waits(&scratch, "Cy Li", "could also be");

    fill(
        &scratch,
        fixture("libreoffice/brightspace.csv"),
        &["--column", "Game"],
    )
    .success();
    let rows = "Indicator\n#0041,#asmith,Smith,Ann,20.00,#\n#0042,#bjones,Jones,Bob,5.00,#\n";
    assert!(scratch.read("out/upload.csv").ends_with(rows));
}

#[test]
fn names_match_in_any_unicode_form() {
    let scratch = course();
    scratch.write("class/Jose\u{301} Nu\u{301}n\u{303}ez/game.c", RIGHT);
    scratch.write("class/Mu\u{308}ller Anna/game.c", RIGHT);
    scratch.write("out/decisions.csv", "student,mark\nMüller Anna,2\n");
    grade(&scratch, "--class class").success();
    scratch.write("late/José Núñez/game.c", backwards());
    grade(&scratch, "--class late --add")
        .success()
        .stderr(contains("replaced 1 hand-in,"));
    fill(&scratch, fixture("sheets/canvas-accents.csv"), &[]).success();
    assert!(
        scratch
            .read("out/upload.csv")
            .ends_with("José\",1,2.50\n\"Müller, Anna\",2,5.00\n")
    );
}

#[test]
fn names_in_an_unknown_encoding_get_a_row_each_and_the_cause() {
    let scratch = course();
    let class = repo("tests/fixtures/class/classes/gbk-names.zip");
    let graded = scratch
        .guess("grade --rubric rubric.ron --out out --class")
        .arg(class)
        .assert();
    graded
        .success()
        .stderr(contains("encoding is not UTF-8").and(contains("2 students")));
    assert_eq!(grades(&scratch, "mark"), ["4", "4"]);
}

#[test]
fn canvas_is_believed_only_if_all_the_names_fit_it_together() {
    for (files, why) in [
        (
            &["2026_11_13_bob.txt", "2026_11_14_cy.txt"][..],
            "for each student",
        ),
        (
            &["lab_11_13_bob.txt", "lab_11_14_cy.txt", "lab_12_1_di.txt"],
            "all start with lab",
        ),
        (
            &["cs_101_71_a.txt", "cs_101_72_b.txt", "cs_101_73_c.txt"],
            "all start with cs",
        ),
        (
            &["cs_101_71_a.txt", "cs_101_72_a.txt", "cs_102_73_a.txt"],
            "all start with cs",
        ),
        (
            &["ann_2026_11_a.txt", "bob_2026_12_a.txt"],
            "have the same ID",
        ),
        (
            &["ann_11_501_a.txt", "ann_11_502_b.txt", "notes.txt"],
            "notes.txt does not",
        ),
    ] {
        let students: Vec<_> = files.iter().map(|file| format!("{file}|")).collect();
        assert_students(
            files,
            &Vec::from_iter(students.iter().map(|name| &**name)),
            why,
        );
    }
    let files = [
        "ann_11_9001_2026_a.txt",
        "olga_77_9002_a.txt",
        "team_77_4521_9003_a.txt",
    ];
    assert_students(&files, &["ann|11", "olga|77", "team_77|4521"], "Canvas");
    assert_students(
        &["smith_11_501_a.txt", "smith_12_502_a.txt"],
        &["smith|11", "smith|12"],
        "Canvas",
    );
}

#[test]
fn two_files_that_canvas_would_have_named_apart_are_both_named_for_review() {
    let scratch = course();
    for name in ["cs_101_71_game.c", "cs_101_72_game.c", "ann_11_73_game.c"] {
        scratch.write(&format!("class/{name}"), RIGHT);
    }
    grade(&scratch, "--class class").success();
    assert_waits(
        &scratch,
        "cs",
        "72_game.c was graded, but the program could also be cs_101_71",
    );
}

#[test]
fn a_lone_folder_of_files_is_one_student_with_a_warning_and_so_is_a_late_zip_of_one() {
    let scratch = course();
    scratch.write("class/all/ann.txt", "");
    scratch.write("class/all/bob.txt", "");
    let graded = grade(&scratch, "--class class").success();
    graded.stderr(contains(
        "all was taken for one student, though it holds ann.txt and bob.txt",
    ));
    scratch.write("late.zip", zip(&[("eve/a.txt", b""), ("eve/b.txt", b"")]));
    grade(&scratch, "--class late.zip --add").success();
    assert_eq!(grades(&scratch, "student"), ["all", "eve"]);
}

#[test]
fn folders_of_students_are_told_from_a_students_folders() {
    let files = ["x/a/alex/1", "x/a/ann/1", "x/b/alex/1", "x/b/bob/1"];
    assert_students(
        &files,
        &["a/alex|", "ann|", "b/alex|", "bob|"],
        "inside x, a, b:",
    );
    let files = ["x/y/ann_11_501_a.txt", "x/y/bob_12_502_a.txt"];
    assert_students(
        &files,
        &["ann|11", "bob|12"],
        "Canvas download, inside x, y:",
    );
    let files = ["ann/part1/1", "ann/part2/1", "bob/part1/1", "bob/part2/1"];
    assert_students(&files, &["ann|", "bob|"], "2 students");
    let files = ["ann/src/1", "ann/notes/1", "bob/lib/1", "bob/Guess/1"];
    assert_students(&files, &["ann|", "bob|"], "2 students");
    let files = ["a/ann/1", "a/bob/1", "b/cy/1"];
    assert_students(
        &files,
        &["a|", "b|"],
        "a was taken for one student, though it holds ann and bob",
    );
}
