//! The labelled programs in `tests/programs/labelled/RUBRIC/LABEL`.
//!
//! A label is `correct`, or the checks that the program must lose, with `+` between them
//! and `-or-` between two names for one fault. Those that a fault blocks are not named.
//! Only one that ends in `unjudged` may need review.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::common::labelled::{label, programs, rubric_text};
use crate::common::marks::Marks;
use crate::common::{Scratch, require, seeded_runner, stdout};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::Value;

const RUBRICS: [&str; 5] = ["csc100", "range", "classic", "free", "level"];

/// Grades the programs into `out`, and returns the JSON that it prints.
fn grade(scratch: &Scratch, rubric: &str, programs: &[PathBuf], options: &str) -> String {
    ["cc", "c++", "python3", "javac", "node", "rustc", "bash"]
        .into_iter()
        .for_each(require);
    scratch.write("rubric.ron", rubric_text(rubric));
    let mut grade = scratch.guess(&format!(
        "grade --json --rubric rubric.ron --out out {options}"
    ));
    stdout(grade.args(programs).timeout(Duration::from_secs(3600)))
}

fn submissions(json: &str) -> Vec<Value> {
    let mut report: Value = serde_json::from_str(json).unwrap();
    serde_json::from_value(report["submissions"].take()).unwrap()
}

/// A correct and a faulty program in each language. The unit tests judge the whole set from stored traces.
fn sample() -> Vec<PathBuf> {
    let (mut sample, mut seen) = (programs("classic"), HashSet::new());
    sample.retain(|program| {
        seen.insert((
            label(program) == "correct",
            program.extension().map(ToOwned::to_owned),
        ))
    });
    sample
}

fn each_gets_its_label(rubric: &str, programs: &[PathBuf]) {
    let scratch = Scratch::new();
    let all = submissions(&grade(&scratch, rubric, programs, ""));
    assert!(all.len() == programs.len() && !all.is_empty());
    let mut wrong = String::new();
    for (program, marks) in programs.iter().zip(all.into_iter().map(Marks)) {
        let (label, lost) = (label(program), marks.ids("fail"));
        let faults: Vec<_> = label
            .split('+')
            .filter(|fault| !["correct", "unjudged"].contains(fault))
            .collect();
        let is_named = |fault: &&str| fault.split("-or-").any(|check| lost.contains(&check));
        let is_final = marks.0["needs_review"] == false;
        if !(faults.len() == lost.len()
            && faults.iter().all(is_named)
            && is_final != label.ends_with("unjudged"))
        {
            wrong += &format!("{label}/{marks}");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
    no_weights_change_a_verdict(&scratch, &rubric_text(rubric));
}

/// Marks the graded class again under other points. The one thing that points decide is
/// whether a blocked check is lost, or waits because its cause is only a remark.
fn no_weights_change_a_verdict(scratch: &Scratch, rubric: &str) {
    let students = || submissions(&scratch.read("out/results.json"));
    let before = students();
    let verdicts = |student: &Value| -> BTreeMap<String, Value> {
        let checks = student["checks"].as_array().unwrap().iter();
        checks
            .map(|check| (check["id"].to_string(), check["verdict"].clone()))
            .collect()
    };
    let weights = vec(prop_oneof![Just(0), 1..4_u32, Just(50)], 40);
    let result = seeded_runner(3).run(&weights, |weights| {
        let pattern = regex::Regex::new(r#"(?m)^( {8}"[a-z-]+": )\d+,$"#).unwrap();
        let mut weights = weights.into_iter();
        let changed = pattern.replace_all(rubric, |found: &regex::Captures<'_>| {
            format!("{}{},", &found[1], weights.next().unwrap())
        });
        prop_assert_ne!(&changed, rubric);
        scratch.write("weights.ron", &*changed);
        scratch
            .guess("report out --rubric weights.ron")
            .assert()
            .success();
        for (old, new) in before.iter().zip(students()) {
            prop_assert_eq!(&old["findings"], &new["findings"]);
            let findings = new["findings"].as_array().unwrap();
            let blocked: Vec<_> = findings
                .iter()
                .filter(|judged| judged["finding"].get("blocked").is_some())
                .map(|judged| judged["id"].to_string())
                .collect();
            let earlier = verdicts(old);
            for (id, verdict) in verdicts(&new) {
                match blocked.contains(&id) {
                    true => prop_assert_ne!(verdict, "pass"),
                    false => prop_assert!(
                        earlier.get(&id).is_none_or(|earlier| *earlier == verdict),
                        "{id} of {}",
                        old["name"]
                    ),
                }
            }
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn a_sample_gets_its_labels() {
    each_gets_its_label("classic", &sample());
}

#[test]
#[ignore = "takes several minutes; .ci/run runs it"]
fn the_whole_set_gets_its_labels() {
    for rubric in RUBRICS {
        each_gets_its_label(rubric, &programs(rubric));
    }
}

/// Grades with one job, and then with two while every core is kept busy.
fn is_graded_alike_twice(rubric: &str, programs: &[PathBuf]) {
    let (calm, busy, is_done) = (Scratch::new(), Scratch::new(), AtomicBool::new(false));
    let first = grade(&calm, rubric, programs, "--jobs 1");
    let second = std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let second = scope
            .spawn(|| grade(&busy, rubric, programs, "--jobs 2"))
            .join();
        is_done.store(true, Ordering::Relaxed);
        second.unwrap()
    });
    for (one, other) in submissions(&first).iter().zip(submissions(&second)) {
        assert_eq!(*one, other);
    }
    assert_eq!(first, second);
    // This names each record by its checksum, so every exchange was the same too.
    let records = |scratch: &Scratch| fs::read_to_string(scratch.path("out/results.json")).unwrap();
    for (one, other) in submissions(&records(&calm))
        .iter()
        .zip(submissions(&records(&busy)))
    {
        assert_eq!(*one, other);
    }
}

#[test]
fn a_program_in_each_language_is_graded_alike_twice() {
    let mut faulty = programs("classic");
    faulty.retain(|program| !["correct", "runs+unjudged"].contains(&label(program)));
    faulty.sort_by_key(|program| program.extension().map(ToOwned::to_owned));
    faulty.dedup_by_key(|program| program.extension().map(ToOwned::to_owned));
    assert_eq!(faulty.len(), 7);
    is_graded_alike_twice("classic", &faulty);
}

#[test]
#[ignore = "takes several minutes"]
fn the_whole_set_is_graded_alike_twice() {
    for rubric in RUBRICS {
        is_graded_alike_twice(rubric, &programs(rubric));
    }
}
