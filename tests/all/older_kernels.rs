//! Systems such as gVisor, which a seccomp filter imitates by refusing what they lack.

use std::collections::BTreeMap;

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::common::{Scratch, repo, require};

const GRADE: &str = "grade game.c --rubric rubric.ron --fail-under 100";

/// Runs `guess` without these system calls and this `ioctl`.
fn without(calls: &[i64], request: libc::Ioctl, args: &str) -> Assert {
    require("cc");
    let scratch = Scratch::new();
    for name in ["game.c", "rubric.ron"] {
        std::fs::copy(repo("tests/fixtures/class").join(name), scratch.path(name)).unwrap();
    }
    std::os::unix::fs::symlink(repo("transcripts"), scratch.path("transcripts")).unwrap();
    let is_request =
        SeccompCondition::new(1, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, request as _);
    let mut rules = BTreeMap::from_iter(calls.iter().map(|&call| (call, Vec::new())));
    let rule = SeccompRule::new(vec![is_request.unwrap()]).unwrap();
    rules.insert(libc::SYS_ioctl, vec![rule]);
    let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, processor).unwrap();
    let filter = BpfProgram::try_from(filter).unwrap();
    // A filter holds for one thread, and for what that starts.
    let filtered = || {
        seccompiler::apply_filter(&filter).unwrap();
        scratch.guess(args).assert()
    };
    std::thread::scope(|scope| scope.spawn(filtered).join().unwrap())
}

#[test]
fn transcripts_are_checked_with_the_older_calls() {
    let check = "check transcripts/classic";
    let checked = without(&[libc::SYS_pidfd_open], libc::TIOCGPTPEER, check);
    checked.success().stdout(contains(" passed, 0 failed"));
}

#[test]
fn a_game_is_graded_with_the_older_calls_but_without_landlock_only_if_told() {
    let calls = [libc::SYS_pidfd_open, libc::SYS_landlock_create_ruleset];
    without(&calls, libc::TIOCGPTPEER, GRADE)
        .code(2)
        .stdout("")
        .stderr(contains("no Landlock").and(contains("add --unconfined")));
    without(&calls, libc::TIOCGPTPEER, &format!("{GRADE} --unconfined"))
        .success()
        .stderr(contains("no Landlock").and(contains("no seccomp").not()));
}

#[test]
fn a_system_that_can_run_nothing_is_an_error_and_not_a_row_of_warnings() {
    without(&[], libc::TIOCSPTLCK, GRADE)
        .code(2)
        .stderr(contains("cannot run programs on this system").and(contains("warning").not()));
}
