//! `guess record` with piped answers. `terminal.rs` has it live.

use std::io::Write;
use std::process::Stdio;

use crate::common::{Scratch, eventually, require, signal};
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

fn record(scratch: &Scratch, flags: &str, script: &str, input: &str) -> Assert {
    let mut record = scratch.guess(&format!("record t.transcript {flags} -- bash -c"));
    record.arg(script).write_stdin(input).assert()
}

/// The recording passes with no command given, and its dialogue is this.
#[track_caller]
fn assert_recorded(scratch: &Scratch, dialogue: &str) {
    let text = scratch.read("t.transcript");
    assert_eq!(text.split_once("\n\n").unwrap().1, dialogue);
    scratch.guess("check t.transcript").assert().success();
}

#[test]
fn a_recording_in_another_folder_runs_its_command_as_it_was_run() {
    let scratch = Scratch::new();
    scratch.write("work/game.sh", "echo \"$WORD\"; cat data; echo more >>data");
    scratch.write("work/data", "data\n");
    for (file, flags, header) in [
        (
            "deep/a.transcript",
            "--file data",
            "@folder ..\n@files data game.sh\n",
        ),
        (
            "../other/b.transcript",
            "--file data",
            "@folder ../work\n@files data game.sh\n",
        ),
        ("../other/c.transcript", "", "@folder ../work\n"),
    ] {
        scratch.write(&format!("work/{file}"), "");
        let args = format!("record {file} {flags} --env WORD=hi --timeout 30 -- sh game.sh");
        let mut record = scratch.guess(&args);
        record.current_dir(scratch.path("work")).assert().success();
        assert_eq!(
            scratch.read(&format!("work/{file}")),
            format!(
                "@transcript 3\n@command sh game.sh\n{header}@env WORD=hi\n@timeout 30\n\nhi\ndata\n@exit 0\n"
            )
        );
        scratch.write("work/data", "data\n");
        scratch
            .guess(&format!("check work/{file}"))
            .assert()
            .success();
    }
}

#[test]
fn no_enter_follows_a_key_that_was_all_the_program_wanted() {
    let script = "read -n1 a; read -n1 b; echo \"<$a><$b>\"";
    for (script, input, dialogue) in [
        (script, "x\ny\n", "[[x]]\n[[y]]\n<x><y>\n"),
        (script, "xy\n", "[[xy]]\n<x><y>\n"),
        (
            "read -n1 a; echo -$a; read b; echo -$b",
            "xyz\n",
            "[[x]]\n-x\n[[yz]]\n-yz\n",
        ),
    ] {
        let scratch = Scratch::new();
        record(&scratch, "", script, input).success();
        assert_recorded(&scratch, &format!("{dialogue}@exit 0\n"));
    }
}

#[test]
fn hidden_input_is_neither_shown_nor_written() {
    let by_keys = "while read -rsn1 key && [ \"$key\" ]; do printf '*'; done";
    for script in ["read -s a", by_keys] {
        let scratch = Scratch::new();
        let run = record(
            &scratch,
            "",
            &format!("read -e a; {script}"),
            "me\nhunter2\n",
        );
        let run = run.success().stderr(contains("differs").not());
        assert!(
            scratch
                .read("t.transcript")
                .contains("[[me]]\n[hidden GUESS_PASSWORD]\n")
        );
        run.stdout(contains("me").and(contains("hunter2").not()));
    }
}

#[test]
fn ctrl_c_is_recorded_at_a_prompt_and_while_the_program_is_busy() {
    let scratch = Scratch::new();
    let script = "trap 'echo caught; exec sleep 100' INT; read a";
    record(&scratch, "", script, "\x03\n\x03\n").success();
    assert_recorded(
        &scratch,
        "[key Ctrl-C]\ncaught\n[interrupt]\n@signal SIGINT\n",
    );
}

#[test]
fn a_signal_that_ends_the_program_is_recorded() {
    let scratch = Scratch::new();
    let run = record(&scratch, "", "read a; echo bye; kill -TERM $$", "1\n");
    run.success().stderr(contains("SIGTERM ended the program"));
    assert_recorded(&scratch, "[[1]]\nbye\n@signal SIGTERM\n");
}

