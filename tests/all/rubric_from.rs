//! `guess rubric --from --require all`, on the assignments in `tests/programs/assignments`. No rubric is edited unless a test says so.

use std::fs;
use std::path::PathBuf;

use crate::common::marks::Marks;
use crate::common::{Scratch, edit, repo, require, stdout};
use predicates::prelude::*;
use predicates::str::contains;

struct Course {
    scratch: Scratch,
    folder: PathBuf,
    /// What was said on standard error.
    found: String,
}

impl Course {
    fn of(assignment: &str, files: &str) -> Self {
        let scratch = Scratch::new();
        let folder = repo("tests/programs/assignments").join(assignment);
        let mut make = scratch.guess("rubric --require all --from");
        let made = make
            .args(files.split(' ').map(|file| folder.join(file)))
            .assert()
            .success();
        scratch.write("r.ron", &made.get_output().stdout);
        let found = String::from_utf8(made.get_output().stderr.clone()).unwrap();
        let course = Self {
            scratch,
            folder,
            found,
        };
        course.marks(files.split(' ').next().unwrap()).assert_full();
        course
    }

    fn marks(&self, file: &str) -> Marks {
        Marks::of(&self.scratch, "--rubric r.ron", self.folder.join(file))
    }

    /// The marks of a copy of a file with these changes.
    fn marks_with(&self, file: &str, edits: &[(&str, &str)]) -> Marks {
        let source = edit(&fs::read_to_string(self.folder.join(file)).unwrap(), edits);
        Marks::of(
            &self.scratch,
            "--rubric r.ron",
            self.scratch.write(file, source),
        )
    }

    #[track_caller]
    fn assert_losses(&self, losses: &[(&str, &str, &str)]) {
        for (file, id, reason) in losses {
            assert_only_loss(&self.marks(file), id, reason);
        }
    }
}

#[track_caller]
fn assert_only_loss(marks: &Marks, id: &str, reason: &str) {
    let share = marks.assert_loses(id, reason).final_share();
    assert!(share.is_some_and(|share| share >= 0.6), "{marks}");
}

#[test]
fn a_level_sets_the_range_and_bad_numbers_are_asked_for_again() {
    let course = Course::of("level", "model.py");
    course.assert_losses(&[
        ("fault-top.py", "secret-in-range", "drawn from 1 to 99"),
        ("fault-negative.py", "guess-asked-again", "taken as a guess"),
        ("second.c", "wording", "Just right!"),
    ]);
    let ignores_it = course.marks("fault-level.py");
    assert_eq!(ignores_it.ids("fail"), ["secret-in-range", "level"]);
    let marks = |edit| course.marks_with("model.py", &[edit]);
    assert_only_loss(
        &marks(("randint(1, level)", "randint(1, 100)")),
        "level",
        "with the answer \"10\"",
    );
    // Each of these breaks two rules.
    let takes_0 = marks(("n > 0", "n >= 0"));
    assert_eq!(
        takes_0.ids("fail"),
        ["level-asked-again", "guess-asked-again"]
    );
    let asks_none = marks(("positive(\"Level: \")", "100"));
    assert_eq!(asks_none.ids("fail"), ["level", "level-asked-again"]);
    assert!(
        asks_none
            .reason("level")
            .contains("does not ask \"Level:\"")
    );

    let rubric = course.scratch.read("r.ron");
    assert!(
        !rubric.contains("randint") && !rubric.contains("model.py"),
        "{rubric}"
    );
    let shouted = ("Too small!", "TOO SMALL");
    marks(shouted).assert_full();
    course.scratch.write(
        "r.ron",
        edit(&rubric, &[("match_wording: Words", "match_wording: Exact")]),
    );
    course.marks("model.py").assert_full();
    assert_only_loss(&marks(shouted), "wording", "Too small!");
}

#[test]
fn each_difficulty_has_its_limit() {
    require("node");
    require("ruby");
    let course = Course::of("difficulties", "model.js");
    course.assert_losses(&[
        ("fault-count.js", "guess-count", "but it says 1"),
        ("second.rb", "wording", "Enter your choice:"),
    ]);
    // The solution takes text for a guess that is too low, which is no rule to hold others to.
    assert!(!course.scratch.read("r.ron").contains("text-input"));

    let mut grade = course.scratch.guess("grade --rubric r.ron --out marks");
    grade
        .arg(course.folder.join("fault-hard.js"))
        .assert()
        .success()
        .stdout(contains("21/22"));
    let replayed = course
        .scratch
        .guess("replay marks fault-hard.js choice-3")
        .assert()
        .success();
    replayed.stdout(contains("the game allowed 5").and(contains("> 3. Hard (3 chances)")));
    course.scratch.write(
        "r.ron",
        edit(
            &course.scratch.read("r.ron"),
            &[("Exactly(3)", "Exactly(4)")],
        ),
    );
    // The level has been played, so its record serves for another limit too.
    let changed = course
        .scratch
        .guess("report marks --rubric r.ron")
        .assert()
        .success();
    changed.stdout(contains("21/22"));
    course.scratch.write(
        "r.ron",
        edit(
            &course.scratch.read("r.ron"),
            &[("\"3\": Game", "\"4\": Game")],
        ),
    );
    let refused = course
        .scratch
        .guess("report marks --rubric r.ron")
        .assert()
        .code(2);
    refused.stderr(contains("not recorded, for the check `choice-3`"));
}

