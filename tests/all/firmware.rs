//! `guess check --serial` against the real image, on the simulated chip's UART.
//!
//! These need the AVR tools, which `firmware/test.sh` installs before it runs them.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use assert_cmd::assert::Assert;
use predicates::str::contains;

use crate::common::marks::Marks;
use crate::common::{Scratch, json, repo, signal, stdout};

static IMAGE: LazyLock<String> = LazyLock::new(|| built_by("firmware/build.sh"));
static SIMULATOR: LazyLock<String> = LazyLock::new(|| built_by("firmware/build-simulator.sh"));

fn built_by(script: &str) -> String {
    let path = stdout(&mut assert_cmd::Command::new(repo(script)));
    path.lines().last().unwrap().to_owned()
}

/// A simulated board on a serial port, with scores left by the original sketch.
struct Board {
    simulator: Child,
    port: String,
    folder: Scratch,
}

impl Board {
    fn plug_in() -> Self {
        let folder = Scratch::new();
        let eeprom = folder.write("eeprom", [&[7, 3, 9][..], &[0xff; 1021]].concat());
        let mut simulator = Command::new(&*SIMULATOR)
            .args([
                "--image", &IMAGE, "--serial", "--speed", "20", "--stats", "--eeprom",
            ])
            .arg(eeprom)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(simulator.stdout.take().unwrap()).lines();
        let port = lines.next().unwrap().unwrap();
        Self {
            simulator,
            port,
            folder,
        }
    }

    fn check(&self, args: &[&str]) -> Assert {
        let mut command = self.folder.guess(&format!("check --serial {}", self.port));
        command.current_dir(repo("")).args(args).assert()
    }

    fn eeprom(&self) -> Vec<u8> {
        fs::read(self.folder.path("eeprom")).unwrap()
    }

    fn transcript(&self, body: &str) -> String {
        let path = self
            .folder
            .write("test.transcript", format!("@transcript 1\n{body}"));
        path.to_str().unwrap().to_owned()
    }

    /// Switches off, and returns the bytes of flash, static RAM and stack that were used.
    fn unplug(mut self) -> [u32; 3] {
        signal(self.simulator.id(), "TERM");
        let (mut stats, mut stderr) = (String::new(), self.simulator.stderr.take().unwrap());
        stderr.read_to_string(&mut stats).unwrap();
        println!("{stats}");
        let figures = stats
            .split_whitespace()
            .filter_map(|word| word.parse().ok());
        figures.collect::<Vec<_>>().try_into().unwrap()
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.simulator.kill().unwrap();
        self.simulator.wait().unwrap();
    }
}

#[test]
#[ignore = "needs the AVR tools; run firmware/test.sh"]
fn all_transcripts_pass_within_the_flash_and_ram_budgets() {
    let board = Board::plug_in();
    let passed = board.check(&["transcripts", "--erase-scores"]).success();
    let report = String::from_utf8_lossy(&passed.get_output().stdout);
    println!("{report}");
    for line in report.lines().filter(|line| line.starts_with("skipped")) {
        assert!(
            line.ends_with("it expects exit status 2, and a board has none"),
            "{line}"
        );
    }
    let [flash, static_ram, stack] = board.unplug();
    assert!(flash <= 32_256);
    assert!(stack != 0 && static_ram + stack <= 1536);
}

#[test]
#[ignore = "needs the AVR tools; run firmware/test.sh"]
fn without_the_flag_not_one_cell_of_the_eeprom_changes() {
    let board = Board::plug_in();
    let before = board.eeprom();
    board
        .check(&["transcripts/leaderboard"])
        .success()
        .stdout(contains(
            "restart.transcript: its restart needs the board's stored scores",
        ));
    assert_eq!(board.eeprom(), before);
}

#[test]
#[ignore = "needs the AVR tools; run firmware/test.sh"]
fn a_difference_fails_and_the_next_transcript_starts_afresh() {
    let board = Board::plug_in();
    let wrong =
        board.transcript("@options mode=classic secret=5\n[..]\n[[9]]\ntoo high\n@waiting\n");
    board
        .check(&[&wrong, "transcripts/csc100/example.transcript"])
        .code(1)
        .stdout(contains("you guessed to high"))
        .stdout(contains("1 passed, 1 failed"));
}

