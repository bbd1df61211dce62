//! Playing over a pipe. The rules themselves are pinned by `transcripts/`.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use crate::common::{Scratch, stdout};
use predicates::str::contains;
use serde_json::{Value, json};

const CLASSIC: &str = "--mode classic --secret 7";
const CLASSIC_GAME: &str = "Guess the number between 1 to 100\nyou guessed to high\n\
    Guess the number between 1 to 100\nYou guessed the correct numberattempts : 2\n";

fn play(args: &str, input: impl Into<Vec<u8>>) -> String {
    stdout(Scratch::new().guess(args).write_stdin(input))
}

fn events(args: &str, input: &str) -> Vec<Value> {
    let lines = play(&format!("--json {args}"), input);
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn answers_are_read_however_the_file_was_saved() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        "\u{feff}50\r\n7\r\n"
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let inputs: [Vec<u8>; 6] = [
        "50 7".into(),
        "50\r7\r".into(),
        "\r\n50\r\n\r\n7\r\n".into(),
        "\u{feff}50\n7\n".into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for input in inputs {
        assert_eq!(play(CLASSIC, input), CLASSIC_GAME);
    }
}

#[test]
fn invalid_bytes_are_shown_after_a_byte_order_mark_too() {
    assert!(play(CLASSIC, b"\xef\xbb\xbfa\xff\n").contains("\na\\xff is not a whole number.\n"));
}

#[test]
fn the_environment_does_not_change_the_bytes() {
    for (name, value) in [
        ("TERM", "dumb"),
        ("TERM", "xterm"),
        ("LC_ALL", "tr_TR"),
        ("CLICOLOR_FORCE", "1"),
    ] {
        let scratch = Scratch::new();
        assert_eq!(
            stdout(scratch.guess(CLASSIC).env(name, value).write_stdin("50 7")),
            CLASSIC_GAME
        );
    }
}

#[test]
fn a_bot_gets_each_reply_before_it_sends_more() {
    let scratch = Scratch::new();
    let mut command = scratch.process(CLASSIC);
    let mut game = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    // The first line is shorter than a byte order mark.
    for (guess, reply) in [
        ("5\n", "too low"),
        ("9\r", "to high"),
        ("7 ", "attempts : 3"),
    ] {
        assert!(lines.next().unwrap().starts_with("Guess"));
        game.stdin
            .as_ref()
            .unwrap()
            .write_all(guess.as_bytes())
            .unwrap();
        assert!(lines.next().unwrap().ends_with(reply));
    }
    assert!(game.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let scratch = Scratch::new();
    let answers = std::fs::File::open(scratch.write("answers", "1\n".repeat(100_000))).unwrap();
    let mut command = scratch.process(CLASSIC);
    let mut game = command
        .stdin(answers)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    game.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = game.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn input_with_no_white_space_is_refused_at_64_kib() {
    assert!(play(CLASSIC, "x".repeat(65_535)).contains("is not a whole number"));
    let scratch = Scratch::new();
    let refusal = scratch
        .guess(CLASSIC)
        .write_stdin("x".repeat(65_536))
        .assert();
    refusal
        .code(2)
        .stderr(contains("64 KiB with no white space"));
}

#[test]
fn a_score_stops_at_65535() {
    let output = play("--mode leaderboard --secret 7", "1 ".repeat(70_000) + "7");
    assert!(output.contains("in 70001 attempts!") && output.contains("1. 65535 Guesses (You)"));
}

#[test]
fn bad_options_are_usage_errors_that_name_the_cause() {
    for (args, cause) in [
        (
            "--mode classic --layout compact",
            "--layout applies only to --mode csc100",
        ),
        (
            "--mode range --max-games 2",
            "--max-games applies only to --mode csc100",
        ),
        (
            "--mode range --hint-threshold 2",
            "--hint-threshold applies only to --mode csc100",
        ),
        ("--chances 3", "--chances applies only to --mode range"),
        ("--rank best", "--rank applies only to --mode leaderboard"),
        (
            "--seed 1 --secret 2",
            "--seed and --secret cannot both be given",
        ),
        (
            "--seed -1",
            "--seed cannot be '-1'; expected a whole number from 0 to 2^64-1",
        ),
        ("--seed 18446744073709551616", "--seed cannot be"),
        (
            "--secret 1,,2",
            "--secret cannot be '1,,2'; expected whole numbers with commas",
        ),
        (
            "--secret 5,101",
            "--secret 101 is outside the range 1 to 100",
        ),
        (
            "--mode range --min 5 --secret -3",
            "--secret -3 is outside the range 5 to",
        ),
        ("--min 101", "--min 101 is above --max 100"),
        ("--min -1", "at most 1024 numbers, none negative"),
        ("--min 0 --max 1024", "at most 1024 numbers"),
        ("--max-games 0", "expected a whole number from 1"),
        ("--mode range --chances 0", "expected a whole number from 1"),
        ("--scores s.ron --no-scores", "cannot be used with"),
    ] {
        Scratch::new()
            .guess(args)
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(cause));
    }
}

#[test]
fn json_tells_a_whole_session() {
    let ask = |what| json!({"event": "ask", "for": what});
    assert_eq!(
        events("--secret 7,9 --hint-threshold 1", "1 x 1 8 7 y -1 n"),
        [
            json!({"event": "start", "version": 1, "mode": "csc100"}),
            json!({"event": "game", "game": 1, "min": 1, "max": 100, "chances": null}),
            ask("guess"),
            json!({"event": "wrong", "guess": 1, "hint": null, "count": 1}),
            ask("guess"),
            json!({"event": "rejected", "answer": "x", "reason": "not_a_number", "count": 1}),
            ask("guess"),
            json!({"event": "rejected", "answer": "1", "reason": "repeated", "count": 1}),
            ask("guess"),
            json!({"event": "wrong", "guess": 8, "hint": "lower", "count": 2}),
            ask("guess"),
            json!({"event": "won", "secret": 7, "count": 3}),
            ask("play_again"),
            json!({"event": "game", "game": 2, "min": 1, "max": 100, "chances": null}),
            ask("guess"),
            json!({"event": "gave_up", "secret": 9, "count": 0}),
            ask("play_again"),
            json!({"event": "end", "reason": "declined", "played": 2, "won": 1, "seed": null}),
        ]
    );
}

#[test]
fn json_tells_of_bounds_losses_and_the_leaderboard() {
    let range = events("--mode range --secret 2", "1 2 1");
    assert_eq!(
        (&range[1]["for"], &range[2]["for"]),
        (&json!("lower_bound"), &json!("upper_bound"))
    );
    assert_eq!(range[3]["chances"], 1);
    assert_eq!(range[6], json!({"event": "lost", "secret": 2, "count": 1}));
    assert_eq!(range[7]["reason"], "finished");
    let table = json!({"event": "leaderboard", "ranking": [1, 2], "place": 2, "recent": [2, 1]});
    assert!(events("--mode leaderboard --secret 2", "2 1 2").contains(&table));
}

#[test]
fn an_unpinned_session_replays_from_the_seed_in_its_last_event() {
    let (args, input) = ("--max 1000", "-1 y -1 y -1 y");
    let first = events(args, input);
    let end = first.last().unwrap();
    assert_eq!(end["reason"], "end_of_input");
    assert_eq!(
        events(&format!("{args} --seed {}", end["seed"]), input),
        first
    );
    assert_ne!(events(args, input).last().unwrap()["seed"], end["seed"]);
}

#[test]
fn help_completions_and_the_man_page_know_the_options() {
    for args in [
        "--help",
        "completions bash",
        "completions zsh",
        "completions fish",
        "man",
    ] {
        assert!(
            play(args, "").replace('\\', "").contains("hint-threshold"),
            "{args}"
        );
    }
    assert!(play("man scores", "").contains(".TH guess-scores 1"));
}
