//! The score file.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{Scratch, json, repo, stdout};
use predicates::prelude::*;
use predicates::str::contains;

/// Every guess of 1 wins.
const SURE_WIN: &str = "--mode leaderboard --min 1 --max 1";

fn version_1() -> String {
    fs::read_to_string(repo("tests/fixtures/scores/version-1.ron")).unwrap()
}

fn wins(scratch: &Scratch, file: &str) -> u64 {
    let scores = json(&mut scratch.guess(&format!("scores --json --scores {file}")));
    scores["tables"][0]["won"].as_u64().unwrap_or(0)
}

#[test]
fn version_1_opens_whole_however_it_was_saved() {
    let text = version_1();
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        text.clone().into_bytes(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        utf16,
    ] {
        let scratch = Scratch::new();
        scratch.write("s.ron", bytes);
        assert_eq!(
            stdout(&mut scratch.guess("scores --scores s.ron")),
            "csc100, 1 to 100: played 3, won 2\n  best:   2 8\n  recent: 2 8\n\
             leaderboard, 1 to 100: played 12, won 11\n  best:   1 3 4 5 6 7 8 9 10 11\n  \
             recent: 7 3 9 5 12 6 4 8 10 11\n"
        );
    }
}

#[test]
fn a_win_is_ranked_among_the_stored_scores_and_added_to_them() {
    let scratch = Scratch::new();
    scratch.write("s.ron", version_1());
    let game = stdout(
        scratch
            .guess("--mode leaderboard --secret 8 --scores s.ron")
            .write_stdin("50 8"),
    );
    assert!(game.contains("1. 2 Guesses (You)\n2. 3 Guesses\n"));
    let expected = version_1()
        .replace("played: 12, won: 11", "played: 13, won: 12")
        .replace(
            "[1, 3, 4, 5, 6, 7, 8, 9, 10, 11]",
            "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]",
        )
        .replace(
            "[7, 3, 9, 5, 12, 6, 4, 8, 10, 11]",
            "[2, 7, 3, 9, 5, 12, 6, 4, 8, 10]",
        );
    assert_eq!(scratch.read("s.ron"), expected);
}

#[test]
fn each_mode_and_range_has_its_own_table() {
    let scratch = Scratch::new();
    for (args, input) in [
        ("range", "1 2 1"),
        ("range", "1 4 2"),
        ("classic", "1"),
        ("classic", "x"),
    ] {
        stdout(
            scratch
                .guess(&format!("--scores s.ron --secret 2 --mode {args}"))
                .write_stdin(input),
        );
    }
    assert_eq!(
        stdout(&mut scratch.guess("scores --scores s.ron --mode range")),
        "range, 1 to 2: played 1, won 0\n  best:   -\n  recent: -\n\
         range, 1 to 4: played 1, won 1\n  best:   1\n  recent: 1\n"
    );
    assert_eq!(
        json(&mut scratch.guess("scores --scores s.ron --mode classic --json"))["tables"][0]["played"],
        1
    );
}

#[test]
#[cfg(target_os = "linux")]
fn the_flag_beats_the_variable_which_beats_the_data_folder() {
    let scratch = Scratch::new();
    let win = |args: &str, variable: &str| {
        stdout(
            scratch
                .guess(&format!("{SURE_WIN} {args}"))
                .env("GUESS_SCORES", variable)
                .write_stdin("1"),
        );
    };
    win("", "");
    win("", "variable.ron");
    win("--scores flag.ron", "variable.ron");
    for no_file in ["--no-scores", "--seed 1", "--secret 1"] {
        win(no_file, "");
        win(no_file, "variable.ron");
    }
    let files = ["data/guess/scores.ron", "variable.ron", "flag.ron"];
    assert_eq!(files.map(|file| wins(&scratch, file)), [1, 1, 1]);
}

#[test]
fn fifty_processes_at_once_lose_nothing() {
    let scratch = Scratch::new();
    let mut command = scratch.process(&format!("{SURE_WIN} --scores s.ron"));
    command.stdin(Stdio::piped()).stdout(Stdio::null());
    let games: Vec<_> = (0..50).map(|_| command.spawn().unwrap()).collect();
    for game in &games {
        game.stdin.as_ref().unwrap().write_all(b"1 1\n").unwrap();
    }
    for mut game in games {
        assert!(game.wait().unwrap().success());
    }
    assert_eq!(wins(&scratch, "s.ron"), 100);
}

#[test]
fn whatever_was_announced_survives_a_kill() {
    for announced in [1, 2, 300, 700, 1500] {
        let scratch = Scratch::new();
        let answers = fs::File::open(scratch.write("answers", "1\n".repeat(50_000))).unwrap();
        let mut command = scratch.process(&format!("{SURE_WIN} --scores s.ron"));
        let mut game = command
            .stdin(answers)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(game.stdout.as_mut().unwrap())
            .lines()
            .map(Result::unwrap);
        assert_eq!(
            lines
                .filter(|line| line.starts_with("Correct"))
                .take(announced)
                .count(),
            announced
        );
        game.kill().unwrap();
        game.wait().unwrap();
        assert!(wins(&scratch, "s.ron") >= announced as u64);
    }
}

#[test]
fn a_damaged_or_newer_file_is_named_with_its_line_and_left_alone() {
    for (from, to, place, cause) in [
        (
            "version: 1",
            "version: 2, future: true",
            "s.ron:3:",
            "upgrade guess",
        ),
        ("played: 3", "plaid: 3", "s.ron:5:", "plaid"),
        ("\"csc100\"", "\"chess\"", "s.ron:5:", "no mode \"chess\""),
        ("[1, 3,", "[1, 2, 3,", "s.ron:6:", "at most 10 scores"),
        ("    ],\n)\n", "", "s.ron:7:", "xpected"),
    ] {
        let (scratch, damaged) = (Scratch::new(), version_1().replace(from, to));
        scratch.write("s.ron", &damaged);
        for args in [SURE_WIN, "scores"] {
            let run = scratch
                .guess(&format!("{args} --scores s.ron"))
                .write_stdin("1")
                .assert();
            run.code(2).stderr(
                contains(place)
                    .and(contains(cause))
                    .and(contains("--no-scores")),
            );
        }
        assert_eq!(scratch.read("s.ron"), damaged);
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let scratch = Scratch::new();
    scratch.write("s.ron", " ".repeat((4 << 20) + 1));
    scratch
        .guess("scores --scores s.ron")
        .assert()
        .code(2)
        .stderr(contains("limit of 4 MiB"));
}

#[test]
fn a_failed_save_is_reported_once_and_play_goes_on() {
    let scratch = Scratch::new();
    scratch.write("file", "");
    let run = scratch
        .guess(&format!("{SURE_WIN} --scores file/s.ron"))
        .write_stdin("1 ".repeat(2000))
        .assert();
    run.code(1)
        .stderr(contains("cannot save scores").count(1))
        .stdout(contains("Correct!").count(2000));
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link() {
    let scratch = Scratch::new();
    std::os::unix::fs::symlink(scratch.write("real.ron", ""), scratch.path("link.ron")).unwrap();
    stdout(
        scratch
            .guess(&format!("{SURE_WIN} --scores link.ron"))
            .write_stdin("1"),
    );
    assert_eq!(wins(&scratch, "real.ron"), 1);
}
