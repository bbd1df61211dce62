//! The transcript format, `guess check` and `guess record`.

use std::fs;

use crate::common::{GUESS, Scratch, json, repo, stdout};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

/// Checks a transcript's body against a shell script.
fn check(scratch: &Scratch, flags: &str, body: &str, script: &str) -> Assert {
    scratch.write("t.transcript", format!("@transcript 1\n{body}"));
    scratch
        .guess(&format!("check t.transcript {flags} -- sh -c"))
        .arg(script)
        .assert()
}

#[test]
fn version_1_means_the_same_after_an_editor_has_saved_it() {
    let text = fs::read_to_string(repo("tests/fixtures/transcripts/version-1.transcript")).unwrap();
    let saved: [Vec<u8>; 6] = [
        text.clone().into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        text.replace('\n', "\r").into(),
        (text.replace('\n', " \t\n") + "\n\n").into(),
        text.trim_end().into(),
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    ];
    for bytes in saved {
        let scratch = Scratch::new();
        scratch.write("t.transcript", bytes);
        let mut check = scratch.guess("check t.transcript -- sh");
        check
            .env("GUESS_SEED", "stale")
            .arg(repo("tests/fixtures/transcripts/version-1.sh"))
            .assert()
            .success();
    }
}

#[test]
fn a_reply_at_the_wrong_turn_fails_though_the_bytes_agree() {
    let body = "a? [[1]]\nfirst\nb? [[2]]\nsecond\n";
    let scratch = Scratch::new();
    check(
        &scratch,
        "",
        body,
        "printf 'a? '; read a; printf 'first\nb? '; read b; echo second",
    )
    .success();
    check(
        &scratch,
        "",
        body,
        "printf 'a? first\nb? '; read a; read b; echo second",
    )
    .code(1);
    check(
        &scratch,
        "--ignore-whitespace",
        body,
        "printf 'a? '; read a; printf 'first\nb? second\n'; read b",
    )
    .code(1);
}

#[test]
fn a_failure_shows_the_line_the_lead_up_and_invisible_characters() {
    let script = "printf 'n? '; read n; printf 'same\nto\\302\\240low \n'";
    check(&Scratch::new(), "", "n? [[5]]\nsame\nto low\n", script).code(1).stdout(
        "FAILED  t.transcript:4: the output differs\n     1 | @transcript 1\n     2 | n? [[5]]\n     3 | same\n\
         -    4 | to low\n+      | to\\xc2\\xa0low\\s\n\n0 passed, 1 failed\n",
    );
}

#[test]
fn white_space_is_ignored_only_on_request() {
    let scratch = Scratch::new();
    let script = "printf '\n n?\n'; read n; printf 'too\t low'";
    check(&scratch, "", "n? [[5]]\ntoo low\n", script).code(1);
    check(
        &scratch,
        "--ignore-whitespace",
        "n? [[5]]\nt[..] low\n",
        script,
    )
    .success();
    check(
        &scratch,
        "--ignore-whitespace",
        "n? [[5]]\ntoo high\n",
        script,
    )
    .code(1);
}

#[test]
fn wildcards_cover_only_what_they_say() {
    for (body, output, passes) in [
        ("a[..]b[..]b", "abb", true),
        ("a[..]b[..]b", "ab", false),
        ("a[..]a", "a", false),
        ("a[..]b", "a\nb", false),
        ("a\n@any-lines\nb", "a\nb", true),
        ("a\n@any-lines\nb", "a\nb\nc", false),
    ] {
        check(&Scratch::new(), "", body, &format!("echo '{output}'")).code(i32::from(!passes));
    }
}

