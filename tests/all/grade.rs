//! `guess grade`: the ways in which graders go wrong, odd hand-ins, and rubrics.

use std::fs;

use crate::common::games::{C, PYTHON};
use crate::common::marks::Marks;
use crate::common::{GUESS, Scratch, edit, repo, require, stdout};
use predicates::prelude::*;
use predicates::str::contains;

const CLASSIC: &str = "--assignment classic";

/// Grades `source` as the classic game, after each edit has been made to it.
fn edited(name: &str, source: &str, edits: &[(&str, &str)]) -> Marks {
    let scratch = Scratch::new();
    Marks::of(&scratch, CLASSIC, scratch.write(name, edit(source, edits)))
}

#[test]
fn guess_itself_gets_full_marks_in_each_mode() {
    for assignment in ["csc100", "range", "classic", "leaderboard", "free"] {
        let marks = Marks::of(
            &Scratch::new(),
            &format!("--assignment {assignment}"),
            GUESS,
        );
        assert_eq!(marks.assert_full().remarks(), "[]");
        assert!(
            !marks.ids("pass").contains(&"constants"),
            "an executable has no source"
        );
    }
}

#[test]
fn a_counter_in_the_prompt_and_the_secret_in_the_win_are_not_the_count() {
    let prompt = ("\"Your guess: \"", "f\"Guess #{tries + 1} (1-100): \"");
    let win = ("\"Correct, in\"", "secret, \"found in\"");
    edited("a.py", PYTHON, &[prompt, win]).assert_full();
    edited("a.py", PYTHON, &[prompt, win, ("tries = 0", "tries = 1")])
        .assert_loses("guess-count", "took");
}

#[test]
fn reading_on_after_the_win_is_reported() {
    let after = |code| edited("a.c", C, &[("tries);", &format!("tries); {code}"))]);
    after("while (scanf(\"%d\", &guess) == 1);").assert_loses("winning", "still waiting");
    let key = after("scanf(\"%d\", &guess);");
    assert!(key.assert_full().remarks().contains("still waiting"));
    let pause = edited("a.py", PYTHON, &[("\"tries\")", "\"tries\"); input()")]);
    assert!(pause.assert_full().remarks().contains("still waiting"));
}

#[test]
fn a_long_sleep_before_the_first_prompt_costs_nothing() {
    edited("a.py", PYTHON, &[("tries = 0", "tries = 0; time.sleep(4)")]).assert_full();
}

#[test]
fn a_program_that_never_plays_gets_a_verdict() {
    for (instead, reason) in [
        ("for (;;) puts(\"Correct!\");", "flooded"),
        ("return 0;", "before it read a guess"),
        ("abort();", "crashed with SIGABRT"),
    ] {
        let marks = edited("a.c", C, &[("srand(time(0));", instead)]);
        assert_eq!(marks.assert_loses("runs", reason).0["score"], 0);
    }
}

#[test]
fn no_flush_and_floods_at_text_and_end_of_input_are_only_remarks() {
    let remarks = edited("a.c", C, &[]).assert_full().remarks();
    assert!(
        remarks.contains("text-input: ") && remarks.contains("end-of-input: "),
        "{remarks}"
    );
}

#[test]
fn a_rubric_can_charge_for_the_end_of_input() {
    let scratch = Scratch::new();
    let rubric = stdout(&mut scratch.guess("rubric classic"));
    scratch.write(
        "r.ron",
        edit(&rubric, &[("\"end-of-input\": 0", "\"end-of-input\": 1")]),
    );
    Marks::of(&scratch, "--rubric r.ron", scratch.write("a.c", C))
        .assert_loses("end-of-input", "flooded");
}

#[test]
fn an_echo_of_the_guess_is_not_its_reply() {
    edited(
        "a.py",
        PYTHON,
        &[("tries += 1", "tries += 1; print(guess)")],
    )
    .assert_full();
}

