//! Talking to programs in many languages, and to bad ones.

use std::path::Path;

use crate::common::{Scratch, eventually, repo, require, signal};
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;

/// Builds one of the doubling programs if it needs that, and holds it to 50 exchanges.
fn doubles(source: &str, build: &[&str], run: &str) {
    require(
        build
            .first()
            .copied()
            .unwrap_or(run.split(' ').next().unwrap()),
    );
    let scratch = Scratch::new();
    std::fs::copy(
        repo("tests/programs/echo").join(source),
        scratch.path(source),
    )
    .unwrap();
    if let [compiler, flags @ ..] = build {
        Command::new(compiler)
            .args(flags)
            .arg(source)
            .current_dir(scratch.path(""))
            .assert()
            .success();
    }
    let turns: String = (0..50)
        .map(|n| format!("n? [[{n}]]\ntwice: {}\n", 2 * n))
        .collect();
    scratch.write("t.transcript", format!("@transcript 1\n{turns}n? [EOF]\n"));
    scratch
        .guess(&format!("check t.transcript --timeout 60 -- {run}"))
        .assert()
        .success()
        .stderr("");
}

#[test]
fn c_without_fflush() {
    doubles("double.c", &["cc"], "./a.out");
}

#[test]
fn cpp() {
    doubles("double.cpp", &["c++"], "./a.out");
}

#[test]
fn python() {
    doubles("double.py", &[], "python3 double.py");
}

#[test]
fn java_with_a_new_scanner_for_each_line() {
    doubles("Double.java", &["javac"], "java Double");
}

#[test]
fn node_whose_line_editor_echoes() {
    doubles("double.js", &[], "node double.js");
}

#[test]
fn rust() {
    doubles("double.rs", &["rustc"], "./double");
}

#[test]
fn bash() {
    doubles("double.sh", &[], "bash double.sh");
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_32_bit_program() {
    // It copies a line, and so needs no 32-bit C library.
    let source = ".globl _start\n_start:\n\
        mov $3, %eax; mov $0, %ebx; lea -64(%esp), %ecx; mov $64, %edx; int $0x80\n\
        mov %eax, %edx; mov $4, %eax; mov $1, %ebx; int $0x80\n\
        mov $1, %eax; mov $0, %ebx; int $0x80\n";
    require("cc");
    let scratch = Scratch::new();
    let mut cc = Command::new("cc");
    cc.args(["-m32", "-nostdlib", "-static"])
        .arg(scratch.write("a.s", source));
    cc.current_dir(scratch.path("")).assert().success();
    scratch.write("t.transcript", "@transcript 1\n[[hi]]\nhi\n");
    let run = scratch.guess("check t.transcript -- ./a.out").assert();
    run.success().stderr("");
}

fn against(script: &str, flags: &str) -> assert_cmd::assert::Assert {
    let scratch = Scratch::new();
    scratch.write("t.transcript", "@transcript 1\nn? [[1]]\none two\n");
    scratch
        .guess(&format!("check t.transcript {flags} -- bash -c"))
        .arg(script)
        .assert()
}

#[test]
fn sleeps_pipelines_and_timed_reads_keep_their_turns() {
    for script in [
        "sleep 0.5; read -p 'n? '; printf 'one '; sleep 0.5; echo two",
        "printf 'n? '; head -n 1 | sed 's/1/one two/'",
        "read -t 50 -p 'n? ' && echo one two",
        "read -p 'n? ' </dev/tty; sh -c 'echo one two'; true",
    ] {
        against(script, "").success();
    }
}

#[test]
fn each_kind_of_bad_program_gets_its_own_message() {
    for (script, flags, message) in [
        ("read -p 'n? '; kill -SEGV $$", "", "crashed with SIGSEGV"),
        ("sleep 100", "--timeout 0.2", "went silent"),
        ("while :; do :; done", "--timeout 0.2", "went silent"),
        (
            "while sleep 0.1; do echo tick; done",
            "--timeout 1",
            "was still printing at the time limit",
        ),
        ("yes", "", "flooded the terminal"),
        ("exit 0", "", "exited with status 0 before it read [[1]]"),
        (
            "read -p 'n? '; echo one two; exit 3",
            "",
            "exited with status 3, not 0",
        ),
        (
            "read -p 'n? '; echo one two; read",
            "",
            "still waiting for input when it should have ended",
        ),
    ] {
        let short = predicate::function(|output: &[u8]| output.len() < 5000);
        against(script, flags)
            .code(1)
            .stdout(contains(message))
            .stdout(short);
    }
}

#[test]
fn a_missing_program_is_trouble_not_a_failure() {
    let scratch = Scratch::new();
    scratch.write("t.transcript", "@transcript 1\nhello\n");
    let run = scratch.guess("check t.transcript -- ./absent").assert();
    run.code(2)
        .stdout(contains("cannot run ./absent: No such file"));
}

#[test]
fn the_other_transcripts_still_run() {
    let scratch = Scratch::new();
    scratch.write("a.transcript", "@transcript 1\n[[yes]]\n");
    scratch.write("b.transcript", "@transcript 1\n[[true]]\n");
    let run = scratch
        .guess("check . --jobs 1 -- sh -c")
        .arg("read command; $command")
        .assert();
    run.code(1).stdout(contains("1 passed, 1 failed"));
}

#[test]
fn no_process_is_left_behind_however_we_end() {
    for (ending, status) in [
        (None, Some(0)),
        (Some("INT"), Some(130)),
        (Some("KILL"), None),
    ] {
        let scratch = Scratch::new();
        scratch.write("t.transcript", "@transcript 1\n@exit 0\n");
        let script = format!(
            "(setsid sh -c 'trap \"\" HUP TERM; echo $$ >new; mv new pid; exec sleep 500' &)\n\
             until [ -e pid ]; do sleep 0.01; done; sleep {}",
            if ending.is_some() { 500 } else { 0 }
        );
        let mut command = scratch.process("check t.transcript --timeout 500 -- sh -c");
        let mut check = command
            .arg(script)
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        eventually("the daemon starts", || scratch.path("pid").exists());
        if let Some(name) = ending {
            signal(check.id(), name);
        }
        assert_eq!(check.wait().unwrap().code(), status);
        let daemon = Path::new("/proc").join(scratch.read("pid").trim());
        eventually("the daemon is gone", || !daemon.exists());
    }
}
