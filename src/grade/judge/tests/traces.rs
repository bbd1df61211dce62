//! The labelled programs, judged from what they printed when they were last played.
//! `tests/record-traces` plays them again, which a change to the experiments calls for.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use flate2::read::GzDecoder;

use crate::grade::{Record, Rubric, Verdict, mark};

#[test]
fn each_labelled_program_gets_its_label() {
    let (repo, mut wrong) = (Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    let traces = BufReader::new(GzDecoder::new(
        File::open(repo.join("tests/fixtures/traces.tsv.gz")).unwrap(),
    ));
    let lines: Vec<_> = traces.lines().map(Result::unwrap).collect();
    for (path, record) in lines.iter().map(|line| line.split_once('\t').unwrap()) {
        let [rubric, label, name] = Vec::from_iter(path.split('/'))[..] else {
            panic!("{path}")
        };
        let rubric =
            Rubric::built_in(rubric).or_else(|_| Rubric::read(&repo.join("docs/level-game.ron")));
        let marks = mark(
            name,
            &Record::read(record.as_bytes()).unwrap(),
            &rubric.unwrap(),
        )
        .0;
        let lost = marks
            .checks
            .iter()
            .filter(|check| check.verdict == Verdict::Fail && check.blocked_by.is_none());
        let faults = label
            .split('+')
            .filter(|fault| !["correct", "unjudged"].contains(fault));
        let is_lost = |fault: &str| {
            lost.clone()
                .any(|check| fault.split("-or-").any(|id| id == check.id))
        };
        if lost.clone().count() != faults.clone().count()
            || !faults.into_iter().all(is_lost)
            || marks.needs_review != label.ends_with("unjudged")
        {
            wrong.push(format!(
                "{path}: {:?} {:?}",
                Vec::from_iter(lost.map(|check| &check.reason)),
                marks.review
            ));
        }
    }
    let programs = walkdir::WalkDir::new(repo.join("tests/programs/labelled"))
        .min_depth(3)
        .max_depth(3);
    assert_eq!(
        lines.len(),
        programs.into_iter().count(),
        "run tests/record-traces"
    );
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
