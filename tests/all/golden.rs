//! The golden files in `transcripts/`, against our own game.

use std::fs;

use crate::common::{Scratch, repo};
use predicates::str::ends_with;

#[test]
fn the_handouts_example_is_reproduced_byte_for_byte() {
    let expected = fs::read(repo("transcripts/csc100-example.txt")).unwrap();
    for pin in ["--seed 713483", "--secret 34,42,99"] {
        let scratch = Scratch::new();
        let mut guess = scratch.guess(&format!("{pin} --layout handout"));
        guess
            .pipe_stdin(repo("transcripts/csc100-example.in"))
            .unwrap();
        guess.assert().success().stdout(expected.clone()).stderr("");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_transcript_passes() {
    let scratch = Scratch::new();
    let mut check = scratch.guess("check");
    // Many programs take this as leave to use colour.
    check.env("CI", "true");
    check
        .arg(repo("transcripts"))
        .assert()
        .success()
        .stdout(ends_with(" passed, 0 failed\n"));
}