#[test]
fn closing_statistics_and_the_answers_that_play_again_are_rules() {
    require("javac");
    let course = Course::of("statistics", "model.java");
    course.assert_losses(&[
        (
            "fault-best.java",
            "figures",
            "should show 2, as in \"Best game",
        ),
        (
            "fault-yes.java",
            "play-again-answers",
            "\"Y\" should start another game",
        ),
        ("fault-plural.java", "wording", "in 1 guess!"),
        ("second.py", "wording", "Overall results"),
    ]);
    let whole = course.marks_with("second.py", &[("/ len(counts)", "// len(counts)")]);
    assert_eq!(whole.ids("fail"), ["wording", "figures"], "{whole}");
    assert!(
        course.found.contains("Play cannot show"),
        "{}",
        course.found
    );
}

#[test]
fn a_first_player_types_the_secret() {
    let course = Course::of("two-players", "model.sh");
    course.assert_losses(&[
        ("fault-reversed.sh", "hint-direction", "says the opposite"),
        ("second.py", "wording", "Go up."),
    ]);
    let shifted = course.marks_with(
        "model.sh",
        &[(
            "valid \"$secret\" && break",
            "valid \"$secret\" && { (( secret += secret < 99999 )); break; }",
        )],
    );
    assert_only_loss(&shifted, "secret-typed", "was typed as the secret");
}

#[test]
fn a_game_in_which_the_computer_guesses_is_graded_by_its_samples() {
    let course = Course::of(
        "computer-guesses",
        "model.py cheat.transcript lose.transcript",
    );
    course.assert_losses(&[("fault-cheat.py", "sample-cheat", "the program should end")]);
    let lost = course.marks("fault-bound.py");
    assert_eq!(lost.ids("fail"), ["sample-cheat", "sample-lose"]);

    let own_words = course.marks("second.c");
    assert_eq!(own_words.ids("fail"), ["wording"]);
    assert!(own_words.final_share().is_some(), "{own_words}");
    let deaf = course.marks_with("model.py", &[("a == \"same\"", "False")]);
    assert_only_loss(&deaf, "answer-same", "the program should end");
    let ends_alike = course.marks_with(
        "second.c",
        &[("Fair enough.", "Your answers do not add up.")],
    );
    let reason = ends_alike.reason("sample-lose");
    assert!(reason.contains("means \"Well played!\""), "{ends_alike}");
    assert_eq!(ends_alike.final_share(), None);
    for source in [
        "print('Hello')",
        "input('Well? ')",
        "while True: input('50? ')",
        "while True: input()",
    ] {
        let marks = Marks::of(
            &course.scratch,
            "--rubric r.ron",
            course.scratch.write("a.py", source),
        );
        assert!(
            marks.final_share().is_none_or(|share| share < 0.5),
            "{source}: {marks}"
        );
    }
}

#[test]
fn nim_is_graded_by_its_samples() {
    let course = Course::of("nim", "model.c illegal.transcript plain.transcript");
    let lost = course.marks("fault-strategy.c");
    assert_eq!(lost.ids("fail"), ["sample-illegal", "sample-plain"]);
    course.assert_losses(&[
        ("fault-zero.c", "sample-illegal", "Sticks left: 21"),
        ("second.py", "wording", "Sticks left"),
    ]);
}

#[test]
fn blanks_at_the_ends_of_a_sample_change_nothing() {
    let (scratch, nim) = (Scratch::new(), repo("tests/programs/assignments/nim"));
    let sample = fs::read_to_string(nim.join("plain.transcript")).unwrap();
    let made_from = |sample: &str| {
        scratch.write("plain.transcript", sample);
        let mut make = scratch.guess("rubric --from");
        let made = make.arg(nim.join("model.c")).arg("plain.transcript");
        made.assert().success().get_output().clone()
    };
    let padded = format!("\n{}\n \n", sample.replace('\n', " \n"));
    assert_eq!(made_from(&padded), made_from(&sample));
}

