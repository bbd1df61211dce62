//! Transcripts that stand alone: version 2 of the format.

use std::path::Path;

use crate::common::marks::Marks;
use crate::common::{Scratch, repo, require};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

fn check(scratch: &Scratch, body: &str, args: &str) -> Assert {
    scratch.write("suite/t.transcript", format!("@transcript 2\n{body}"));
    scratch.guess(&format!("check suite {args}")).assert()
}

fn real_programs_pass() {
    ["python3", "sqlite3", "gdb", "cc"]
        .into_iter()
        .for_each(require);
    let has_games = Path::new("/usr/games/wump").exists();
    assert!(
        has_games,
        "this test needs `bsdgames`; .ci/test installs it"
    );
    let scratch = Scratch::new();
    let mut check = scratch.guess("check");
    let run = check.arg(repo("tests/fixtures/transcripts/suite")).assert();
    run.success().stdout(contains("5 passed")).stderr("");
}

#[test]
fn one_command_checks_a_suite_of_real_programs() {
    real_programs_pass();
}

#[test]
#[ignore = "a longer trial"]
fn the_suite_passes_twenty_times_in_a_row() {
    (0..20).for_each(|_| real_programs_pass());
}

#[test]
fn version_2_keeps_its_meaning() {
    let scratch = Scratch::new();
    let mut check = scratch.guess("check");
    check.arg(repo("tests/fixtures/transcripts/version-2.transcript"));
    check.assert().success().stderr("");
}

#[test]
fn version_1_takes_the_new_markup_for_text() {
    let (scratch, text) = (Scratch::new(), "[/a/] [interrupt] [key y]");
    scratch.write("t.transcript", format!("@transcript 1\n{text}\n"));
    scratch
        .guess("check . -- echo")
        .arg(text)
        .assert()
        .success();
}

#[test]
fn a_command_runs_in_its_transcripts_folder_unless_the_command_line_gives_one() {
    let scratch = Scratch::new();
    scratch.write("place", "current\n");
    scratch.write("suite/place", "own\n");
    check(&scratch, "@command cat place\nown\n", "").success();
    check(&scratch, "@command cat place\n@folder ..\ncurrent\n", "").success();
    check(&scratch, "@command touch ran\ncurrent\n", "-- cat place").success();
    assert!(!scratch.path("suite/ran").exists());
}

#[test]
fn listed_files_are_copied_to_a_fresh_folder_which_a_restart_keeps() {
    let scratch = Scratch::new();
    scratch.write("suite/data/a b", "old\n");
    scratch.write("suite/unlisted", "");
    scratch.write("above", "");
    let script = "ls -1; cat 'data/a b'; echo new >'data/a b'";
    scratch.write("script", script);
    let dialogue = "@files data ../above\nabove\ndata\nold\n@restart\nabove\ndata\nnew\n";
    check(
        &scratch,
        &format!("@command sh -c \"{script}\"\n{dialogue}"),
        "",
    )
    .success();
    check(&scratch, dialogue, "-- sh script").success();
    assert_eq!(scratch.read("suite/data/a b"), "old\n");
}

#[test]
fn the_time_limit_is_the_transcripts_unless_the_command_line_gives_one() {
    let (scratch, body) = (Scratch::new(), "@command sleep 100\n@timeout 0.2\n@exit 0");
    check(&scratch, body, "")
        .code(1)
        .stdout(contains("within 200ms"));
    check(&scratch, body, "--timeout 0.1")
        .code(1)
        .stdout(contains("within 100ms"));
}

#[test]
fn a_signal_must_be_the_one_expected() {
    for (script, ending, message) in [
        ("kill -TERM $$", "@signal term", "1 passed"),
        (
            "kill -TERM $$",
            "@signal SIGINT",
            "SIGTERM, where SIGINT was expected",
        ),
        (
            "exit 130",
            "@signal 2",
            "status 130, where SIGINT was expected",
        ),
        ("kill -TERM $$", "@exit any", "crashed with SIGTERM"),
        ("read a", "[key Ctrl-C]\n@signal SIGINT", "1 passed"),
        (
            "echo a; while :; do :; done",
            "a\n[interrupt]\n@signal SIGINT",
            "1 passed",
        ),
        (
            "sleep 100",
            "@timeout 0.2\n[key Ctrl-C]",
            "write [interrupt]",
        ),
    ] {
        let body = format!("@command sh -c '{script}'\n{ending}\n");
        check(&Scratch::new(), &body, "").stdout(contains(message));
    }
}