#[test]
fn a_time_out_keeps_the_recording_so_far_and_spares_an_older_one() {
    let (scratch, script) = (Scratch::new(), "read a; echo one; read b; sleep 100");
    let run = record(&scratch, "--timeout 1", script, "1\n2\n");
    run.code(2).stderr(contains("stops where it last waited"));
    assert_recorded(&scratch, "[[1]]\none\n@waiting\n");

    let kept = scratch.read("t.transcript");
    scratch.write("t.transcript", "older");
    record(&scratch, "--timeout 1 --force", script, "1\n2\n").code(2);
    assert_eq!(scratch.read("t.transcript"), "older");
    assert_eq!(scratch.read("t.transcript.partial"), kept);
}

#[test]
fn a_signal_to_us_keeps_the_recording_unless_it_is_ctrl_c() {
    for name in ["TERM", "HUP", "INT"] {
        let scratch = Scratch::new();
        let mut record = scratch.process("record t.transcript -- sh -c");
        record.arg("read a; echo one; read b").stdin(Stdio::piped());
        let shown = std::fs::File::create(scratch.path("shown")).unwrap();
        let mut record = record.stdout(shown).stderr(Stdio::null()).spawn().unwrap();
        let mut input = record.stdin.take().unwrap();
        input.write_all(b"1\n").unwrap();
        eventually("the reply", || scratch.read("shown").contains("one"));
        signal(record.id(), name);
        assert_eq!(record.wait().unwrap().code(), Some(130));
        match name {
            "INT" => assert!(!scratch.path("t.transcript").exists()),
            _ => assert_recorded(&scratch, "[[1]]\none\n@waiting\n"),
        }
    }
}

#[test]
fn fixed_chance_repeats_follows_its_seed_and_leaves_the_programs_own_paths() {
    require("python3");
    let script = "echo $RANDOM $(date +%s%N); read a; python3 -c 'import own'";
    let dialogue = |flag: &str| {
        let scratch = Scratch::new();
        scratch.write("lib/own.py", "import random\nprint(random.random())");
        let run = record(
            &scratch,
            &format!("{flag} --env PYTHONPATH=lib"),
            script,
            "\n",
        );
        run.success().stderr(contains("escapes").not());
        scratch.guess("check t.transcript").assert().success();
        let text = scratch.read("t.transcript");
        assert!(
            text.contains("\n0.") && text.ends_with("@exit 0\n"),
            "{text}"
        );
        text.split_once("\n\n").unwrap().1.to_owned()
    };
    assert_ne!(dialogue("--fix-chance"), dialogue("--fix-chance=2"));
}

#[test]
fn a_program_that_escapes_fixed_chance_is_named() {
    require("cc");
    let scratch = Scratch::new();
    scratch.write(
        "a.c",
        "#include <stdio.h>\n#include <time.h>\n\
        int main(int n, char **a) { if (n > 1) getchar(); else printf(\"%ld\\n\", time(0)); }",
    );
    let mut cc = Command::new("cc");
    cc.args(["-static", "a.c"]).current_dir(scratch.path(""));
    cc.assert().success();
    let run = record(&scratch, "--fix-chance", "./a.out", "");
    run.code(1).stderr(contains(
        "escapes --fix-chance: a second run differs at line 5",
    ));
    // Two runs may agree by luck.
    let run = record(&scratch, "--fix-chance --force", "./a.out wait; true", "\n");
    run.success().stderr(contains("a.out escapes"));
    let run = scratch.guess("check t.transcript").assert();
    run.stderr(contains("a.out escapes"));
}

#[test]
fn a_process_that_is_still_being_loaded_is_not_said_to_escape() {
    require("cc");
    let scratch = Scratch::new();
    // It stops before any library is started, as a slow disk would hold it.
    scratch.write(
        "a.c",
        "#include <signal.h>\nstatic void stop(void) { raise(SIGSTOP); }\n\
        __attribute__((section(\".preinit_array\"))) void (*first)(void) = stop;\n\
        int main(void) {}",
    );
    let mut cc = Command::new("cc");
    cc.arg("a.c").current_dir(scratch.path(""));
    cc.assert().success();
    let run = record(&scratch, "--fix-chance", "./a.out & read a", "\n");
    run.success().stderr(contains("escapes").not());
}
