//! No write overtakes another, whatever comes between them.

use std::collections::BTreeMap;
use std::fs;

use predicates::prelude::*;
use predicates::str::contains;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::served::Served;
use crate::class::support::{
    RIGHT, backwards, cells, contents, course, decide, fill, fixture, grade, grades,
};
use crate::common::{Scratch, repo, seeded_runner};

const NAMES: [&str; 2] = ["ann", "bob"];
const ADD: &str = "grade --rubric rubric.ron --out out --class class --add";

fn class() -> Scratch {
    let scratch = course();
    let mut cc = assert_cmd::Command::new("cc");
    cc.args(["-shared", "-fPIC", "-o"])
        .arg(scratch.path("mishap.so"));
    cc.arg(repo("tests/fixtures/class/mishap.c"))
        .assert()
        .success();
    scratch.write("class/ann/game.c", RIGHT);
    scratch.write("class/bob/game.c", backwards());
    grade(&scratch, "--class class").success();
    let export = "Name,Username,Game\nAnn,ann,\nBob,bob,\n";
    fill(&scratch, export, &["--column", "Game"]).success();
    scratch
}

/// Runs `guess` with a `mishap` at one of its syncs, and tells whether it ended well.
fn run(scratch: &Scratch, args: &str, mishap: &str, at: usize) -> bool {
    let mut guess = scratch.guess(args);
    guess.env("LD_PRELOAD", scratch.path("mishap.so"));
    guess.env("MISHAP", mishap).env("AT", at.to_string());
    guess.output().unwrap().status.success()
}

#[track_caller]
fn assert_reports_agree(scratch: &Scratch) {
    let upload = cells(&scratch.read("out/upload.csv"), b',');
    for (name, row) in NAMES.iter().zip(grades(scratch, "mark out_of")) {
        let (mark, out_of) = row.split_once('|').unwrap();
        let feedback = scratch.read(&format!("out/feedback/{name}.txt"));
        assert!(
            feedback.ends_with(&format!("Score: {mark}/{out_of}\n")),
            "{row}: {feedback}"
        );
        assert!(
            scratch
                .read("out/index.html")
                .contains(&format!(">{mark}/{out_of}<"))
        );
        let uploaded = upload.iter().find(|row| row[1] == *name).unwrap();
        assert_eq!(uploaded[2].parse::<f64>(), mark.parse());
    }
}

#[derive(Clone, Debug)]
enum Step {
    /// It adjusts this student's mark.
    Page(&'static str),
    OpenSheet,
    /// The spreadsheet adds a comment to what it opened, however old that is.
    SaveSheet(&'static str),
    /// With a mishap at this sync.
    Run(&'static str, &'static str, usize),
}

#[test]
fn every_acknowledged_edit_is_in_force_or_shown_as_a_conflict() {
    let (name, mishap) = (select(&NAMES[..]), select(vec!["fail", "kill", "save"]));
    let step = prop_oneof![
        2 => name.clone().prop_map(Step::Page),
        1 => Just(Step::OpenSheet),
        2 => name.prop_map(Step::SaveSheet),
        3 => (select(vec!["report out", ADD]), mishap, 1..9_usize).prop_map(|(args, mishap, at)| Step::Run(args, mishap, at)),
    ];
    let result = seeded_runner(4).run(&vec(step, 25), |steps| {
        let scratch = class();
        let served = Served::start(&scratch, "");
        let mut sheet = scratch.read("out/decisions.csv");
        let (mut adjusted, mut comments) = (BTreeMap::new(), Vec::new());
        for (number, step) in (1..).zip(steps) {
            let (comment, by) = (format!("Note {number}."), format!("-{number}%"));
            let with_row = |name| format!("{sheet}{name},,,,{comment},,,,\n");
            match step {
                Step::Page(name) => {
                    served.set(name, "adjust", &by).unwrap();
                    adjusted.insert(name, by);
                }
                Step::OpenSheet => sheet = scratch.read("out/decisions.csv"),
                Step::SaveSheet(name) => {
                    sheet = with_row(name);
                    fs::rename(
                        scratch.write("sheet.csv", &sheet),
                        scratch.path("out/decisions.csv"),
                    )
                    .unwrap();
                    comments.push((name, comment));
                }
                Step::Run(args, mishap, at) => {
                    scratch.write(&format!("class/late-{number}/essay.pdf"), "");
                    let unsaved = scratch.write("sheet.csv", with_row("ann"));
                    run(&scratch, args, mishap, at);
                    if !unsaved.exists() {
                        sheet = with_row("ann");
                        comments.push(("ann", comment));
                    }
                }
            }
            let page = served.get("main");
            scratch.guess("report out").assert().success();
            let feedback = |name| scratch.read(&format!("out/feedback/{name}.txt"));
            for (name, comment) in &comments {
                prop_assert!(feedback(name).contains(comment), "{comment}");
            }
            for (name, by) in &adjusted {
                let is_conflict =
                    page.contains(&format!("{name}</bdi>, the adjustment: here <q>{by}</q>"));
                prop_assert_ne!(
                    feedback(name).contains(&format!("Adjusted by {by}")),
                    is_conflict
                );
            }
            assert_reports_agree(&scratch);
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn a_mark_keeps_its_share_and_nothing_is_left_over_wherever_new_points_are_cut_short() {
    let scratch = class();
    decide(&scratch, "ann,,2,,,,,,\n");
    let (before, mut cuts) = (contents(&scratch), 0);
    scratch.write("new.ron", fixture("rubric.ron").replace(": 3}", ": 9}"));
    for (at, mishap) in (1..).flat_map(|at| [(at, "fail"), (at, "kill")]) {
        for (path, bytes) in &before {
            bytes
                .iter()
                .for_each(|bytes| fs::write(path, bytes).unwrap());
        }
        if run(&scratch, "report out --rubric new.ron", mishap, at) {
            break;
        }
        cuts += 1;
        scratch.guess("report out").assert().success();
        assert_eq!(grades(&scratch, "percent")[0], "50", "{mishap} at {at}");
        assert!(
            contents(&scratch).keys().eq(before.keys()),
            "{mishap} at {at}"
        );
        assert_reports_agree(&scratch);
    }
    assert!(cuts > 10);
}

#[test]
fn a_source_that_a_killed_run_stored_does_not_outlive_the_next() {
    let scratch = class();
    let before = contents(&scratch);
    scratch.write("class/cy/game.c", RIGHT);
    assert!(!run(&scratch, ADD, "kill", 1));
    assert_ne!(contents(&scratch), before);
    fs::remove_dir_all(scratch.path("class/cy")).unwrap();
    grade(&scratch, "--class class").success();
    assert_eq!(contents(&scratch), before);
}

#[test]
fn a_damaged_file_is_named_and_one_step_gets_past_it() {
    let scratch = class();
    scratch.write("out/edits.jsonl", "\n{\"vers");
    let report = scratch.guess("report out").assert().success();
    report.stderr(contains("edits.jsonl is damaged from line 2"));
    scratch.write("out/results.json", "{");
    grade(&scratch, "--class class")
        .code(2)
        .stderr(contains("--replace"));
    let graded = grade(&scratch, "--class class --replace").success();
    graded.stderr(contains("warning").not());
}