#[test]
fn a_regular_expression_covers_only_what_it_says() {
    for (line, flags, passes) in [
        (r"took [/\d+/] ms.", "", true),
        (r"took [/\d/] ms.", "", false),
        (r"took [/12|x/][..]", "", true),
        (r"took [/12|x/] m..", "", false),
        (r"[/took \d+/]ms .", "", false),
        (r"[/took \d+/]ms .", "--ignore-whitespace", true),
        (r"[/took [a-z]+/]ms .", "--ignore-whitespace", false),
    ] {
        let body = format!("@command echo took 12 ms.\n{line}\n");
        check(&Scratch::new(), &body, flags).code(i32::from(!passes));
    }
}

#[test]
fn colour_is_ignored_only_on_request_and_other_codes_never() {
    let scratch = Scratch::new();
    let command = r"@command printf '\033[01;31m\033[Kred\033(B\033[m\033[2J\n'";
    for (rest, flags, passes) in [
        (r"red\x1b[2J", "", false),
        (r"red\x1b[2J", "--ignore-colour", true),
        (r"\x1b[32mred\x1b[2J", "--ignore-color", true),
        ("@ignore-colour\nred\\x1b[2J", "", true),
        ("@ignore-colour\nred", "", false),
    ] {
        check(&scratch, &format!("{command}\n{rest}\n"), flags).code(i32::from(!passes));
    }
}

#[test]
fn a_mistake_is_reported_with_its_cause() {
    for (body, message) in [
        ("@command\na", ":2: @command needs a program"),
        (
            "@command echo 'a\na",
            ":2: @command has a quote that is never closed",
        ),
        ("@command true", ":1: there is no dialogue"),
        ("a\n@command true", ":3: @command comes before the dialogue"),
        ("@env A\na", ":2: write `A` as NAME=value"),
        (
            "@timeout 0\na",
            ":2: @timeout comes once, and takes a number",
        ),
        (
            "@chance 1\n@chance 2\na",
            ":2: @chance comes once, and takes a seed",
        ),
        ("@signal SIGNAL", ":2: @signal takes a signal's name"),
        ("[key yes]", ":2: `yes` is not one character"),
        ("[key y] more", ":2: a key must end its line"),
        ("[interrupt] more", ":2: [interrupt] must end its line"),
        ("[/usr/bin]", ":2: a regular expression ends with /]"),
        ("[/(/]", ":2: [/(/] is not a regular expression"),
        (
            "@files absent\na",
            ": cannot copy absent, which @files lists: No such file",
        ),
        ("@command true\n@folder absent\na", ": its @folder, "),
    ] {
        let run = check(&Scratch::new(), body, "");
        run.code(2)
            .stdout(contains(format!("t.transcript{message}")));
    }
}

/// Writes a rubric whose one check is this transcript, and a game that is won in colour.
fn rubric_of(scratch: &Scratch, body: &str) {
    scratch.write("t.transcript", format!("@transcript 3\n{body}"));
    scratch.write(
        "r.ron",
        r#"(version: 2, title: "T", points: {},
            transcripts: [(id: "t", rule: "It is won", points: 1, file: "t.transcript")])"#,
    );
    let game = r#"secret=$((RANDOM % 100 + 1))
        while read -p 'Guess a number between 1 and 100: ' n && ((n != secret)); do
            if ((n < secret)); then echo Too low; else echo Too high; fi
        done
        printf '\033[1mCorrect\033[m: %s\n' "$n""#;
    scratch.write("a.sh", game);
}

#[test]
fn a_rubrics_transcript_never_runs_its_own_command() {
    let scratch = Scratch::new();
    let ran = scratch.path("ran");
    for (expression, verdict) in [(r"\d+", "pass"), (r"\D+", "fail")] {
        let header = format!("@command touch '{}'\n@ignore-colour", ran.display());
        rubric_of(
            &scratch,
            &format!("{header}\n@options secret=7\nguess [..] [[7]]\ncorrect: [/{expression}/]\n"),
        );
        let marks = Marks::of(&scratch, "--rubric r.ron", "a.sh");
        assert_eq!(marks.ids(verdict), ["t"], "{marks}");
    }
    assert!(!ran.exists());
}

#[test]
fn a_rubric_refuses_what_grading_cannot_honour() {
    for line in [
        "@env A=1",
        "@files",
        "@timeout 1",
        "@chance 1",
        "[key y]",
        "[interrupt]",
        "@terminal 9x9",
        "[hidden A]",
        "@expect-file a",
    ] {
        let scratch = Scratch::new();
        rubric_of(&scratch, &format!("{line}\nBye\n"));
        let feature = line.split(' ').next().unwrap();
        let message = contains(format!("uses {feature}")).and(contains("cannot honour"));
        let run = scratch.guess("grade --rubric r.ron a.sh").assert();
        run.code(2).stderr(message);
    }
}