#[test]
fn a_word_quits_and_a_sample_gets_the_secret_that_it_shows() {
    let course = Course::of("exit-word", "model.py sample.transcript");
    assert!(course.scratch.read("r.ron").contains("@options secret="));
    course.assert_losses(&[
        (
            "fault-exit-continues.py",
            "giving-up",
            "\"exit\" should give up the game",
        ),
        ("second.c", "wording", "Exactly right!"),
    ]);
    let wordless = course.marks_with("model.py", &[("text == \"exit\"", "False")]);
    assert_only_loss(&wordless, "giving-up", "stopped with an error");
}

#[test]
fn replies_that_follow_the_distance_or_the_count_are_rules() {
    Course::of("warmer-colder", "model.py").assert_losses(&[(
        "fault-first-only.py",
        "nearness",
        "COLDER",
    )]);
    let course = Course::of("star-rating", "model.py");
    let own_words = course.marks("second.c");
    assert_eq!(
        [own_words.ids("fail"), own_words.ids("unjudged")],
        [["wording"], ["rating"]]
    );
    course.assert_losses(&[
        ("fault-ten.py", "rating", "about average"),
        (
            "fault-replay-once.py",
            "third-game",
            "it should play another",
        ),
    ]);
}

#[test]
fn numbering_the_guesses_counts_only_if_the_handout_asks() {
    let scratch = Scratch::new();
    let solution = repo("tests/programs/courses/hi-lo/solution.py");
    let plain = edit(
        &fs::read_to_string(&solution).unwrap(),
        &[("Guess # {turn}", "Next guess")],
    );
    let plain = scratch.write("plain.py", plain);
    for (required, lost) in [
        ("loss-told", &[][..]),
        ("running-figures", &["running-figures"]),
    ] {
        let mut make = scratch.guess(&format!("rubric --require {required} --from"));
        scratch.write("r.ron", stdout(make.arg(&solution)));
        assert_eq!(
            Marks::of(&scratch, "--rubric r.ron", &plain).ids("fail"),
            lost
        );
    }
}

#[test]
fn a_fault_of_the_solution_is_told_and_not_asked_of_others() {
    let course = Course::of("level", "fault-top.py");
    let warning = "warning: `secret-in-range` is left out, since the solution fails it";
    assert!(course.found.contains(warning), "{}", course.found);
    course.marks("model.py").assert_full();
}

#[test]
fn what_cannot_make_a_rubric_is_named() {
    let scratch = Scratch::new();
    scratch.write("sum.sh", "read -p 'Number? ' n; echo $((n + 1))");
    scratch.write("dice.sh", "read -p 'Sides? ' n; echo $((RANDOM % n))");
    scratch.write("broken.c", "int main( {");
    scratch.write("wrong.transcript", "@transcript 1\nNumber? [[1]]\n3");
    scratch.write("dice.transcript", "@transcript 1\nSides? [[1000]]\n3");
    scratch.write("pasted.txt", "Number? 1\n2");
    for (files, message) in [
        ("missing.py", "cannot read missing.py"),
        ("broken.c", "does not compile"),
        ("sum.sh", "give sample runs after it"),
        ("sum.sh pasted.txt", "give just the lines to type"),
        ("sum.sh wrong.transcript", "after \"1\", it should show 3"),
        ("dice.sh dice.transcript", "it draws random numbers"),
    ] {
        let run = scratch.guess(&format!("rubric --from {files}")).assert();
        run.code(2).stdout("").stderr(contains(message));
    }
}

#[test]
fn the_plays_show_a_late_best_score_and_points_below_nothing() {
    let solution = r#"best=99
while :; do
    secret=$((RANDOM % 100 + 1)) count=1
    while read -p 'Guess from 1 to 100: ' guess; ((guess != secret)); do
        ((guess < secret)) && echo Too low || echo Too high
        ((count++))
    done
    ((count < best)) && best=$count
    echo "Correct in $count guesses, for $((count > 9 ? 0 : 990 - 110 * count)) points"
    echo "Best: $best"
    read -p 'Play again? (y/n) ' again
    [ "$again" = y ] || break
done
"#;
    let scratch = Scratch::new();
    scratch.write("s.sh", solution);
    scratch.write("r.ron", stdout(&mut scratch.guess("rubric --from s.sh")));
    let marks = |edits: &[_]| {
        Marks::of(
            &scratch,
            "--rubric r.ron",
            scratch.write("a.sh", edit(solution, edits)),
        )
    };
    let reworded = ("Best: $best", "Your record is $best");
    marks(&[reworded]).assert_full();
    let late = (
        "((count < best)) && best=$count",
        "best=$((best == 99 ? count : next)) next=$((count < best ? count : best))",
    );
    marks(&[reworded, late]).assert_loses("figures", "it should show 2 where");
    marks(&[("count > 9 ? 0 : ", "")]).assert_loses("figures", "after a win with guess 15");
}
