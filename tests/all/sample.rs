//! `guess record --from`: a transcript from a sample run.

use std::fs;

use crate::common::{GUESS, Scratch, repo, require};
use assert_cmd::assert::Assert;
use predicates::str::contains;

fn record(scratch: &Scratch, sample: impl AsRef<[u8]>, args: &[&str]) -> Assert {
    scratch.write("sample.txt", sample);
    let mut record = scratch.guess("record t.transcript --from sample.txt");
    record.args(args).assert()
}

fn example() -> String {
    fs::read_to_string(repo("transcripts/csc100-example.txt")).unwrap()
}

#[test]
fn the_handouts_example_becomes_a_passing_transcript() {
    let typed = fs::read_to_string(repo("transcripts/csc100-example.in")).unwrap();
    let pasted = format!("\u{feff}Example Game\n\n$ ./a.out\n{}", example());
    let pasted = pasted.replace('\n', "\r\n").replace(": ", ":\u{a0}");
    let pasted = pasted.replace("GOT IT", "\x1b[32mGOT IT\x1b[0m");
    for (sample, args) in [
        (example(), &["--", GUESS, "--seed", "713483"][..]),
        (pasted, &["--secret", "34,42,99", "--layout", "compact"]),
        (example(), &["--seed", "713483", "--echo"]),
        (example(), &["--seed", "713483", "--layout", "handout"]),
    ] {
        let scratch = Scratch::new();
        record(&scratch, sample, args).success();
        scratch.guess("check t.transcript").assert().success();
        let text = scratch.read("t.transcript");
        let found = (text.lines()).filter_map(|line| line.split_once("[[")?.1.strip_suffix("]]"));
        assert!(found.eq(typed.lines()), "{text}");
    }
}

#[test]
fn where_the_two_part_the_line_is_shown_and_nothing_is_written() {
    let scratch = Scratch::new();
    for (sample, message) in [
        (
            example().replace("nope...higher", "nope...up"),
            "sample.txt:37: the sample and the program part here, after [[27]]\n  \
             sample:  nope...up\n  program: nope...higher\n",
        ),
        (
            example().replace("66.7", "66.67"),
            "sample.txt:65: the sample and the program part here, after [[n]]",
        ),
        (
            example() + "Bye\n",
            "sample:  Bye\n  program: (it exited with status 0)",
        ),
        (
            "Hello".into(),
            "sample.txt:1: the sample and the program part here\n",
        ),
    ] {
        let run = record(&scratch, sample, &["--seed", "713483"]);
        run.code(1).stderr(contains(message));
        assert!(!scratch.path("t.transcript").exists());
    }
    let run = record(&scratch, " \n", &[]);
    run.code(2).stderr(contains("sample.txt is empty"));
}

#[test]
fn indented_empty_and_last_answers_are_found() {
    require("python3");
    let scratch = Scratch::new();
    let sample = ">>> if 1:\n...     x = 'a b'\n...\n>>> x\n'a b'\n";
    record(&scratch, sample, &["--", "python3", "-iq"]).success();
    assert_eq!(
        scratch.read("t.transcript"),
        "@transcript 3\n@command python3 -iq\n\n>>> [[if 1:]]\n... [[    x = 'a b']]\n... [[]]\n\
         >>> [[x]]\n'a b'\n>>> \\\n@waiting\n"
    );
}

#[test]
fn a_sample_whose_lines_were_run_together_is_taken_apart() {
    let scratch = Scratch::new();
    let script = "read -p 'Name? ' a; echo \"Hi, $a.\"; echo Age?; read b; echo $((b + 1)) soon";
    let run = record(
        &scratch,
        "Name? Ann Lee Hi, Ann Lee. Age? 7 8 soon",
        &["--", "bash", "-c", script],
    );
    run.success()
        .stderr(contains("Found as typed: [[Ann Lee]] [[7]]\n"));
}
