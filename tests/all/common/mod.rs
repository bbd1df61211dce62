//! What the integration tests share.

#![cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, reason = "most tests need Linux")
)]

pub mod games;
pub mod labelled;
pub mod marks;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use assert_cmd::Command;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tempfile::TempDir;

pub const GUESS: &str = env!("CARGO_BIN_EXE_guess");

/// A path in the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A scratch folder that is also the home of whatever runs in it, so that no
/// test touches real scores.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `guess`, with the words of `args`, for a test that handles the process itself.
    pub fn process(&self, args: &str) -> std::process::Command {
        let mut command = std::process::Command::new(GUESS);
        command
            .args(args.split_whitespace())
            .current_dir(self.0.path());
        command.env("XDG_DATA_HOME", self.path("data"));
        for name in ["GUESS_SCORES", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command
    }

    /// `guess`, with the words of `args`.
    pub fn guess(&self, args: &str) -> Command {
        let mut command = Command::from_std(self.process(args));
        command.timeout(Duration::from_secs(600));
        command
    }
}

/// The text with each change made, which must apply.
pub fn edit(source: &str, edits: &[(&str, &str)]) -> String {
    edits
        .iter()
        .fold(source.into(), |source: String, (from, to)| {
            assert!(source.contains(from), "{from}");
            source.replace(from, to)
        })
}

pub fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

pub fn json(command: &mut Command) -> serde_json::Value {
    let output = command.output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|error| panic!("{error}: {output:?}"))
}

/// Runs a property whose cases are slow: the same ones each time, and with no shrinking.
pub fn seeded_runner(cases: u32) -> TestRunner {
    // A longer trial sets PROPTEST_CASES.
    let cases = std::env::var_os("PROPTEST_CASES").map_or(cases, |_| Config::default().cases);
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    })
}

/// Fails, naming the tool, unless it is installed.
pub fn require(tool: &str) {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path).any(|folder| folder.join(tool).is_file());
    assert!(found, "this test needs `{tool}`; .ci/test installs it");
}

/// Waits for something that is sure to happen; the limit only turns a hang into a failure.
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "never happened: {what}"
        );
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[cfg(unix)]
pub fn signal(pid: u32, name: &str) {
    let script = format!("kill -{name} {pid}");
    Command::new("sh").args(["-c", &script]).assert().success();
}