#[test]
#[ignore = "needs the AVR tools; run firmware/test.sh"]
fn lines_that_the_board_would_misread_or_overrun_on_are_answers_all_the_same() {
    let board = Board::plug_in();
    let transcript = board.transcript(&format!(
        "@options mode=classic secret=5\n[..]\n[[!seed=1\\r!x]]\n\
         !seed=1 is not a whole number.\n[..]\n!x is not a whole number.\n[..]\n\
         [[{}{} 5]]\n@any-lines\nYou guessed the correct numberattempts : 201\n",
        "99 ".repeat(200),
        "x".repeat(300),
    ));
    board
        .check(&[&transcript])
        .success()
        .stdout(contains("1 passed"));
}

#[test]
#[ignore = "needs the AVR tools; run firmware/test.sh"]
fn what_cannot_apply_to_a_board_is_skipped_with_the_reason() {
    let board = Board::plug_in();
    let long = format!("@options secret=1{}\n@waiting\n", ",1".repeat(80));
    let other_range = "@options mode=leaderboard max=9\n@waiting\n@restart\n@waiting\n";
    for (body, reason) in [
        (&*long, "160-byte ! line"),
        (other_range, "only for 1 to 100"),
    ] {
        let transcript = board.transcript(body);
        board
            .check(&[&transcript, "--erase-scores"])
            .success()
            .stdout(contains(reason));
    }
}

/// The chip's 64-bit arithmetic comes from another code generator and another library.
#[test]
#[ignore = "needs the AVR tools; run firmware/test.sh"]
fn seeds_give_the_hosts_secrets_in_ranges_of_every_width() {
    let board = Board::plug_in();
    for shift in 0..64 {
        let seed = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(shift);
        let (min, max) = (i64::MIN >> shift, (i64::MAX >> shift) / 3);
        let args = format!("record {shift}.transcript --mode range --chances 1 --seed {seed}");
        board
            .folder
            .guess(&args)
            .write_stdin(format!("{min}\n{max}\n{max}\n"))
            .assert()
            .success();
    }
    let folder = board.folder.path("");
    board
        .check(&[folder.to_str().unwrap()])
        .success()
        .stdout(contains("64 passed"));
}

#[test]
#[ignore = "needs the AVR tools; run firmware/test.sh"]
fn a_sketch_loses_only_the_check_that_names_its_fault() {
    let correct = fs::read_to_string(repo("tests/programs/sketches/leaderboard.ino")).unwrap();
    let faults = [
        ("scores-survive", "if (EEPROM.read(0) > 10) ", ""),
        ("ranking", "(place - 1) > score", "(place - 1) < score"),
        ("tag", "EEPROM.read(place) == score", "place == 1"),
    ];
    let scratch = Scratch::new();
    let mut grade = scratch.guess("grade --json --assignment leaderboard");
    grade.arg(scratch.write("correct.ino", &correct));
    for (check, from, to) in faults {
        grade.arg(scratch.write(&format!("{check}.ino"), correct.replace(from, to)));
    }
    let polling = correct.replace(
        "if (!Serial.available()) return;",
        "pinMode(2, OUTPUT); digitalWrite(2, LOW); while (!Serial.available()) delay(1000);",
    );
    assert_ne!(polling, correct);
    grade.arg(scratch.write("polling.ino", polling));
    let folder = SIMULATOR.trim_end_matches("/guess-sim");
    let report = json(grade.env(
        "PATH",
        format!("{folder}:{}", std::env::var("PATH").unwrap()),
    ));
    let marks = |at: usize| Marks(report["submissions"][at].clone());
    marks(0).assert_full();
    marks(faults.len() + 1).assert_full();
    for (at, (check, ..)) in faults.iter().enumerate() {
        marks(at + 1).assert_loses(check, "");
    }
}
