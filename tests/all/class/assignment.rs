//! A marks folder belongs to one assignment, keeps what it was given, and is private.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use predicates::prelude::*;
use predicates::str::contains;

use crate::class::support::{
    RIGHT, backwards, contents, copy_fixture, course, decide, fill, fixture, grade, grades,
};
use crate::common::{Scratch, edit, require};

/// Ann's work is graded by the quick rubric with these changes, and is late.
fn week_1(changes: &[(&str, &str)]) -> Scratch {
    let scratch = course();
    scratch.write("rubric.ron", edit(&fixture("rubric.ron"), changes));
    scratch.write("class/ann/game.c", RIGHT);
    grade(&scratch, "--class class").success();
    decide(&scratch, "ann,,,,Two days late.,,,,-10%\n");
    scratch.guess("report out").assert().success();
    scratch
}

#[test]
fn another_assignment_is_refused_by_its_id_or_else_by_what_it_asks() {
    let id = |id| ("version: 1", id);
    for (first, second) in [
        (
            vec![id("version: 3, id: \"a\"")],
            id("version: 3, id: \"b\""),
        ),
        (vec![], ("Between(1, 100)", "Between(1, 10)")),
        (vec![], ("\"runs\": 1", "\"runs\": 1, \"play-again\": 1")),
    ] {
        let scratch = week_1(&first);
        let before = contents(&scratch);
        scratch.write("rubric.ron", edit(&fixture("rubric.ron"), &[second]));
        scratch.write("class/ann/game.c", backwards());
        for flag in ["", "--add"] {
            let refused = grade(&scratch, &format!("--class class {flag}")).code(2);
            refused.stderr(contains("another assignment").and(contains("--replace")));
        }
        assert_eq!(contents(&scratch), before);
    }
}

#[test]
fn a_rubric_with_the_same_id_may_be_edited_freely() {
    let id = ("version: 1", "version: 3, id: \"a\"");
    let scratch = week_1(&[id]);
    let edits = [id, ("A quick", "My"), ("\"runs\": 1", "\"winning\": 7")];
    scratch.write("rubric.ron", edit(&fixture("rubric.ron"), &edits));
    grade(&scratch, "--class class").success();
    assert_eq!(grades(&scratch, "mark out_of"), ["9|10"]);
}

#[test]
fn replace_sets_everything_aside_and_starts_afresh() {
    let scratch = week_1(&[]);
    fill(
        &scratch,
        "Name,Username,Game\nAnn,ann,\n",
        &["--column", "Game"],
    )
    .success();
    scratch.write("class/ann/game.c", backwards());
    let refused = grade(&scratch, "--class class").code(2);
    refused.stderr(contains("add --add").and(contains("replace: ann")));

    let replaced = grade(&scratch, "--class class --replace").success();
    replaced.stderr(contains("now in out/replaced-1"));
    assert_eq!(grades(&scratch, "mark note"), ["1|"]);
    assert!(!scratch.path("out/upload.csv").exists());
    let aside = scratch.guess("report out/replaced-1").assert().success();
    aside.stdout(contains("3.6/4  ann"));
    let replayed = scratch.guess("replay out/replaced-1 ann runs").assert();
    replayed.success();
}

#[test]
fn a_decision_is_bound_to_its_work_and_offered_again_beside_new_work() {
    let scratch = week_1(&[]);
    // No command has read this row yet.
    decide(&scratch, "ann,,0,,,,,runs,\n");
    scratch.write("class/ann/game.c", backwards());
    let added = grade(&scratch, "--class class --add").success();
    added.stderr(contains("if -10% and \"Two days late.\" still holds"));
    assert_eq!(grades(&scratch, "mark runs"), ["|pass"]);
    assert!(!scratch.read("out/feedback/ann.txt").contains("late"));
    assert!(
        scratch
            .read("out/index.html")
            .contains("<q>Two days late.</q>")
    );
}

#[test]
fn a_record_is_not_reused_once_its_stored_source_is_emptied_or_deleted() {
    let scratch = week_1(&[]);
    let source = contents(&scratch)
        .into_keys()
        .find(|it| it.ends_with("game.c"));
    let source = source.unwrap();
    for damage in [|it| fs::write(it, ""), fs::remove_file] {
        damage(source.clone()).unwrap();
        let graded = grade(&scratch, "--class class").success();
        graded.stderr(contains("Reused").not());
        assert_eq!(fs::read_to_string(&source).unwrap(), RIGHT);
    }
}

#[test]
fn a_record_is_not_reused_once_a_library_is_upgraded() {
    require("node");
    let scratch = course();
    let game = "const hint = require('hint'), ask = require('prompt-sync')();
        const secret = 1 + Math.floor(Math.random() * 100);
        for (let n; (n = Number(ask('Guess a number between 1 and 100: '))) !== secret; ) console.log(hint(n < secret));
        console.log('Correct, you win!');";
    scratch.write("class/ann/game.js", game);
    for (words, mark) in [
        ("'Too high' : 'Too low'", "1"),
        ("'Too low!' : 'Too high'", "4"),
    ] {
        let library = format!("module.exports = (isLow) => isLow ? {words}");
        scratch.write("libraries/hint/index.js", library);
        let mut grade = scratch.guess("grade --rubric rubric.ron --out out --class class");
        grade.env("NODE_PATH", scratch.path("libraries"));
        grade.assert().success().stderr(contains("Reused").not());
        grade.assert().success().stderr(contains("Reused 1"));
        assert_eq!(grades(&scratch, "mark"), [mark]);
    }
}

#[test]
fn one_who_writes_files_in_a_loop_is_stopped_alone() {
    require("bash");
    let scratch = course();
    scratch.write("class/ann/game.c", RIGHT);
    let fills = "for ((n = 0; n < 2000; n++)); do printf '%1000000s' > $n; done; read";
    scratch.write("class/bob/game.sh", fills);
    grade(&scratch, "--class class").success();
    assert_eq!(grades(&scratch, "mark runs"), ["4|pass", "|fail"]);
    assert!(
        scratch
            .read("out/feedback/bob.txt")
            .contains("MiB of files")
    );
}

#[test]
fn the_folder_is_private_and_keeps_no_other_assignments_marks() {
    let scratch = Scratch::new();
    copy_fixture(&scratch, "reviewed-1", "out");
    assert!(scratch.read("out/gradebook.json").contains("Essay"));
    scratch.guess("report out").assert().success();
    let stored = scratch.read("out/gradebook.json");
    assert!(
        !stored.contains("Essay") && !stored.contains("4.50"),
        "{stored}"
    );
    for scratch in [scratch, week_1(&[])] {
        let folder = fs::metadata(scratch.path("out")).unwrap();
        assert_eq!(folder.permissions().mode() & 0o077, 0);
    }
}
