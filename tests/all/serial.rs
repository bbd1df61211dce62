//! `guess check --serial` with no board, or the wrong one. `firmware.rs` has the right one.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Stdio;

use assert_cmd::prelude::*;
use predicates::str::contains;
use rustix::fs::{FlockOperation, Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

fn check(port: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_guess"));
    command.args(["check", "transcripts", "--timeout", "0.5", "--serial", port]);
    command
}

/// The far end of a serial port, the near end held open in raw mode, and the port's path.
fn cable() -> (File, File, String) {
    let far = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&far).unwrap();
    let path = pty::ptsname(&far, Vec::new())
        .unwrap()
        .into_string()
        .unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let near = rustix::fs::open(&path, flags, Mode::empty()).unwrap();
    let mut settings = rustix::termios::tcgetattr(&near).unwrap();
    settings.make_raw();
    rustix::termios::tcsetattr(&near, rustix::termios::OptionalActions::Now, &settings).unwrap();
    (far.into(), near.into(), path)
}

#[test]
fn what_is_no_serial_port_is_named_as_such() {
    check("no-such-port")
        .assert()
        .code(2)
        .stderr(contains("no-such-port: there is no such port"));
    let file = tempfile::NamedTempFile::new().unwrap();
    check(file.path().to_str().unwrap())
        .assert()
        .code(2)
        .stderr(contains("it is not a serial port"));
}

#[test]
fn a_port_in_use_is_refused() {
    let (_far, near, path) = cable();
    rustix::fs::flock(&near, FlockOperation::LockExclusive).unwrap();
    check(&path)
        .assert()
        .code(2)
        .stderr(contains("it is in use"));
}

#[test]
fn a_silent_board_is_one_error_and_no_failed_transcript() {
    let (_far, _near, path) = cable();
    check(&path)
        .assert()
        .code(2)
        .stdout("")
        .stderr(contains("no banner came"));
}

#[test]
fn the_original_sketch_is_sent_nothing_that_it_could_take_for_a_guess() {
    let (mut far, near, path) = cable();
    let mut guess = check(&path).stderr(Stdio::piped()).spawn().unwrap();
    // We cannot see the port being opened, so the sketch greets until `guess` gives up.
    while guess.try_wait().unwrap().is_none() {
        far.write_all(b"Welcome to the Number Guessing Game!\r\n")
            .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    let output = guess.wait_with_output().unwrap();
    output
        .assert()
        .code(2)
        .stderr(contains("it may hold the original sketch"));

    drop(near);
    let mut heard = Vec::new();
    far.read_to_end(&mut heard)
        .expect_err("a closed port ends in EIO");
    assert!(heard.starts_with(b"!") && !heard.iter().any(u8::is_ascii_digit));
}

#[test]
fn a_port_goes_with_no_command_and_erasing_needs_a_port() {
    check("port")
        .args(["--", "true"])
        .assert()
        .code(2)
        .stderr(contains("cannot be used with"));
    std::process::Command::new(env!("CARGO_BIN_EXE_guess"))
        .args(["check", "transcripts", "--erase-scores"])
        .assert()
        .code(2)
        .stderr(contains("--serial"));
}
