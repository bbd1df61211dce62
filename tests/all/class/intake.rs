//! Who handed in what, and which hand-ins are refused.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use predicates::str::contains;

use crate::class::support::{
    RIGHT, assert_waits, backwards, course, grade, grades, zip, zip_with_links,
};

const GAME: &[u8] = RIGHT.as_bytes();

#[test]
fn a_canvas_zip_gives_each_student_one_row() {
    let scratch = course();
    let inner = zip(&[("work/game.c", GAME), ("__MACOSX/work/._game.c", b"\0")]);
    let download = zip(&[
        ("onestudent_101_9001_main.c", b"#include \"game.h\"\n"),
        ("onestudent_101_9002_game-1.h", GAME),
        ("twostudent_LATE_102_10000_game-1.c", GAME),
        ("twostudent_102_9003_game.c", backwards().as_bytes()),
        ("threestudent_103_9004_My Work.ZIP", &inner),
        ("fourstudent_104_9005_essay.pdf", b"%PDF-1.7"),
        ("fivestudent_105_link.html", b"<html>"),
        ("__MACOSX/._onestudent_101_9001_main.c", b"\0"),
    ]);
    scratch.write("submissions.zip", download);
    grade(&scratch, "--class submissions.zip").success();
    let expected = [
        "fivestudent|105||",
        "fourstudent|104||",
        "onestudent|101|4|",
        "threestudent|103|4|",
        "twostudent|102|4|late",
    ];
    assert_eq!(grades(&scratch, "student id mark late"), expected);
    assert_waits(&scratch, "fourstudent", "essay.pdf");
    let feedback = scratch.read("out/feedback/twostudent (102).txt");
    assert!(feedback.contains("9003_game.c was left out"), "{feedback}");
}

#[test]
fn a_moodle_download_reads_the_same_zipped_unzipped_and_zipped_again() {
    let wrong = backwards();
    let files = [
        ("Numéro Un_7_assignsubmission_file/src/game.c", GAME),
        ("Numéro Un_7_assignsubmission_onlinetext/a.html", b"Hello"),
        ("Numéro Un_8_assignsubmission_file_/a.c", wrong.as_bytes()),
        (". Three_9_assignsubmission_file_game.c", GAME),
    ];
    let scratch = course();
    for (name, contents) in files {
        scratch.write(&format!("folder/{name}"), contents);
    }
    scratch.write("download.zip", zip(&files));
    let wrapped = files.map(|(name, contents)| (format!("folder\\{name}"), contents));
    let wrapped = wrapped.each_ref().map(|(name, bytes)| (&**name, *bytes));
    scratch.write("again.zip", zip(&wrapped));
    for class in ["download.zip", "folder", "again.zip"] {
        grade(&scratch, &format!("--class {class}")).success();
        let expected = [". Three|9|4", "Numéro Un|7|4", "Numéro Un|8|1"];
        assert_eq!(grades(&scratch, "student id mark"), expected, "{class}");
    }
}

#[test]
fn a_folder_of_files_folders_and_repositories_drops_nobody() {
    let scratch = course();
    scratch.write("class/lab_1_2_one.c", RIGHT);
    scratch.write("class/lab_1_2_two.c", backwards());
    scratch.write("class/repository/src/game.c", RIGHT);
    scratch.write("class/repository/.git/hooks/main.c", "not C");
    scratch.write("class/.DS_Store", "");
    scratch.write("class/torn.zip", &zip(&[("game.c", GAME)])[..60]);
    fs::create_dir(scratch.path("class/empty")).unwrap();
    symlink("src/game.c", scratch.path("class/repository/link.c")).unwrap();
    grade(&scratch, "--class class").success();
    let expected = [
        "empty|",
        "lab_1_2_one.c|4",
        "lab_1_2_two.c|1",
        "repository|4",
        "torn.zip|",
    ];
    assert_eq!(grades(&scratch, "student mark"), expected);
    assert_waits(&scratch, "empty", "was handed in");
    assert_waits(&scratch, "torn.zip", "only a part of one");
}

