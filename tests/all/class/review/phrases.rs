//! What the answer to a phrase decides, and what it leaves open.

use super::served::Served;
use crate::class::support::{RIGHT, course, grade, grades};
use crate::common::{Scratch, edit};

/// For each student: the name, and the C that follows a guess that is too low, and too high.
fn class(students: &[[&str; 3]]) -> (Scratch, Served) {
    let scratch = course();
    for [name, low, high] in students {
        let hints = [("\"Too low\"", *low), ("\"Too high\"", *high)];
        scratch.write(&format!("class/{name}.c"), edit(RIGHT, &hints));
    }
    grade(&scratch, "--class class").success();
    let served = Served::start(&scratch, "");
    (scratch, served)
}

/// Returns the marks after the answer.
fn answer((scratch, served): &(Scratch, Served), text: &str, meaning: &str) -> Vec<String> {
    served.teach(text, meaning);
    grades(scratch, "mark")
}

#[test]
fn an_answer_holds_for_its_own_message_only() {
    let above = "Je gok is hoger dan mijn getal";
    let below = "Je gok is lager dan mijn getal";
    let [says_above, says_below] = [above, below].map(|text| format!("{text:?}"));
    let class = class(&[
        ["a-short", r#""Hoger!""#, r#""Lager!""#],
        ["b-long", &says_below, &says_above],
        ["c-reversed", &says_above, &says_below],
        ["d-clause", r#""Je gok? Lager!""#, r#""Je gok? Hoger!""#],
    ]);
    assert_eq!(answer(&class, "Hoger!", "higher"), ["", "", "", ""]);
    assert_eq!(answer(&class, "Lager!", "lower"), ["4", "", "", ""]);
    assert_eq!(answer(&class, above, "lower"), ["4", "", "1", ""]);
    assert_eq!(answer(&class, below, "higher"), ["4", "4", "1", ""]);
    assert_eq!(
        answer(&class, "Je gok? Hoger!", "higher"),
        ["4", "4", "1", "1"]
    );
}

#[test]
fn each_of_a_games_unknown_hints_needs_its_own_answer() {
    let varied = r#"secret % 2 ? "Zorp omhoog" : "Zorp erboven""#;
    let class = class(&[["varied", varied, r#""Blix""#]]);
    assert_eq!(answer(&class, "Blix", "lower"), [""]);
    assert_eq!(answer(&class, "Zorp omhoog", "higher"), [""]);
    assert_eq!(answer(&class, "Zorp erboven", "higher"), ["4"]);
    assert_eq!(answer(&class, "Zorp erboven", "lower"), ["1"]);
    assert_eq!(answer(&class, "Zorp erboven", ""), [""]);
}