#[test]
fn a_mistake_is_reported_with_file_line_and_cause() {
    for (text, message) in [
        ("hello", ":1: a transcript starts with"),
        ("@transcript 4", ":1: version 4 is from a newer guess"),
        (
            "@transcript 1\n@command true",
            ":2: @command needs `@transcript 2`",
        ),
        ("@transcript 1\n", ":1: there is no dialogue"),
        (
            "@transcript 1\n\nn? [[5",
            ":3: typed input must end its line",
        ),
        ("@transcript 1\nC:\\games", ":2: \\g is not an escape"),
        (
            "@transcript 1\n\\xg1",
            ":2: \\x needs two hexadecimal digits",
        ),
        ("@transcript 1\n[[\\x04]]", ":2: a typed line cannot hold"),
        ("@transcript 1\n@quit", ":2: `@quit` is none of"),
        ("@transcript 1\n@exit 256", ":2: @exit takes a status"),
        ("@transcript 1\n@exit 0\nmore", ":3: the session has ended"),
        ("@transcript 1\na\\\nb", ":3: only the program's last line"),
        (
            "@transcript 1\na\n@options seed=1",
            ":3: @options comes once",
        ),
        (
            "@transcript 1\n@options colour=red",
            ":2: unknown option 'colour'; expected one of: mode seed",
        ),
        (
            "@transcript 1\n@options mode=chess",
            ":2: mode cannot be 'chess'; expected one of: csc100 range",
        ),
        (
            "@transcript 1\n@options echo=1",
            ":2: echo cannot be '1'; expected true or false",
        ),
        (
            "@transcript 1\n@options seed=1 seed=2",
            ":2: seed is given twice",
        ),
        (
            "@transcript 1\n@options --seed 1",
            ":2: write `--seed` as key=value",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write("t.transcript", text);
        scratch
            .guess("check t.transcript")
            .assert()
            .code(2)
            .stdout(contains(format!("t.transcript{message}")));
    }
}

#[test]
fn finding_no_transcript_is_an_error() {
    let scratch = Scratch::new();
    scratch
        .guess("check .")
        .assert()
        .code(2)
        .stderr(contains("no *.transcript file"));
    scratch
        .guess("check nowhere")
        .assert()
        .code(2)
        .stderr("error: cannot read nowhere: No such file or directory (os error 2)\n");
}

#[test]
fn update_keeps_comments_inputs_and_wildcards_that_match() {
    let scratch = Scratch::new();
    let body = "# intro\npid [..]\n# about old\nold\nn? [[5]]\nhead\n@any-lines\ntail [..]\nlast\n# status\n@exit 0\n";
    let script =
        "printf '\npid %s\nnew\nN: ' $$; read n; printf 'head\n1\n2\ntail 3\nopen '; exit 4";
    check(&scratch, "--update --force", body, script)
        .success()
        .stdout(contains("updated t.transcript"));
    let updated = "# intro\n\\n\npid [..]\n# about old\nnew\nN: [[5]]\nhead\n@any-lines\ntail [..]\n# status\nopen \\\n@exit 4\n";
    assert_eq!(
        scratch.read("t.transcript"),
        format!("@transcript 1\n{updated}")
    );
    check(&scratch, "", updated, script).success();
}

#[test]
fn update_restores_every_golden_reply_that_was_deleted() {
    let scratch = Scratch::new();
    for name in [
        "csc100/example-handout-layout",
        "range/chances",
        "leaderboard/restart",
    ] {
        let golden = fs::read_to_string(repo(&format!("transcripts/{name}.transcript"))).unwrap();
        let kept = golden
            .lines()
            .filter(|line| line.starts_with(['@', '#']) || line.ends_with(']'));
        scratch.write("t.transcript", kept.collect::<Vec<_>>().join("\r\n"));
        scratch
            .guess("check --update t.transcript")
            .assert()
            .success()
            .stdout(contains("1 updated"));
        let text = |file: &str| {
            file.lines()
                .filter(|line| !line.is_empty())
                .collect::<Vec<_>>()
                .join("\n")
        };
        assert_eq!(text(&scratch.read("t.transcript")), text(&golden));
        assert!(scratch.read("t.transcript").ends_with("\r\n"));
        scratch.guess("check t.transcript").assert().success();
    }
}

#[test]
fn update_keeps_the_wildcards_of_a_line_that_changed_and_shows_the_change() {
    let scratch = Scratch::new();
    let body = "id [..] took [..]ms ok\nsame\njob [..] ready? [[y]]\n";
    let script = "printf 'new\nid 7 took 12ms failed\nsame\njob 8 done? '; read a";
    check(&scratch, "--update --force", body, script)
        .success()
        .stdout(
            "updated t.transcript\n-    2 | id [..] took [..]ms ok\n+      | new\n\
         +      | id [..] took [..]ms failed\n-    4 | job [..] ready? [[y]]\n\
         +      | job [..] done? [[y]]\n\n0 passed, 0 failed, 1 updated\n",
        );
    assert_eq!(
        scratch.read("t.transcript"),
        "@transcript 1\nnew\nid [..] took [..]ms failed\nsame\njob [..] done? [[y]]\n"
    );
}

#[test]
fn update_never_puts_our_game_in_another_programs_transcript() {
    let scratch = Scratch::new();
    let banner = "Guess the number between 1 to 100";
    for text in [
        "@transcript 1\n\n>>> [[1+1]]\n2\n>>> [EOF]\n\n@exit 0\n".into(),
        format!("@transcript 1\n@options mode=classic\n{banner}\n[EOF]\nBye\n"),
        format!("@transcript 1\n@options mode=classic secret=7\n{banner}\n? [[7]]\nYes\n"),
    ] {
        scratch.write("t.transcript", &text);
        let run = scratch
            .guess("check --update --force t.transcript")
            .assert();
        run.code(2).stdout(contains("name its program after --"));
        assert_eq!(scratch.read("t.transcript"), text);
    }
    let run = scratch
        .guess("check --update --force t.transcript --")
        .args([GUESS, "--mode=classic", "--secret=7"])
        .assert();
    run.success().stdout(contains("1 updated"));

    stdout(
        scratch
            .guess("record new.transcript -- cat")
            .write_stdin("1\n"),
    );
    let run = scratch.guess("check --update new.transcript").assert();
    run.success().stdout(contains("1 passed"));
}

#[test]
fn update_never_drops_an_input() {
    let scratch = Scratch::new();
    check(&scratch, "--update", "a [[1]]\nb [[2]]\n", "read a").code(1);
    assert_eq!(
        scratch.read("t.transcript"),
        "@transcript 1\na [[1]]\nb [[2]]\n"
    );
}

#[test]
fn reports_tell_passes_failures_and_errors_apart() {
    let scratch = Scratch::new();
    scratch.write("a.transcript", "@transcript 1\n<&>\n");
    scratch.write("b.transcript", "@transcript 1\nother\n");
    scratch.write("deep/c.TRANSCRIPT", "nonsense");
    let report = json(&mut scratch.guess("check . --json --junit junit.xml -- echo <&>"));
    let statuses: Vec<_> = report["transcripts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|t| &t["status"])
        .collect();
    assert_eq!(statuses, ["passed", "failed", "error"]);
    assert_eq!(report["transcripts"][1]["line"], 2);
    assert_eq!(report["transcripts"][1]["kind"], "output_differs");
    let junit = scratch.read("junit.xml");
    for part in [
        "tests=\"3\"",
        "failures=\"1\"",
        "errors=\"1\"",
        "&lt;&amp;&gt;",
        ">./b.transcript:2: the output differs\n",
        ">./deep/c.TRANSCRIPT:1: a transcript starts with",
    ] {
        assert!(junit.contains(part), "{junit}");
    }
}

#[test]
fn a_command_can_pass_the_options_on() {
    let scratch = Scratch::new();
    let script = format!("'{GUESS}' $GUESS_OPTIONS --scores \"$GUESS_SCORES\"");
    scratch
        .guess("check")
        .arg(repo("transcripts/leaderboard"))
        .args(["--", "sh", "-c", &script])
        .assert()
        .success();
}

#[test]
fn an_unpinned_recording_notes_its_seed_and_replays() {
    let scratch = Scratch::new();
    stdout(
        scratch
            .guess("record t.transcript --mode range")
            .write_stdin("\u{feff}1\r\n2\r\n0\r\n"),
    );
    assert!(
        scratch
            .read("t.transcript")
            .starts_with("@transcript 1\n@options mode=range seed=")
    );
    assert!(
        scratch
            .read("t.transcript")
            .contains("Enter Lower bound:- [[1]]\n")
    );
    scratch.guess("check t.transcript").assert().success();
    scratch
        .guess("record t.transcript")
        .assert()
        .code(2)
        .stderr(contains("--force"));
}

#[test]
fn a_recording_states_exact_bytes() {
    let scratch = Scratch::new();
    let script = "printf '\n@a \n[[\\377\t'; read n; read n; printf '# end'; exit 5";
    scratch
        .guess("record t.transcript -- sh -c")
        .arg(script)
        .write_stdin(" x \n")
        .assert()
        .success();
    assert_eq!(
        scratch.read("t.transcript").split_once("\n\n").unwrap().1,
        "\\n\n\\@a\\s\n\\[[\\xff\\t[[ x ]]\n[EOF]\n\\# end\\\n@exit 5\n"
    );
    scratch
        .guess("check t.transcript -- sh -c")
        .arg(script)
        .assert()
        .success();
}

#[test]
fn a_recording_stops_before_an_end_of_input_that_the_program_cannot_take() {
    let scratch = Scratch::new();
    let run = scratch
        .guess("record t.transcript -- sh -c")
        .arg("echo hi; read n; yes")
        .assert();
    run.success()
        .stderr(contains("flooded").and(contains("stops before that")));
    assert_eq!(
        scratch.read("t.transcript"),
        "@transcript 3\n@command sh -c 'echo hi; read n; yes'\n\nhi\n@waiting\n"
    );
}
