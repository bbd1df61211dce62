//! What a teacher does in the browser.

use std::fs;

use predicates::str::contains;

use super::browser::{BACKSPACE, Browser, DOWN, ENTER, ESCAPE, TAB, UP};
use super::served::{Served, class, foreign};
use crate::class::support::{backwards, cells, course, fixture, grade, grades};
use crate::common::{Scratch, edit, eventually};

const NAMES: &str = "#queue bdi";

fn open(scratch: &Scratch, flags: &str) -> (Served, Browser) {
    let (served, browser) = (Served::start(scratch, flags), Browser::start(scratch));
    browser.open(&served.address());
    (served, browser)
}

/// The marks of the five students in a filled gradebook.
fn uploaded(scratch: &Scratch, path: &str) -> Vec<String> {
    let rows = cells(&scratch.read(path), b',');
    let theirs = rows.iter().filter(|row| ("101".."106").contains(&&*row[1]));
    theirs.map(|row| row.last().unwrap().clone()).collect()
}

#[test]
fn a_class_is_settled_from_the_keyboard_and_reaches_the_gradebook() {
    let scratch = class();
    let export = edit(
        &fixture("canvas.csv"),
        &[("5.00,EX", "5.00,"), ("Guessing ", "")],
    );
    scratch.write("export.csv", export);
    let (_served, page) = open(&scratch, "--gradebook export.csv --column Game");
    assert_eq!(
        page.text(NAMES),
        "five (105)|four (104)|three (103)|one (101)|two (102)"
    );
    assert_eq!(page.text("#waiting"), "3 of 5 for review");
    assert!(
        page.text(".findings").contains("expected"),
        "the compiler's words"
    );
    assert!(page.text(".source .keyword").starts_with("include"));

    page.press(&["p"]);
    assert_eq!(page.text("#mark"), "3/4");
    page.press(&["c", "One semicolon.", ENTER, "a", "-1", ENTER]);
    assert_eq!(page.text("#mark"), "2/4");
    page.press(&["u"]);
    assert_eq!(page.text("#mark"), "3/4");
    page.press(&["n"]);
    assert_eq!(page.text("#main h2"), "four (104)");

    page.click(".why a");
    assert_eq!(page.text(".phrase q"), "Blix|Zorp");
    let said =
        "Said when the secret was lower than the guess, by 2 students: four (104), three (103)";
    assert_eq!(page.text(".phrase:first-of-type p"), said);
    // This answer is the wrong way round.
    page.press(&["h"]);
    assert_eq!(page.text("#queue b"), "3/4|1/4|1/4|4/4|1/4");
    page.press(&["u"]);
    assert_eq!(page.text("#waiting"), "2 of 5 for review");
    page.press(&["l", "h"]);

    page.reload();
    assert_eq!(page.text("#waiting"), "All 5 marked");
    assert_eq!(page.text("#queue b"), "3/4|4/4|4/4|4/4|1/4");
    page.click("#queue li a");
    assert_eq!(page.text("textarea"), "One semicolon.");
    let marks = ["20.00", "5.00", "20.00", "20.00", "15.00"];
    let is_written = || uploaded(&scratch, "out/upload.csv") == marks;
    eventually("upload.csv follows", is_written);
    page.press(&["d"]);
    for name in ["upload.csv", "feedback.zip"] {
        page.click(&format!("a[href='{name}']"));
        let path = scratch.path("downloads").join(name);
        let own = fs::read(scratch.path("out").join(name)).unwrap();
        eventually(name, || fs::read(&path).is_ok_and(|bytes| bytes == own));
    }

    // The answers hold for one who comes late, too.
    scratch.write("late/six_106_90002_game.c", foreign());
    let added = grade(&scratch, "--class late --add");
    added.success().stdout(contains("6 marked"));
    assert!(grades(&scratch, "student mark").contains(&"six|4".into()));
}

