//! The page's edits on disk: after a kill, and in turn with a spreadsheet.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

use predicates::prelude::*;
use predicates::str::contains;

use super::served::{Served, class, first};
use crate::class::support::{copy_fixture, course, decide, grades};
use crate::common::{Scratch, eventually, signal};

fn bob() -> Scratch {
    let scratch = course();
    copy_fixture(&scratch, "records-1", "out");
    scratch.guess("report out").assert().success();
    scratch
}

#[test]
fn a_kill_among_saves_loses_none_that_was_answered() {
    let scratch = bob();
    for round in 1..=12 {
        let (served, saved) = (Served::start(&scratch, ""), AtomicUsize::new(0));
        let mut form = served.form("bob", "comment", "");
        let key = first(&form, "student=(\\w+)");
        let work = first(&form, "hand_in=([^&]+)");
        let mut save = |number| {
            let typed = format!("{form}round+{round}+edit+{number}");
            let (status, page) = served.ask("POST", &format!("edit?view={key}"), &typed)?;
            assert_eq!(status, 200, "{page}");
            let seen = page.split_once(r#""comment"><input type="hidden" name="seen" value=""#)?;
            let seen = seen.1.split_once('"')?.0;
            form = format!("student={key}&hand_in={work}&seen={seen}&field=comment&value=");
            saved.store(number, Ordering::SeqCst);
            Some(())
        };
        std::thread::scope(|scope| {
            scope.spawn(|| (1..).try_for_each(&mut save));
            eventually("some saves", || saved.load(Ordering::SeqCst) >= round);
            signal(served.process.id(), "KILL");
        });

        let report = scratch.guess("report out").assert().success();
        report.stderr(contains("warning").not());
        let feedback = scratch.read("out/feedback/bob.txt");
        let kept = first(&feedback, &format!("round {round} edit (\\d+)"));
        let saved = saved.into_inner();
        assert!(
            [saved, saved + 1].contains(&kept.parse().unwrap()),
            "{saved}: {feedback}"
        );
    }
}

#[test]
fn a_spreadsheets_edit_is_shown_and_not_replaced_unseen() {
    let scratch = bob();
    let served = Served::start(&scratch, "");
    let [mark, comment] = [("mark", "2,5"), ("comment", "=Good\r\nbut")]
        .map(|(field, value)| served.form("bob", field, value));
    scratch.write(
        "out/decisions.csv",
        "\u{feff}student;mark;mine\r\nbob;3;keep me\r\n",
    );

    let why = served.post("edit", &mark).unwrap_err();
    assert!(
        why.contains("was changed elsewhere, and is now “3”"),
        "{why}"
    );
    served.post("edit", &comment).unwrap();
    served.set("bob", "mark", "2.5").unwrap();
    let file = scratch.read("out/decisions.csv");
    assert!(file.starts_with("\u{feff}student;mark;mine;"), "{file}");
    assert!(
        file.contains("bob;2,5;keep me;") && file.contains("\"'=Good\nbut\""),
        "{file}"
    );
    scratch.guess("report out").assert().success();
    assert_eq!(grades(&scratch, "mark"), ["2.5"]);
    assert!(
        scratch
            .read("out/feedback/bob.txt")
            .starts_with("=Good\nbut")
    );

    scratch.write("out/decisions.csv", file.replace("2,5", "1"));
    let why = served.post("undo", "").unwrap_err();
    assert!(why.contains("can no longer be undone"), "{why}");
}

#[test]
fn a_spreadsheet_that_saves_over_the_pages_edit_is_found_out() {
    for (answer, mark) in [("restore", "4"), ("accept", "1")] {
        let scratch = bob();
        let served = Served::start(&scratch, "");
        let left_open = scratch.read("out/decisions.csv");
        served.set("bob", "mark", "4").unwrap();
        scratch.write("out/decisions.csv", left_open);
        decide(&scratch, "bob,,,,From the sheet.,,\n");
        let warned = contains("no longer has the whole mark of bob");
        scratch
            .guess("report out")
            .assert()
            .success()
            .stderr(warned.clone());

        let page = served.get("main");
        assert!(
            page.contains("here <q>4</q>, in the file <q></q>"),
            "{page}"
        );
        served
            .post(
                answer,
                &format!("seen={}", first(&page, r#""seen" value="(\w+)"#)),
            )
            .unwrap();
        assert!(!served.get("main").contains("saved elsewhere"));
        scratch
            .guess("report out")
            .assert()
            .success()
            .stderr(warned.not());
        assert_eq!(grades(&scratch, "mark"), [mark]);
        assert!(
            scratch
                .read("out/feedback/bob.txt")
                .contains("From the sheet.")
        );
    }
}

#[test]
fn a_phrase_is_answered_with_no_source_or_rubric_left_and_ctrl_c_brings_all_up_to_date() {
    let scratch = class();
    fs::remove_file(scratch.path("rubric.ron")).unwrap();
    for record in fs::read_dir(scratch.path("out/records")).unwrap() {
        fs::remove_dir_all(record.unwrap().path().join("source")).unwrap();
    }
    let mut served = Served::start(&scratch, "");
    for (text, meaning) in [("Blix", "lower"), ("Zorp", "higher")] {
        served.teach(text, meaning);
    }
    served.set("five", "mark", "2").unwrap();
    signal(served.process.id(), "INT");
    assert_eq!(served.process.wait().unwrap().code(), Some(130));
    assert_eq!(grades(&scratch, "mark"), ["2", "4", "4", "4", "1"]);
}

#[test]
fn marks_of_the_first_release_are_reviewed() {
    let scratch = Scratch::new();
    copy_fixture(&scratch, "version-1", "out");
    let served = Served::start(&scratch, "");
    assert!(served.get("").contains("No files are stored"));
    served.set("", "comment", "Seen.").unwrap();
    assert!(scratch.read("out/decisions.csv").contains("Seen."));
}

#[test]
fn version_1_of_what_the_page_stores_is_read() {
    let scratch = Scratch::new();
    copy_fixture(&scratch, "reviewed-1", "out");
    let served = Served::start(&scratch, "");
    let page = served.get("main");
    assert!(page.contains("here <q>Lost.</q>"));
    let seen = first(&page, r#""seen" value="(\w+)"#);
    served.post("accept", &format!("seen={seen}")).unwrap();
    assert!(served.get("upload.csv").contains("student-03,Section A,20"));
    assert!(served.get("main?view=phrases").contains("Blix"));
}
