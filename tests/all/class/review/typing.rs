//! The page does what was typed, in order, once, to what was on screen: with no pause, and a slow server.

use std::fs::File;

use super::browser::{BACKSPACE, Browser, DOWN, ENTER, ESCAPE};
use super::served::{self, Served};
use crate::class::support::{RIGHT, backwards, cells, course, decide, fixture, grade, grades};
use crate::common::{Scratch, eventually};

/// Copies of a right program, `student-01` and so on, each with two rows to be marked by hand.
fn class(size: usize) -> Scratch {
    let scratch = course();
    let manual = r#"manual: [(id: "names", rule: "", points: 2), (id: "style", rule: "", points: 24)], game:"#;
    let rubric = fixture("rubric.ron").replace("version: 1", "version: 2");
    scratch.write("rubric.ron", rubric.replace("game:", manual));
    scratch.write("class/student-01/game.c", RIGHT);
    grade(&scratch, "--class class").success();
    let mut results: serde_json::Value =
        serde_json::from_str(&scratch.read("out/results.json")).unwrap();
    let copy = |number| {
        let mut student = results["submissions"][0].clone();
        student["name"] = format!("student-{number:02}").into();
        student
    };
    results["submissions"] = Vec::from_iter((1..=size).map(copy)).into();
    scratch.write("out/results.json", results.to_string());
    scratch
}

fn open(scratch: &Scratch) -> (Served, Browser) {
    let (served, page) = (Served::start(scratch, ""), Browser::start(scratch));
    page.open(&served.address());
    page.delay(100);
    (served, page)
}

/// Each row that decides anything, as `student|check|mark|adjust|comment`.
fn decided(scratch: &Scratch) -> Vec<String> {
    let rows = cells(
        scratch
            .read("out/decisions.csv")
            .trim_start_matches('\u{feff}'),
        b',',
    );
    let decides = |row: &&Vec<String>| [2, 8, 4].iter().any(|&at| !row[at].is_empty());
    let rows = rows[1..].iter().filter(decides);
    let mut rows = Vec::from_iter(rows.map(|row| [0, 7, 2, 8, 4].map(|at| &*row[at]).join("|")));
    rows.sort();
    rows
}

#[test]
fn twenty_students_are_marked_in_one_breath() {
    let scratch = class(20);
    let (_served, page) = open(&scratch);
    let (mut keys, mut meant) = (String::new(), Vec::new());
    for number in 1..=20 {
        // The last `f` has no row left to fail, and each letter of the comment is a command.
        let (style, points) =
            [("f".into(), 0), (format!("g{number}{ENTER}"), number)][number % 2].clone();
        keys += &format!("p{style}fcjump, fix {number}{ENTER}j");
        let rows = [
            format!("|||jump, fix {number}"),
            "names|2||".into(),
            format!("style|{points}||"),
        ];
        meant.extend(rows.map(|row| format!("student-{number:02}|{row}")));
    }
    page.press(&[&format!("{keys}/07{ENTER}m24{ENTER}")]);
    meant.push("student-07||24||".into());
    meant.sort();
    assert_eq!(decided(&scratch), meant);
}

#[test]
fn a_letter_in_a_menu_marks_nothing_and_a_double_click_counts_once() {
    let scratch = served::class();
    let (_served, page) = open(&scratch);
    page.value("document.querySelector('[name=status]').focus()");
    page.press(&[&format!("f{ESCAPE}")]);
    assert_eq!(decided(&scratch), [""; 0]);

    page.choose("status", "");
    page.choose("late", "late");
    page.press(&[ESCAPE, "ea-10%"]);
    page.double_click("#adjust button");
    assert_eq!(decided(&scratch), ["three|||-10%|", "two|||-10%|"]);
    page.press(&["w"]);
    page.double_click(".phrase [data-value=lower]");
    assert_eq!(page.text("[aria-pressed=true]"), "The secret is lower");

    scratch.write("late/six_LATE_106_90002_game.c", RIGHT);
    grade(&scratch, "--class late --add").success();
    eventually("the queue follows", || {
        page.text("#queue bdi").contains("six")
    });
    page.press(&[&format!("ea-10%{ENTER}")]);
    assert_eq!(
        decided(&scratch),
        ["six|||-10%|", "three|||-10%|", "two|||-10%|"]
    );
}

#[test]
fn text_is_kept_during_and_across_an_add() {
    let scratch = class(2);
    let (_served, page) = open(&scratch);
    // `--add` holds this lock for as long as it grades.
    let lock = File::open(scratch.path("out")).unwrap();
    lock.lock().unwrap();
    page.press(&[&format!("cDuring.{ENTER}ja-1{ENTER}")]);
    assert_eq!(page.text("#unsaved q"), "During.|-1");
    drop(lock);
    eventually("both are saved", || decided(&scratch).len() == 2);

    page.press(&["cAcross"]);
    scratch.write("late/student-02/game.c", backwards());
    grade(&scratch, "--class late --add").success();
    page.press(&[&format!(".{ENTER}")]);
    assert_eq!(page.text("#unsaved q"), "Across.");
    assert!(page.text("#unsaved span").contains("handed in other work"));
    page.press(&[&format!("rc{ENTER}")]);
    assert_eq!(page.text(".offer"), "Keep -1");
    page.click(".offer");
    scratch.guess("report out").assert().success();
    for (name, words) in [
        ("01", "During."),
        ("02", "Across."),
        ("02", "Adjusted by -1"),
    ] {
        let feedback = scratch.read(&format!("out/feedback/student-{name}.txt"));
        assert!(feedback.contains(words), "{feedback}");
    }
}

