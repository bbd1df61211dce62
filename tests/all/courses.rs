//! A teacher's path: an unedited rubric from the solution, on the hand-ins in `tests/programs/courses`.
//!
//! `right-*` does all that the handout asks, `extra-*` lacks only an extra, and `poor-*` does little.

use std::collections::BTreeMap;
use std::fs;

use crate::common::marks::Marks;
use crate::common::{Scratch, edit, json, repo, require, stdout};
use predicates::prelude::*;
use predicates::str::contains;

fn rubric(scratch: &Scratch, course: &str, flags: &str) -> assert_cmd::Command {
    require("python3");
    let folder = repo("tests/programs/courses").join(course);
    let files = fs::read_dir(&folder).unwrap();
    let mut samples: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    samples.retain(|file| {
        file.extension()
            .is_some_and(|end| end == "transcript" || end == "in")
    });
    samples.sort();
    let mut make = scratch.guess(&format!("rubric {flags} --from"));
    make.arg(folder.join("solution.py")).args(samples);
    make
}

/// `losses` names all that is lost, by all but the poor, and none of them needs review.
#[track_caller]
fn assert_marks(course: &str, flags: &str, losses: &[(&str, &str)]) {
    let (scratch, mut losses) = (Scratch::new(), BTreeMap::from_iter(losses.iter().copied()));
    scratch.write("r.ron", stdout(&mut rubric(&scratch, course, flags)));
    let mut grade = scratch.guess("grade --json --rubric r.ron --class");
    let class = repo("tests/programs/courses").join(course).join("hand-ins");
    for marks in json(grade.arg(class))["submissions"].as_array().unwrap() {
        let name = marks["name"].as_str().unwrap().split('.').next().unwrap();
        let marks = Marks(marks.clone());
        if name.starts_with("poor-") {
            assert!(marks.final_share().is_none_or(|it| it <= 0.6), "{marks}");
            continue;
        }
        let lost = [marks.ids("fail"), marks.ids("blocked")].concat().join(" ");
        assert_eq!(lost, losses.remove(name).unwrap_or_default(), "{marks}");
        assert!(marks.final_share().is_some(), "{marks}");
    }
    assert!(losses.is_empty(), "{losses:?}");
}

#[test]
fn bad_input_and_wording_cost_nothing_unless_they_are_required() {
    let losses = [
        ("fault-menu-limit-one-short", "guess-limit"),
        ("fault-same-secret-next-round", "fresh-start"),
    ];
    assert_marks("difficulty-menu", "", &losses);
}

#[test]
fn showing_the_secret_can_be_required_in_any_words() {
    let losses = [
        ("extra-win-hides-answer", "win-shows-secret"),
        (
            "fault-endless-after-enter",
            "winning guess-limit guesses-left win-ending loss-ending loss-told choice-hard fresh-start",
        ),
        ("fault-goes-on-after-win", "winning fresh-start"),
        ("fault-hard-crashes", "choice-hard"),
        ("fault-hard-gives-ten", "choice-hard"),
        ("fault-zero-secret-skips-loop", "secret-in-range"),
    ];
    let flags = "--require loss-told,win-shows-secret";
    assert_marks("easy-or-hard", flags, &losses);
}

#[test]
fn a_high_score_is_a_rule_and_the_range_can_be_left_to_students() {
    let losses = [
        ("extra-no-goodbye", "goodbye"),
        ("extra-text-crashes-later", "text-input"),
        (
            "fault-bare-minimum",
            "winning goodbye figures play-again fresh-start",
        ),
        ("fault-best-is-last", "figures"),
        ("fault-first-guess-count", "guess-count"),
        ("fault-first-win-no-offer", "play-again"),
        ("fault-limit-and-no-best", "guess-limit figures"),
    ];
    assert_marks(
        "high-score",
        "--require goodbye,text-input --any-range",
        &losses,
    );
}

#[test]
fn points_that_follow_the_misses_need_no_sample_and_an_own_range_is_played() {
    let losses = [
        ("fault-menu-first-small-range", "secret-in-range"),
        (
            "fault-own-range-10",
            "secret-in-range guess-limit choice-2 choice-3 guess-ends figures",
        ),
        (
            "fault-own-range-25",
            "secret-in-range guess-limit guess-ends",
        ),
        ("fault-points-never-drop", "figures"),
    ];
    assert_marks("points", "", &losses);
}

