//! What a student is told of a loss, and the game that they can play to see it.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use crate::common::games::{C, PYTHON};
use crate::common::marks::Marks;
use crate::common::{Scratch, edit, json, stdout};

const RANGE: (&str, &str) = ("tries = 0", "tries = 0; print('From 1 to 100.')");
const FROM_0: (&str, &str) = ("randint(1, 100)", "randint(0, 100)");

fn game(edits: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("game.py", edit(PYTHON, edits));
    scratch
}

fn check(scratch: &Scratch, file: &str, id: &str) -> Value {
    let marks = Marks::of(scratch, "--assignment free", file);
    marks.assert_loses(id, "");
    let mut checks = marks.0["checks"].as_array().unwrap().iter();
    checks.find(|check| check["id"] == id).unwrap().clone()
}

#[test]
fn each_common_bug_gets_its_line_and_its_own_cause() {
    let as_text = [
        ("random.randint(1, 100)", "str(random.randint(1, 100))"),
        ("int(input(\"Your guess: \"))", "input(\"Your guess: \")"),
    ];
    let redraws = [
        ("secret = random.randint(1, 100)", ""),
        ("tries += 1", "tries += 1; secret = random.randint(1, 100)"),
    ];
    for (edits, id, line, cause) in [
        (
            &as_text[..],
            "hints-consistent",
            9,
            "\"36\" is above \"100\"",
        ),
        (&redraws, "hints-consistent", 6, "drawn at every guess"),
        (&[RANGE, FROM_0], "secret-in-range", 2, "gives 0 to 100"),
        (
            &[("random.randint(1, 100)", "42")],
            "secret-varies",
            2,
            "written in the source",
        ),
        (
            &[("time\n", "time; random.seed(1)\n")],
            "secret-varies",
            2,
            "never seeded",
        ),
        (
            &[("tries = 0", "tries = 0\nprint(secret, end='')")],
            "secret-hidden",
            4,
            "from testing",
        ),
        (
            &[("tries = 0", "tries = -1")],
            "guess-count",
            10,
            "one short",
        ),
        (
            &[("guess < secret", "guess > secret")],
            "hint-direction",
            9,
            "wrong way round",
        ),
    ] {
        let check = check(&game(edits), "game.py", id);
        assert_eq!(check["source"]["line"], line, "{check}");
        assert!(check["cause"].as_str().unwrap().contains(cause), "{check}");
    }
}

#[test]
fn a_crash_and_a_compile_error_name_their_lines_past_comments_and_in_other_files() {
    let crash = check(
        &game(&[("in\", tries,", "in\" + tries,")]),
        "game.py",
        "runs",
    );
    assert_eq!(crash["source"]["line"], 10, "{crash}");
    let scratch = Scratch::new();
    scratch.write(
        "work/main.c",
        "/* Two\n lines */\n#include \"game.h\"\nint main(void) { play(); }\n",
    );
    let header = format!("/* Two\n lines */\n{}", edit(C, &[("main", "play")]));
    scratch.write("work/game.h", edit(&header, &[("srand(time(0));", "")]));
    let source = &check(&scratch, "work", "secret-varies")["source"];
    assert!(
        source["file"] == "game.h" && source["line"] == 8,
        "{source}"
    );
    scratch.write("work/game.h", edit(&header, &[("tries++;", "tries+++;")]));
    assert_eq!(check(&scratch, "work", "runs")["source"]["line"], 12);
}

#[test]
fn no_line_is_named_where_two_could_have_printed_it() {
    let twice = (
        "print(\"Correct",
        "if tries > 500: print(\"Correct, in\", tries, \"tries\")\nprint(\"Correct",
    );
    let check = check(
        &game(&[("tries = 0", "tries = 1"), twice]),
        "game.py",
        "guess-count",
    );
    assert!(
        check["source"].is_null() && check["secret"].is_i64(),
        "{check}"
    );
}

#[test]
fn a_loss_comes_first_and_is_short_whatever_the_program_prints() {
    let logo = (
        "tries = 0",
        "tries = 0; print('_/\\\\_/|\\n' * 30 + 'A rule\\n' * 40 + 'From 1 to 100.')",
    );
    let chatter = ("tries += 1", "tries += 1; print('Hmm\\n' * 30)");
    let scratch = game(&[FROM_0, logo, chatter]);
    let graded = scratch.guess("grade game.py").assert().success();
    let text = String::from_utf8(
        graded
            .stderr(contains("--assignment free"))
            .get_output()
            .stdout
            .clone(),
    )
    .unwrap();
    let (loss, rest) = text.split_once("\n\n").unwrap();
    assert!(
        loss.lines().count() <= 1 + 25 && !loss.contains("_/"),
        "{loss}"
    );
    for part in [
        "\nFAIL",
        "it was 0",
        "\n      game.py:2: secret = random.randint(0, 100)\n",
    ] {
        assert!(loss.contains(part), "{loss}");
    }
    assert!(
        loss.ends_with("guess grade game.py --play secret-in-range"),
        "{loss}"
    );
    assert_eq!(rest.matches("pass ").count(), 1, "{rest}");
}

#[test]
fn a_missing_message_is_shown_beside_the_nearest_line() {
    let scratch = game(&[]);
    scratch.write("r.ron", r#"(version: 3, title: "", points: {"winning": 1, "wording": 1}, wording: [(text: "Bye"), (text: "Your next guess:")])"#);
    let told = stdout(&mut scratch.guess("grade game.py --rubric r.ron"));
    for part in [
        "\"Your next guess:\" (yours: \"Your guess:\")",
        "game.py:5:",
    ] {
        assert!(told.contains(part), "{told}");
    }
}

#[test]
fn the_failing_game_can_be_played_from_a_pipe() {
    let scratch = game(&[RANGE, FROM_0]);
    let play = |check: &str, typed: &str| {
        scratch
            .guess(&format!("grade game.py --play {check}"))
            .write_stdin(typed)
            .assert()
    };
    play("secret-in-range", "1\r\n0\n")
        .success()
        .stdout("From 1 to 100.\nYour guess: Too high\nYour guess: Correct, in 2 tries\n")
        .stderr(contains("it was 0").and(contains("type these")));
    play("winning", "")
        .success()
        .stderr(contains("`winning` passes"));
    play("nonsense", "")
        .code(2)
        .stderr(contains("the checks are runs"));
}

#[test]
fn build_servers_are_told_the_line() {
    let scratch = Scratch::new();
    scratch.write("week,1/game.py", edit(PYTHON, &[RANGE, FROM_0]));
    let graded = scratch
        .guess("grade . --annotate --junit marks.xml")
        .assert();
    graded.stderr(contains(
        "\n::error file=week%2C1/game.py,line=2,title=The secret can",
    ));
    assert!(
        scratch
            .read("marks.xml")
            .contains(r#"file="game.py" line="2""#)
    );
    scratch
        .guess("gradescope --assignment free --grade week,1 --out r.json")
        .assert()
        .success();
    assert!(scratch.read("r.json").contains("game.py:2: secret ="));
    let marks = json(&mut scratch.guess("grade --json week,1"));
    assert_eq!(marks["submissions"][0]["checks"][4]["secret"], 0);
}
