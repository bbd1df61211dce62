//! Transcripts that cannot hurt: no lost test, no touched data, no stored password, and the same result anywhere.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;

use crate::common::{GUESS, Scratch, edit, repo, require, stdout};
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

const DEPOSIT: &str = "ann\nhunter2\n2\n50\n1\nq\n";

/// A folder with the programs of `tests/programs/bank`.
fn bank() -> Scratch {
    require("python3");
    let scratch = Scratch::new();
    for file in fs::read_dir(repo("tests/programs/bank")).unwrap().flatten() {
        fs::copy(file.path(), scratch.path("").join(file.file_name())).unwrap();
    }
    scratch
}

fn change_bank(scratch: &Scratch, old: &str, new: &str) {
    let source = fs::read_to_string(repo("tests/programs/bank/bank.py")).unwrap();
    scratch.write("bank.py", edit(&source, &[(old, new)]));
}

fn record(scratch: &Scratch, args: &str, input: &str) -> Assert {
    scratch
        .guess(&format!("record {args}"))
        .write_stdin(input)
        .assert()
}

fn check(scratch: &Scratch, args: &str) -> Assert {
    let mut check = scratch.guess(&format!("check {args}"));
    check.env("GUESS_PASSWORD", "hunter2").assert()
}

fn executable(scratch: &Scratch, name: &str, script: &str) {
    fs::set_permissions(scratch.write(name, script), Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn update_writes_nothing_if_an_input_meets_another_prompt_or_the_program_now_crashes() {
    let scratch = bank();
    let before = scratch.read("deposit.transcript");
    let confirms = (
        "        acct[\"balance\"]+=",
        "        input(\"Confirm (y/n)? \")\n        acct[\"balance\"]+=",
    );
    let on_its_own_line = (confirms.0, &*confirms.1.replace("? ", "?\\n"));
    for ((old, new), flags, message) in [
        (confirms, "", "edit the inputs"),
        (confirms, "--force", "edit the inputs"),
        (on_its_own_line, "--force", "edit the inputs"),
        (("Amount: ", "Account: "), "", "in new words, add --force"),
        (
            ("print(\"Bye.\")", "1/0"),
            "",
            "status 1, not 0; if that is right, add --force",
        ),
    ] {
        change_bank(&scratch, old, new);
        let run = check(&scratch, &format!("deposit.transcript --update {flags}"));
        run.code(1)
            .stdout(contains("not updated").and(contains(message)));
        assert_eq!(scratch.read("deposit.transcript"), before);
    }
    for (prompt, flags) in [("Amount to pay in? ", ""), ("Sum: ", "--force")] {
        change_bank(&scratch, "Amount: ", prompt);
        check(&scratch, &format!("deposit.transcript --update {flags}")).success();
        assert_eq!(
            scratch.read("deposit.transcript"),
            before.replace("Amount: ", prompt)
        );
    }
}

#[test]
fn an_edit_that_is_saved_while_update_runs_stays() {
    let scratch = Scratch::new();
    let text = "@transcript 2\n@command sh -c 'echo \\#edit >>t.transcript; echo new'\nold\n";
    scratch.write("t.transcript", text);
    check(&scratch, "t.transcript --update")
        .code(2)
        .stdout(contains("saved while the program ran"));
    assert_eq!(scratch.read("t.transcript"), format!("{text}#edit\n"));
}

#[test]
fn recording_again_uses_the_transcripts_own_program() {
    let scratch = bank();
    record(
        &scratch,
        "deposit.transcript --force",
        &DEPOSIT.replace("50", "7"),
    )
    .success();
    let text = scratch.read("deposit.transcript");
    assert!(
        text.contains("bank.py\n@chance 1\n") && text.contains("$107.00"),
        "{text}"
    );
    for text in [
        "@transcript 1\nAnother's [[1]]\n",
        "@transcript 2\n@command 'a\nb",
    ] {
        scratch.write("t.transcript", text);
        record(&scratch, "t.transcript --force", "")
            .code(2)
            .stderr(contains("name that after --"));
        assert_eq!(scratch.read("t.transcript"), text);
    }
}

#[test]
fn the_real_folder_is_left_alone_unless_it_is_asked_for() {
    let (scratch, live) = (bank(), r#"{"balance": 1.0, "log": []}"#);
    scratch.write("bank.json", live);
    let run = record(
        &scratch,
        "t.transcript --fix-chance --expect-file bank.json -- python3 bank.py",
        DEPOSIT,
    );
    let sample = run.success().get_output().stdout.clone();
    let expected = "@exit 0\n@expect-file bank.json\n{\"balance\": 51.0, \"log\": []}\\\n";
    assert!(scratch.read("t.transcript").ends_with(expected));
    check(&scratch, "t.transcript").success();
    check(&scratch, "t.transcript -- python3 bank.py").success();
    scratch.write(
        "sample.txt",
        String::from_utf8(sample)
            .unwrap()
            .replace("Password: \n", "Password: hunter2"),
    );
    let from = record(
        &scratch,
        "s.transcript --from sample.txt --fix-chance -- python3 bank.py",
        "",
    );
    from.success()
        .stderr(contains("[[ann]] [hidden GUESS_PASSWORD] [[2]]"));
    assert_eq!(scratch.read("bank.json"), live);

    change_bank(&scratch, "json.dump(acct,", "json.dump([acct],");
    check(&scratch, "t.transcript")
        .code(1)
        .stdout(contains("bank.json differs"));
    check(&scratch, "t.transcript --update").success();
    assert!(
        scratch
            .read("t.transcript")
            .ends_with("bank.json\n[{\"balance\": 51.0, \"log\": []}]\\\n")
    );

    change_bank(&scratch, "Tiny", "Tiny");
    record(
        &scratch,
        "real.transcript --in-place -- python3 bank.py",
        DEPOSIT,
    )
    .success();
    assert!(scratch.read("bank.json").contains("51.0"));
    assert!(scratch.read("real.transcript").contains("\n@in-place\n"));
}

#[test]
fn the_copy_keeps_modes_and_links_and_leaves_out_what_git_ignores_and_tools_build() {
    require("git");
    let scratch = Scratch::new();
    for name in [
        "kept/a",
        "ignored.db",
        "named.db",
        "out/CMakeCache.txt",
        "../outside",
    ] {
        scratch.write(&format!("work/{name}"), "old\n");
    }
    scratch.write("work/.gitignore", "*.db\n");
    let script = "#!/bin/sh\nls -1; stat -c %a kept kept/a; readlink near absolute\necho new | tee near absolute far $1\n";
    executable(&scratch, "work/target/debug/app", script);
    fs::File::create(scratch.path("work/target/large"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    for (link, target) in [
        ("near", "kept/a".into()),
        ("absolute", scratch.path("work/kept/a")),
        ("far", "../outside".into()),
    ] {
        symlink::<std::path::PathBuf, _>(target, scratch.path("work").join(link)).unwrap();
    }
    for (name, mode) in [("work/kept", 0o750), ("work/kept/a", 0o640)] {
        fs::set_permissions(scratch.path(name), Permissions::from_mode(mode)).unwrap();
    }
    stdout(
        Command::new("git")
            .args(["init", "-q"])
            .arg(scratch.path("work")),
    );
    let mut record = scratch.guess("record t.transcript --force -- ./target/debug/app named.db");
    record.current_dir(scratch.path("work"));
    let listed = "absolute\nfar\nkept\nnamed.db\nnear\n750\n640\nkept/a\nkept/a\nnew\n";
    record
        .assert()
        .success()
        .stdout(listed)
        .stderr("Recorded t.transcript.\n");
    for name in ["work/kept/a", "work/named.db", "outside"] {
        assert_eq!(scratch.read(name), "old\n");
    }

    fs::rename(
        scratch.path("work/target/large"),
        scratch.path("work/large"),
    )
    .unwrap();
    record
        .assert()
        .code(2)
        .stderr(contains("limit of 64 MiB").and(contains("--in-place")));
}

#[test]
fn a_program_is_found_by_its_stem_and_through_links_and_libraries() {
    let scratch = Scratch::new();
    stdout(
        Command::new("git")
            .args(["init", "-q"])
            .arg(scratch.path("")),
    );
    scratch.write(".gitignore", "*.class\n");
    for name in ["Game.class", "Helper.class", "real/a", "node_modules/b"] {
        scratch.write(name, format!("{name}\n"));
    }
    symlink("real", scratch.path("link")).unwrap();
    symlink("nowhere", scratch.path("real/broken")).unwrap();
    let mut record = scratch.guess("record t.transcript -- sh -c");
    record.args([
        "cat *.class $1 $2; readlink real/broken",
        "Game",
        "link/a",
        "node_modules/b",
    ]);
    record
        .assert()
        .success()
        .stdout("Game.class\nHelper.class\nreal/a\nnode_modules/b\nnowhere\n");
}

#[test]
fn hidden_input_is_in_no_file_or_report_and_must_stay_hidden() {
    let scratch = bank();
    let args = "t.transcript --fix-chance -- python3 bank.py";
    let recorded = record(&scratch, args, DEPOSIT).success();
    recorded.stderr(contains("set GUESS_PASSWORD").and(contains("differs").not()));
    assert!(
        scratch
            .read("t.transcript")
            .contains("Password: [hidden GUESS_PASSWORD]\n")
    );
    let unset = scratch.guess("check t.transcript").assert();
    unset
        .code(2)
        .stdout(contains("set the variable GUESS_PASSWORD"));

    for (new, message) in [
        ("input(\"Password: \")", "shows what is typed here"),
        (
            "(p := getpass.getpass(\"Password: \"), print(p))[0]",
            "[hidden GUESS_PASSWORD]",
        ),
    ] {
        change_bank(&scratch, "getpass.getpass(\"Password: \")", new);
        for flags in ["--json", "--junit junit.xml"] {
            let run = check(&scratch, &format!("t.transcript {flags}")).code(1);
            run.stdout(contains(message).and(contains("hunter2").not()));
        }
        assert!(!scratch.read("junit.xml").contains("hunter2"));
    }
    check(&scratch, "t.transcript --update").success();
    let args = "e.transcript --env BANK_PW=hunter2 -- python3 bank.py";
    record(&scratch, args, DEPOSIT)
        .success()
        .stderr(contains("set BANK_PW").and(contains("hunter2").not()));
    for name in ["t.transcript", "e.transcript"] {
        assert!(!scratch.read(name).contains("hunter2"));
    }
}

#[test]
fn a_recording_that_would_not_pass_names_the_remedy() {
    let scratch = Scratch::new();
    let run = record(&scratch, "t.transcript -- date +%s", "").success();
    run.stderr(contains("a second run differs at line 4").and(contains("--fix-chance")));
}

#[test]
fn update_writes_a_wildcard_for_the_scratch_folder_in_version_2_too() {
    let scratch = bank();
    let text = "@transcript 2\n@command python3 notes.py\n@files notes.py\nSave as: [[a]]\nSaved to /tmp/guess-x/a\n@exit 0\n";
    scratch.write("t.transcript", text);
    check(&scratch, "t.transcript --update").success();
    assert_eq!(
        scratch.read("t.transcript"),
        text.replace("/tmp/guess-x", "[..]")
    );
}

#[test]
fn a_suite_passes_from_another_folder_under_another_user_and_through_a_wrapper() {
    let scratch = bank();
    // The user's own may be in a home that nobody else can read.
    let path = "/usr/bin:/bin";
    assert!(
        fs::exists("/usr/bin/python3").unwrap(),
        "this test needs `/usr/bin/python3`"
    );
    for (args, input) in [
        (
            "bank.transcript --fix-chance --expect-file bank.json -- python3 bank.py",
            DEPOSIT,
        ),
        ("dice.transcript --fix-chance -- python3 dice.py", "Ann\n"),
        (
            "fine.transcript --fix-chance -- python3 -c print(__import__('random').random())",
            "",
        ),
        (
            "notes.transcript --expect-file a.txt -- python3 notes.py",
            "a.txt\n",
        ),
        (
            "crash.transcript --file notes.py -- python3 notes.py",
            "no/such\n",
        ),
    ] {
        let mut record = scratch.guess(&format!("record {args}"));
        let run = record.env("PATH", path).write_stdin(input).assert();
        run.success().stderr(contains("warning").not());
    }
    assert!(
        scratch
            .read("crash.transcript")
            .contains("File \"[..]/notes.py\"")
    );
    fs::remove_file(scratch.path("deposit.transcript")).unwrap();

    let other = Scratch::new();
    stdout(
        Command::new("cp")
            .arg("-r")
            .args([scratch.path(""), other.path("suite")]),
    );
    stdout(Command::new("cp").arg(GUESS).arg(other.path("")));
    let busy = "#!/bin/bash\n: $RANDOM $SRANDOM $(date +%N) $(head -c8 /dev/urandom | od)\n";
    for start in ["exec ", ""] {
        executable(
            &other,
            "bin/python3",
            &format!("{busy}{start}/usr/bin/python3 \"$@\"\nexit\n"),
        );
        stdout(
            Command::new("chmod")
                .args(["-R", "a+rX"])
                .arg(other.path("")),
        );
        let mut check = std::process::Command::new(other.path("guess"));
        check.arg("check").arg(other.path("suite")).current_dir("/");
        check.env_clear().env("GUESS_PASSWORD", "hunter2");
        check.env("PATH", format!("{}:{path}", other.path("bin").display()));
        // Only root can be someone else.
        if rustix::process::geteuid().is_root() {
            check.uid(65534).gid(65534);
        }
        Command::from_std(check)
            .assert()
            .success()
            .stdout(contains("5 passed"));
    }
}

#[test]
fn version_3_keeps_its_meaning() {
    let mut check = Scratch::new().guess("check");
    check.current_dir("/").env("WORD", "open sesame");
    check.arg(repo("tests/fixtures/transcripts/version-3.transcript"));
    check.assert().success().stderr("");
}

#[test]
fn letters_of_any_script_match_and_invisible_ones_show() {
    let scratch = Scratch::new();
    for version in [2, 3] {
        scratch.write(
            "t.transcript",
            format!("@transcript {version}\n@command echo José Иван\n[/\\w+ \\w+/]\n"),
        );
        check(&scratch, "t.transcript").success();
    }
    scratch.write(
        "t.transcript",
        "@transcript 3\n@command echo a b c\na\u{a0}b \u{200b}c\n",
    );
    check(&scratch, "t.transcript")
        .code(1)
        .stdout(contains(r"| a\xc2\xa0b \xe2\x80\x8bc"));
    for (stray, name) in [
        ("\u{a0}", "no-break space"),
        ("\u{200b}", "zero-width space"),
        ("“", "curly quote"),
    ] {
        scratch.write("r.ron", format!("(version: 2, title:{stray}\"\")"));
        scratch
            .guess("grade --rubric r.ron t.transcript")
            .assert()
            .code(2)
            .stderr(contains(name));
    }
}