#[test]
fn each_sample_is_scored_alone() {
    require("cc");
    let calculator = [
        ("fault-subtract", "sample-sub"),
        ("fault-whole-division", "sample-div"),
        ("fault-zero", "sample-zero"),
    ];
    assert_marks("calculator", "", &calculator);
    let leap_year = [("fault-never", "sample-y-2000 sample-y-2024")];
    assert_marks("leap-year", "", &leap_year);
    assert_marks("temperature", "", &[("fault-boundary", "sample-t-0")]);
}

#[test]
fn a_result_that_is_one_of_the_inputs_counts() {
    let losses = [("fault-elif", "sample-one-number sample-rising")];
    assert_marks("largest-smallest", "", &losses);
}

#[test]
fn a_refusal_may_repeat_the_prompt_or_lose_patience_and_a_range_is_charged_once() {
    let losses = [("fault-from-zero", "secret-in-range")];
    assert_marks("python-total", "--require range-errors", &losses);
}

#[test]
fn a_yes_is_spelled_as_the_source_wants_it() {
    assert_marks("rollercoaster", "", &[]);
}

#[test]
fn each_outcome_of_a_draw_is_met() {
    let losses = [
        ("fault-always-rock", "sample-play"),
        ("fault-reversed", "sample-play"),
    ];
    assert_marks("rock-paper-scissors", "", &losses);
}

#[test]
fn bounds_may_come_in_any_order_and_a_limit_can_be_left_to_students() {
    let scratch = Scratch::new();
    let game = "import random\nlow = int(input('Lowest? '))\nhigh = int(input('Highest? '))\n\
        secret = random.randint(low, high)\nfor _ in range(10 ** 6):\n    guess = int(input('Guess: '))\n    \
        if guess == secret:\n        print('Correct!')\n        break\n    print('Too low' if guess < secret else 'Too high')\n";
    scratch.write("solution.py", game);
    let own = edit(
        game,
        &[
            (
                "low = int(input('Lowest? '))",
                "tries = int(input('How many tries? '))",
            ),
            ("secret = r", "low = int(input('Lowest? '))\nsecret = r"),
            ("10 ** 6", "tries"),
        ],
    );
    for (flags, losses) in [("", &["guess-limit"][..]), ("--any-limit", &[])] {
        scratch.write(
            "r.ron",
            stdout(&mut scratch.guess(&format!("rubric {flags} --from solution.py"))),
        );
        let marks = Marks::of(&scratch, "--rubric r.ron", scratch.write("own.py", &own));
        assert!(
            marks.ids("fail") == losses && marks.final_share().is_some(),
            "{marks}"
        );
    }
}

#[test]
fn extras_are_listed_and_so_is_each_figure() {
    let scratch = Scratch::new();
    let mut make = scratch.guess("rubric --from");
    let made = make.arg(repo("tests/programs/courses/points/solution.py"));
    made.assert()
        .success()
        .stdout(contains(r#""goodbye": 0,"#).and(contains(r#""winning": 2,"#)))
        .stderr(contains("\n  goodbye: ").and(contains("as in \"Tentativa [..] de [..]\"")));
}

#[test]
fn required_wording_is_that_of_ordinary_play_and_of_the_required_extras() {
    let scratch = Scratch::new();
    let text = stdout(&mut rubric(
        &scratch,
        "high-score",
        "--require wording,text-input",
    ));
    for (message, is_required) in [
        ("It's lower", true),
        ("not a whole number", true),
        ("outside the range.", false),
    ] {
        let wording = text.split_once("wording: [").unwrap().1;
        assert_eq!(wording.contains(message), is_required, "{message}: {text}");
    }
}

#[test]
fn each_solution_gives_its_rubric_an_id_of_its_own() {
    let id = |course, flags| {
        let text = stdout(&mut rubric(&Scratch::new(), course, flags));
        text.lines()
            .find(|line| line.trim().starts_with("id: "))
            .unwrap()
            .to_owned()
    };
    assert_eq!(id("leap-year", ""), id("leap-year", "--require all"));
    assert_ne!(id("leap-year", ""), id("temperature", ""));
}

#[test]
fn an_extra_that_the_solution_lacks_is_refused() {
    let scratch = Scratch::new();
    for (flags, message) in [
        ("--require text-input", "takes all, or any of wording"),
        ("--any-range", "leave out --any-range"),
        ("--any-limit", "leave out --any-limit"),
    ] {
        let made = rubric(&scratch, "leap-year", flags).assert();
        made.code(2).stdout("").stderr(contains(message));
    }
}