#[test]
fn a_range_that_is_off_by_one_is_caught_in_every_steered_language() {
    for (draw, reason) in [
        ("randint(0, 99)", "1 was too high"),
        ("randrange(1, 100)", "from 1 to 99"),
    ] {
        edited("a.py", PYTHON, &[("randint(1, 100)", draw)])
            .assert_loses("secret-in-range", reason);
    }
    edited("a.c", C, &[("% 100 + 1", "% 101 + 1")])
        .assert_loses("secret-in-range", "100 was too low");
    let java = "import java.util.*; public class Game { public static void main(String[] a) {
        int secret = new Random().nextInt(100), guess, tries = 1;
        for (; (guess = new Scanner(System.in).nextInt()) != secret; tries++)
            System.out.println(guess < secret ? \"Too low\" : \"Too high\");
        System.out.println(\"Correct, in \" + tries + \" tries\"); } }";
    edited("misnamed.java", java, &[]).assert_loses("secret-in-range", "1 was too high");
}

#[test]
fn other_ways_to_draw_the_secret_are_as_good() {
    for draw in [
        "random.choice(range(1, 101))",
        "int(random.random() * 100) + 1",
        "random.sample(range(1, 101), 3)[2]",
        "int(time.time()) % 100 + 1",
    ] {
        edited("a.py", PYTHON, &[("random.randint(1, 100)", draw)]).assert_full();
    }
}

#[test]
fn habits_from_windows_are_coped_with() {
    let edits = [
        (
            "int main(void) {",
            "#include <conio.h>\n#include <windows.h>\nvoid main() { system(\"cls\"); Sleep(9);",
        ),
        (
            "scanf(\"%d\", &guess);",
            "scanf_s(\"%d\", &guess); fflush(stdin);",
        ),
        ("tries);", "tries); system(\"pause\"); getch();"),
    ];
    for name in ["GAME.C", "my game.cpp"] {
        let source = format!("\u{feff}{}", edit(C, &edits).replace('\n', "\r\n"));
        let saved: Vec<_> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let scratch = Scratch::new();
        let path = scratch.write(name, &saved);
        Marks::of(&scratch, CLASSIC, &path).assert_full();
        assert_eq!(
            fs::read(path).unwrap(),
            saved,
            "the student's file is never changed"
        );
    }
}

#[test]
fn a_cargo_project_that_uses_rand_is_built_and_steered() {
    let scratch = Scratch::new();
    scratch.write("game/Cargo.toml", "[dependencies]\nrand = \"0.8\"\n");
    scratch.write(
        "game/src/main.rs",
        "use rand::Rng; fn main() { let secret = rand::thread_rng().gen_range(1..=100);
         for (missed, line) in std::io::stdin().lines().enumerate() {
             let guess: u32 = line.unwrap().parse().unwrap();
             if guess == secret { return println!(\"You win in {} tries\", missed + 1); }
             println!(\"{}\", if guess < secret { \"Too small\" } else { \"Too big\" }); } }",
    );
    assert_eq!(
        Marks::of(&scratch, CLASSIC, "game").assert_full().0["steered"],
        true
    );
}

#[test]
fn a_compile_error_shows_the_compilers_words() {
    edited("a.c", C, &[("tries++;", "tries++")]).assert_loses("runs", "a.c:10:16: error");
    edited("a.c", C, &[("    srand", "\u{a0}\u{a0}@srand")])
        .assert_loses("runs", "non-breaking spaces");
}

#[test]
fn what_this_machine_lacks_is_never_a_loss() {
    edited(
        "a.py",
        PYTHON,
        &[("import random", "import no_such_library, random")],
    )
    .assert_unjudged("runs", "this machine lacks");
    let scratch = Scratch::new();
    scratch.write("a.c", C);
    let report = crate::common::json(
        scratch
            .guess("grade --json --assignment classic a.c")
            .env("PATH", "/nowhere"),
    );
    Marks(report["submissions"][0].clone()).assert_unjudged("runs", "need `cc`");
}

#[test]
fn a_hand_in_with_no_program_or_with_two_asks_for_review() {
    edited("essay.pdf", "%PDF", &[])
        .assert_unjudged("runs", "no program in a known language, only essay.pdf");
    let scratch = Scratch::new();
    scratch.write("both/a.py", PYTHON);
    scratch.write("both/b.py", PYTHON);
    let marks = Marks::of(&scratch, CLASSIC, "both");
    assert!(
        marks.0["needs_review"] == true && marks.remarks().contains("could also be b.py"),
        "{marks}"
    );
}

#[test]
fn a_student_sees_the_rule_the_fault_and_the_dialogue_as_plain_text() {
    let scratch = Scratch::new();
    scratch.write(
        "a.py",
        edit(
            PYTHON,
            &[
                ("guess < secret", "guess > secret"),
                ("Your", "\\x1b]0;title\\x07\\x1b[2JYour"),
            ],
        ),
    );
    let loss = "FAIL  0/2  hint-direction: The words of a hint point the right way.\n      \
        the secret was higher than 2, but the hint says the opposite (the secret was 61)\n      | Your guess: 2\n      > Too high\n";
    let run = scratch
        .guess("grade a.py --assignment classic")
        .assert()
        .success();
    run.stdout(
        contains(loss)
            .and(contains("Score: 12/14\n"))
            .and(contains("\x1b").not()),
    );
}

#[test]
fn another_courses_game_needs_only_a_rubric() {
    let scratch = Scratch::new();
    fs::copy(repo("docs/level-game.ron"), scratch.path("r.ron")).unwrap();
    let game =
        fs::read_to_string(repo("tests/programs/labelled/free/correct/level_prompt.py")).unwrap();
    let marks = |edits| {
        Marks::of(
            &scratch,
            "--rubric r.ron",
            scratch.write("game.py", edit(&game, edits)),
        )
    };
    marks(&[]).assert_full();
    marks(&[("Just right", "Correct")]).assert_loses("wording", "Just right");
    marks(&[("randint(1,", "randint(0,")]).assert_loses("secret-in-range", "1 was too high");
    marks(&[("n > 0", "n >= 0")]).assert_loses("bad-level", "\"0\" should be asked for again");
    marks(&[("positive(\"Level: \"))", "positive(\"Level: \") and 50)")])
        .assert_loses("level", "with the answer \"10\"");
}

#[test]
fn a_version_1_rubric_works_in_every_field() {
    require("bash");
    let rubric = format!(
        "--rubric {}",
        repo("tests/fixtures/rubrics/version-1.ron").display()
    );
    let marks = Marks::of(
        &Scratch::new(),
        &rubric,
        repo("tests/fixtures/rubrics/adivina.juego"),
    );
    assert_eq!(marks.assert_full().0["max_score"], 9);
}

#[test]
fn a_version_2_rubric_and_its_lexicon_work_in_every_field() {
    require("bash");
    let folder = repo("tests/fixtures/rubrics");
    let rubric = format!("--rubric {}", folder.join("version-2.ron").display());
    let marks = Marks::of(&Scratch::new(), &rubric, folder.join("raad.sh"));
    assert_eq!(marks.assert_full().0["max_score"], 5);
}

#[test]
fn a_mistake_in_a_rubric_is_named() {
    let scratch = Scratch::new();
    scratch.write("a.py", PYTHON);
    for (fields, message) in [
        ("version: 4", "r.ron:1:"),
        ("version: 1, title: \"\",\npoints: {\"run\": 1}", "r.ron:2:"),
        (
            "version: 1, title: \"\", point: {}",
            "Unexpected field named `point`",
        ),
        (
            "version: 1, title: \"\", points: {}",
            "no check has any points",
        ),
        (
            "version: 1, title: \"\", points: {\"give-up\": 1}",
            "needs `game.give_up`",
        ),
        (
            "version: 1, title: \"\", points: {\"runs\": 1}, game: (range: Between(9, 1))",
            "must run upwards",
        ),
        ("source: [(pattern: \"(\")]", "not a regular expression"),
    ] {
        scratch.write("r.ron", format!("({fields})"));
        scratch
            .guess("grade a.py --rubric r.ron")
            .assert()
            .code(2)
            .stderr(contains(message));
    }
}

#[test]
fn a_constant_may_be_defined_in_any_languages_way_but_not_in_a_comment() {
    let scratch = Scratch::new();
    scratch.write(
        "r.ron",
        r#"(version: 1, title: "", points: {"constants": 1}, constants: {"TOP": 100})"#,
    );
    let marks = |line| {
        Marks::of(
            &scratch,
            "--rubric r.ron",
            scratch.write("a.py", format!("{line}\nprint(TOP)")),
        )
    };
    for line in ["TOP=100", "TOP: int = 100", "LOW, TOP = 1, 100"] {
        marks(line).assert_full();
    }
    for line in ["TOP = 1000", "TOP = 5  # TOP = 100"] {
        marks(line).assert_loses("constants", "define TOP as 100");
    }
}

#[test]
fn a_draw_is_found_though_two_forced_values_leave_the_same_remainder() {
    let scratch = Scratch::new();
    let game = r#"import random
secret = random.getrandbits(31) % 49 + 1
while (guess := int(input("Guess from 1 to 50: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("Correct")
"#;
    Marks::of(&scratch, "", scratch.write("a.py", game))
        .assert_loses("secret-in-range", "drawn from 1 to 49");
}

#[test]
fn a_hint_on_request_and_a_level_that_scales_the_range_are_doubts() {
    let on_request = r#"secret=$((RANDOM % 100 + 1))
read -p 'Your guess: ' guess
while ((guess != secret)); do
    read -p 'Wrong. Want a clue? (y/n) ' clue
    [ "$clue" = y ] && echo "Add $((secret - guess))"
    read -p 'Guess once more: ' guess
done
echo Correct
"#;
    let scaled = r#"import random
secret = random.randint(1, 50 * int(input("Difficulty: ")))
while (guess := int(input("Guess: "))) != secret:
    print("Too low" if guess < secret else "Too high")
print("Correct")
"#;
    for (name, source, check) in [
        ("a.sh", on_request, "hints-consistent"),
        ("a.py", scaled, "secret-in-range"),
    ] {
        let scratch = Scratch::new();
        let marks = Marks::of(&scratch, "", scratch.write(name, source));
        assert!(
            marks.ids("fail").is_empty() && marks.ids("unjudged").contains(&check),
            "{marks}"
        );
    }
}