#[test]
fn a_refused_value_is_kept_and_a_spreadsheets_shows_after_escape() {
    let scratch = class(2);
    let (_served, page) = open(&scratch);
    page.press(&[&format!("m99{ENTER}jcOops{ESCAPE}")]);
    assert_eq!(page.text("#unsaved q"), "99");
    page.click("#unsaved a");
    page.press(&[&format!("9{ENTER}j")]);
    assert_eq!(page.text("#unsaved q"), "");

    decide(&scratch, "student-02,,,,Theirs.,,,,\n");
    let comment = || page.value("document.querySelector('textarea').value");
    eventually("the spreadsheet's comment", || comment() == "Theirs.");
    page.press(&[&format!("c Mine.{ENTER}")]);
    assert_eq!(
        decided(&scratch),
        ["student-01||9||", "student-02||||Theirs. Mine."]
    );
}

#[test]
fn undo_returns_to_its_row_and_a_refused_one_reverts_nothing_older() {
    let scratch = class(2);
    let (_served, page) = open(&scratch);
    page.press(&["ppjpuu"]);
    assert_eq!(page.text("#main h2, .chosen small"), "student-01|style");
    page.press(&["f"]);
    let file = scratch.read("out/decisions.csv");
    scratch.write("out/decisions.csv", file.replace("01,,0,", "01,,5,"));
    for _ in 0..2 {
        page.press(&["u"]);
        assert!(page.text("#error").contains("can no longer be undone"));
        page.press(&[ESCAPE]);
    }
    assert_eq!(page.text("#error"), "");
    assert_eq!(
        decided(&scratch),
        ["student-01|names|2||", "student-01|style|5||"]
    );
}

#[test]
fn j_misses_nobody_in_a_long_list_that_marking_would_sort_anew_and_back_goes_back() {
    let scratch = class(103);
    let (_served, page) = open(&scratch);
    page.press(&["ppjppj"]);
    assert_eq!(page.text("#main h2"), "student-03");
    page.value("history.back()");
    eventually("the one before", || page.text("#main h2") == "student-02");
    page.delay(0);
    page.press(&[&"j".repeat(101)]);
    assert_eq!(
        page.text("#main h2, [aria-current=true] bdi"),
        "student-103|student-103"
    );

    page.resize(700, 400);
    page.press(&[&DOWN.repeat(3)]);
    let edges = "(({top, bottom}) => top >= 0 && bottom <= innerHeight)";
    let is_on_screen =
        format!("{edges}(document.querySelector('.chosen').getBoundingClientRect())");
    assert_eq!(page.value(&is_on_screen), true);
}

#[test]
fn search_finds_a_lost_check_and_an_overwritten_edit_holds_up_downloads_and_adjustments() {
    let scratch = served::class();
    let (_served, page) = open(&scratch);
    page.press(&[&format!("/says the opposite{ENTER}")]);
    assert_eq!(page.text("#queue bdi"), "two (102)");
    page.press(&[&format!("/hint-direction{ENTER}")]);
    assert_eq!(page.text("#queue bdi").split('|').count(), 4);

    let left_open = scratch.read("out/decisions.csv");
    page.press(&[&format!("m3{ENTER}/{BACKSPACE}{ENTER}d")]);
    scratch.write("out/decisions.csv", left_open);
    page.click("a[href='grades.csv']");
    assert!(
        page.text("#error")
            .starts_with("Not downloaded: decisions.csv was saved over")
    );
    page.press(&[ESCAPE, &format!("ea-1{ENTER}")]);
    assert!(page.text("#error").contains("first choose which to keep"));
    page.click("[action=restore] button");
    assert_eq!(page.text("#error"), "");
    assert_eq!(decided(&scratch), ["five||3||"]);
}

#[test]
fn a_widely_lost_check_is_made_a_remark_in_one_click() {
    let scratch = course();
    for name in "a b c d e f g h".split(' ') {
        scratch.write(&format!("class/{name}/game.c"), backwards());
    }
    grade(&scratch, "--class class").success();
    let (_served, page) = open(&scratch);
    assert_eq!(page.text(".lost b"), "8 of 8 lost hint-direction.");
    page.click(".lost button");
    assert!(page.text("#changed li").starts_with("a: 1/4 -> 1/1|b: "));
    assert_eq!(grades(&scratch, "percent")[7], "100");
}