#[test]
fn the_queue_is_searched_sorted_and_filtered_and_all_in_it_are_adjusted() {
    let scratch = class();
    let manual = r#"manual: [(id: "style", rule: "It is tidy.", points: 6)], game:"#;
    let rubric = edit(
        &fixture("rubric.ron"),
        &[("game:", manual), ("version: 1", "version: 2")],
    );
    scratch.write("rubric.ron", rubric);
    scratch
        .guess("report out --rubric rubric.ron")
        .assert()
        .success();
    let (_served, page) = open(&scratch, "");

    page.press(&["/", "TWO", ENTER]);
    assert_eq!(page.text(NAMES), "two (102)");
    page.press(&["g", "7", ENTER]);
    assert!(page.text("#unsaved").contains("write a number from 0 to 6"));
    page.click("#unsaved a");
    page.press(&["4,5", ENTER]);
    assert_eq!(page.text("#mark"), "5.5/10");
    page.press(&["/", "one", ENTER, "p", DOWN, DOWN, "f"]);
    assert_eq!(page.text("#mark"), "7/10");
    page.press(&[UP, "x"]);
    assert_eq!(page.text("#mark"), "10/10");

    page.press(&["/", BACKSPACE, ENTER]);
    page.choose("sort", "lowest");
    let lowest = "two (102)|one (101)|five (105)|four (104)|three (103)";
    assert_eq!(page.text(NAMES), lowest);
    page.choose("status", "settled");
    assert_eq!(page.text(NAMES), "two (102)|one (101)");
    page.press(&[ESCAPE, "o"]);
    let tally = page.text("#checks tbody tr:first-child td:nth-child(n+3)");
    assert_eq!(tally, "1|2|2", "hint-direction");
    page.click("#checks tbody a");
    assert_eq!(page.text(NAMES), "two (102)");

    page.choose("status", "");
    page.choose("check", "");
    page.choose("late", "late");
    assert_eq!(page.text(NAMES), "two (102)|three (103)");
    page.press(&[ESCAPE, "e", "a", "-10%", TAB, "Late.", ENTER]);
    assert_eq!(page.text("#news"), "Saved: the adjustment of 2 students");
    assert_eq!(page.text("#queue b"), "4.5/10|review");
    assert_eq!(
        scratch.read("out/decisions.csv").matches("Late.").count(),
        2
    );
    page.press(&["u"]);
    assert_eq!(page.text("#queue b"), "5.5/10|review");
    assert!(!scratch.read("out/decisions.csv").contains("Late."));
}

#[test]
fn markup_in_names_source_output_and_comments_stays_text() {
    const MARKUP: &str = "'><img src=x onerror=alert(1)>&amp;";
    let scratch = course();
    let closing = format!("</textarea></pre></samp>{MARKUP}");
    let talkative = backwards().replace("Guess a", &format!("{closing} Guess a"));
    scratch.write(&format!("class/a{MARKUP}/{MARKUP}.c"), talkative);
    let foreign = foreign().replace("Zorp", "<img src=x>Zorp");
    scratch.write("class/b\"><img src=x>.c", foreign);
    grade(&scratch, "--class class").success();
    let (_served, page) = open(&scratch, "");
    let assert_text = |selector, text: &str| {
        let shown = page.text(selector);
        assert!(shown.contains(text), "{selector}: {shown}");
        assert_eq!(page.value("document.images.length"), 0, "{selector}");
    };

    page.press(&["j", "c", &closing, ENTER]);
    assert_text("#news", MARKUP);
    for _ in 0..2 {
        assert_text(NAMES, MARKUP);
        assert_text("#main h2", MARKUP);
        assert_text(".file", MARKUP);
        assert_text(".source", &closing);
        assert_text(".dialogue", &closing);
        assert_text("textarea", &closing);
        page.reload();
    }
    page.press(&["w"]);
    assert_text(".phrase q", "<img src=x>Zorp");
    assert_text(".phrase a", "\"><img src=x>");
    page.press(&["e"]);
    assert_text("#adjust", MARKUP);

    page.open(&format!(
        "file://{}",
        scratch.path("out/index.html").display()
    ));
    assert_text(".source", &closing);
    assert_eq!(page.value("document.scripts.length"), 0);
}

#[test]
fn what_is_typed_after_the_server_has_gone_is_not_shown_as_saved() {
    let scratch = class();
    let (served, page) = open(&scratch, "");
    page.press(&["m", "2", ENTER]);
    assert_eq!(page.text("#news"), "Saved: the whole mark of five (105)");
    drop(served);
    page.press(&["m", "3", ENTER]);
    assert!(
        page.text("#unsaved span")
            .starts_with("guess review has stopped")
    );
    assert_eq!(page.text("#news"), "");

    let served = Served::start(&scratch, "");
    page.open(&format!("{}?q=five", served.address()));
    assert_eq!(page.text("#mark"), "2/4");
}

#[test]
fn choosing_a_check_shows_its_line_beside_the_evidence_on_a_laptop() {
    let (scratch, padding) = (course(), "// A comment\n".repeat(200));
    scratch.write(
        "class/ann.c",
        format!("{padding}int main() {{ oops }}\n{padding}"),
    );
    scratch.write("class/bob.c", format!("{padding}{}{padding}", backwards()));
    grade(&scratch, "--class class").success();
    let (_served, page) = open(&scratch, "");
    page.resize(1100, 700);
    let is_in_view = |line: &str| {
        page.value(&format!("((at) => at.top > 0 && at.bottom < innerHeight && at.left >= document.querySelector('.reason').getBoundingClientRect().right)(document.querySelector('{line}').getBoundingClientRect())"))
    };
    page.click(".findings .rule");
    assert!(page.text(".blamed").contains("oops") && is_in_view(".blamed") == true);
    page.press(&["j"]);
    assert!(page.text(".blamed").contains("Too ") && is_in_view(".blamed") == true);
    assert!(page.text(".dialogue mark").starts_with("Too "));

    page.open(&format!(
        "file://{}",
        scratch.path("out/index.html").display()
    ));
    page.click(".student summary");
    page.click(".origin");
    assert!(page.text(":target").contains("oops") && is_in_view(":target") == true);
}