#[test]
fn paths_and_links_that_lead_outside_are_refused() {
    let scratch = course();
    let answer = scratch.write("answer.c", RIGHT);
    let escaped = scratch.path("escaped.c");
    let up = format!("../../../../../..{}", escaped.display());
    scratch.write("class/up.zip", zip(&[(&up, GAME)]));
    scratch.write("class/root.zip", zip(&[(escaped.to_str().unwrap(), GAME)]));
    let link = zip_with_links(&[], &[("a/game.c", "../../../answer.c")]);
    scratch.write("class/link.zip", link);
    scratch.write("class/linked/notes.txt", "");
    symlink(&answer, scratch.path("class/linked/game.c")).unwrap();
    symlink("../answer.c", scratch.path("class/link.c")).unwrap();
    grade(&scratch, "--class class").success();
    for student in ["up.zip", "root.zip", "link.zip", "linked", "link.c"] {
        assert_waits(&scratch, student, "leads outside");
    }
    assert!(!escaped.exists());
}

#[test]
fn an_entry_cannot_reach_into_another_students_work() {
    let scratch = course();
    let files = [("one/../two/a.c", &b"not C"[..]), ("two/game.c", GAME)];
    scratch.write("class.zip", zip(&files));
    grade(&scratch, "--class class.zip").success();
    assert_eq!(grades(&scratch, "student mark"), ["one|", "two|4"]);
}

#[test]
fn hand_ins_past_a_limit_are_refused_and_the_rest_are_graded() {
    let scratch = course();
    let nested = |depth| {
        let inner = zip(&[("game.c", GAME)]);
        (1..depth).fold(inner, |inner, _| zip(&[("inner.zip", &inner)]))
    };
    scratch.write("class/allowed.zip", nested(3));
    scratch.write("class/nested.zip", nested(4));
    scratch.write(&format!("class/deep/{}game.c", "a/".repeat(21)), RIGHT);
    scratch.write(
        &format!("class/at-the-limits/{}game.c", "a/".repeat(20)),
        RIGHT,
    );
    for (student, count) in [("at-the-limits", 1999), ("many", 2001)] {
        for number in 0..count {
            scratch.write(&format!("class/{student}/{number}"), "");
        }
    }
    let large = File::create(scratch.path("class/large.c")).unwrap();
    large.set_len((64 << 20) + 1).unwrap();
    for (name, size) in [("huge", 1_u32 << 30), ("lying", 10)] {
        let mut bytes = zip(&[("game.c", GAME)]);
        let listing = bytes.windows(4).rposition(|at| at == b"PK\x01\x02");
        let size_field = listing.unwrap() + 24;
        bytes[size_field..][..4].copy_from_slice(&size.to_le_bytes());
        scratch.write(&format!("class/{name}.zip"), bytes);
    }
    grade(&scratch, "--class class").success();
    assert_eq!(
        grades(&scratch, "student mark")[..2],
        ["allowed.zip|4", "at-the-limits|4"]
    );
    assert_waits(&scratch, "nested.zip", "limit of 3 deep");
    assert_waits(&scratch, "deep", "limit of 20 deep");
    assert_waits(&scratch, "many", "limit of 2000 files");
    assert_waits(&scratch, "large.c", "limit of 64 MiB");
    assert_waits(&scratch, "huge.zip", "limit of 64 MiB");
    assert_waits(&scratch, "lying.zip", "refused");
}

#[test]
fn what_is_no_class_is_an_error_that_says_why() {
    let scratch = course();
    scratch.write("game.c", RIGHT);
    scratch.write("empty/.keep", "");
    for (class, why) in [
        ("missing", "No such file"),
        ("game.c", "not a zip"),
        ("empty", "holds no hand-ins"),
        ("/dev/null", "a folder or a zip"),
    ] {
        let graded = grade(&scratch, &format!("--class {class}"));
        graded.code(2).stderr(contains(why));
    }
    assert!(!scratch.path("out").exists());
}
