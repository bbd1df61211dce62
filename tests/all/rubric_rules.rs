//! Rules and transcripts in rubrics that are written by hand.

use crate::common::marks::Marks;
use crate::common::{Scratch, edit, repo};
use predicates::str::contains;

const GAME: &str = r#"import random
while True:
    secret, left = random.randint(1, 1000), 12
    while left:
        text = input("Guess (1-1000): ")
        if text == "quit":
            break
        if not text.isdigit():
            print("Digits, please.")
            continue
        left -= 1
        if int(text) == secret:
            print("Correct!")
            break
        print("Too low." if int(text) < secret else "Too high.", left, "guesses left.")
    if input("Play again? (y/n) ") != "y":
        break
"#;

fn marks(fields: &str, name: &str, source: &str) -> Marks {
    let scratch = Scratch::new();
    scratch.write("r.ron", format!("(title: \"\", {fields})"));
    Marks::of(&scratch, "--rubric r.ron", scratch.write(name, source))
}

#[test]
fn a_word_may_give_up_guesses_count_down_and_text_may_be_free() {
    let fields = r#"version: 2, game: (give_up: "quit"), points: {"give-up": 1, "guesses-left": 1, "runs": 1},
        rules: [(id: "free", rule: "", points: 1, at: Guess, answers: {"ten": Uncounted})]"#;
    let marks = |edits: &[_]| marks(fields, "game.py", &edit(GAME, edits));
    marks(&[]).assert_full();
    marks(&[("\"quit\"", "\"stop\"")]).assert_loses("give-up", "quit should give up the game");
    marks(&[("left, \"guesses", "left + 1, \"guesses")])
        .assert_loses("guesses-left", "11 are left");
    marks(&[(
        "            continue",
        "            left -= 1\n            continue",
    )])
    .assert_loses("free", "allowed 11 guesses, and not 12");
}

#[test]
fn a_version_2_rubric_works_in_every_field_of_its_rules() {
    let folder = repo("tests/fixtures/rubrics");
    let rubric = format!("--rubric {}", folder.join("version-2-rules.ron").display());
    let marks = Marks::of(&Scratch::new(), &rubric, folder.join("rounds.sh"));
    assert_eq!(marks.assert_full().0["max_score"], 9);
}

#[test]
fn a_version_3_rubric_works_in_every_field() {
    let folder = repo("tests/fixtures/rubrics");
    let rubric = format!("--rubric {}", folder.join("version-3.ron").display());
    let marks = Marks::of(&Scratch::new(), &rubric, folder.join("rounds.sh"));
    assert_eq!(
        marks.ids("fail"),
        ["win-shows-secret", "greeting"],
        "{marks}"
    );
    assert_eq!(marks.final_share(), Some(0.4));
}

#[test]
fn a_transcripts_secret_may_be_anywhere_in_the_rubrics_range() {
    let fields = r#"version: 1, game: (range: Between(1, 1000)), transcripts: [(id: "win", rule: "", points: 1,
        text: "@transcript 1\n@options mode=classic secret=500\nGuess (1-1000): [[500]]\nCorrect!\nPlay again? (y/n) [[n]]")]"#;
    marks(fields, "game.py", GAME).assert_full();
}

#[test]
fn transcripts_alone_grade_any_program_in_any_letter_case() {
    for version in [1, 2] {
        let fields = format!(
            r#"version: {version}, points: {{}}, transcripts: [(id: "sum", rule: "", points: 1,
            text: "@transcript 1\nЧисло? [[2]]\nÉgal à 3, ΤΈΛΟΣ")]"#
        );
        let marks = |sum| {
            marks(
                &fields,
                "a.sh",
                &format!("read -p 'ЧИСЛО? ' n; echo égal À $(({sum})), τέλος"),
            )
        };
        marks("n + 1").assert_full();
        marks("n + 2").assert_loses("sum", "at line 3");
    }
}

#[test]
fn a_mistake_in_a_rule_is_named() {
    let scratch = Scratch::new();
    scratch.write("a.py", GAME);
    let rule = |rest: &str| format!("rules: [(id: \"x\", rule: \"\", points: 1, {rest})]");
    for (fields, message) in [
        (rule("at: Guess"), "needs either `at` and `answers`, or `sessions`"),
        (rule("at: Question(\"Level:\"), answers: {\"0\": AskedAgain}"), "not under `asks`"),
        (rule("at: Offer, answers: {\"y\": Uncounted}"), "only to AskedAgain, PlaysAgain or Ends"),
        (rule("at: Guess, answers: {\"a\\nb\": Ends}"), "cannot hold a newline"),
        (rule("sessions: [[(game: Won(0))]]"), "no game is won in 0 guesses"),
        (rule("sessions: [[(game: GivenUp)]]"), "needs `game.give_up`"),
        (rule("sessions: [[]]"), "sessions of 1 to 20 games"),
        ("game: (give_up: 1.5)".into(), "a number, or a word in quotes"),
        ("points: {\"secret-typed\": 1}".into(), "{secret}"),
        ("points: {\"wording\": 1}, wording: [(text: \"a\", after: \"x\")]".into(), "there is no check \"x\""),
        (
            r#"game: (range: Between(1, 200)), transcripts: [(id: "x", rule: "", points: 1, text: "@transcript 1\n@options secret=300\nHi")]"#.into(),
            "the secret 300, outside the range 1 to 200",
        ),
    ] {
        scratch.write("r.ron", format!("(version: 2, title: \"\", {fields})"));
        scratch.guess("grade a.py --rubric r.ron").assert().code(2).stderr(contains(message));
    }
}

#[test]
fn an_answer_in_place_of_a_guess_must_work_in_mid_game_too() {
    let fields = r#"version: 3, rules: [(id: "quit", rule: "", points: 1, at: Guess, answers: {"quit": GivesUp})]"#;
    let marks = |edits: &[_]| marks(fields, "game.py", &edit(GAME, edits));
    marks(&[]).assert_full();
    marks(&[("text == \"quit\"", "text == \"quit\" and left == 12")])
        .assert_loses("quit", "it was asked for again");
}

#[test]
fn a_doubt_in_mid_game_is_not_hidden_by_a_pass_at_the_start() {
    let fields = r#"version: 3, rules: [(id: "quit", rule: "", points: 1, at: Guess, answers: {"quit": Ends})]"#;
    let quits = "\"quit\":\n            input(\"Your name? \") if left < 12 else exit()\n            continue";
    let game = edit(GAME, &[("\"quit\":\n            break", quits)]);
    marks(fields, "game.py", &game).assert_unjudged("quit", "should end the program");
}

#[test]
fn a_number_that_quits_is_no_secret() {
    let game = r#"import random
secret = random.randint(1, 10)
while guess := int(input("Guess from 1 to 10: ")):
    print("Too low" if guess < secret else "Too high" if guess > secret else "Zab")
print("Zob")
"#;
    marks(
        r#"version: 3, points: {"secret-in-range": 1}"#,
        "game.py",
        game,
    )
    .assert_full();
}
