//! Each program in `tests/fixtures/chance` prints lines of a kind, a name and a value:
//!
//! - `own`: from a generator with a seed of its own, and known from the real library, after `=`.
//! - `varies`: from entropy or the clock.
//! - `drawn`: one draw, less than 100. These are the program's first draws.
//! - `slept`: whole seconds, across a sleep of 100.
//! - `second`: the time, twice before it reads a line and once after.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::*;
use crate::chance::Draw;
use crate::grade::build::Builder;
use crate::grade::language::Language;
use crate::program::keeper;

/// A launch starts this executable again as its keeper, and the tests' `main` is not ours.
#[used]
#[unsafe(link_section = ".init_array")]
static KEEP_IF_ASKED: extern "C" fn() = {
    extern "C" fn keep_if_asked() {
        let arguments = std::fs::read("/proc/self/cmdline").unwrap_or_default();
        if arguments.split(|&byte| byte == 0).nth(1) == Some(keeper::COMMAND.as_bytes()) {
            let failed = keeper::keep().is_err();
            // SAFETY: it only ends the process.
            unsafe { libc::_exit(failed.into()) }
        }
    }
    keep_if_asked
};

static BUILDER: LazyLock<Builder> = LazyLock::new(|| Builder::new(&[], &[]).unwrap());

fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn build<'a>(builder: &'a Builder, name: &str) -> Built<'a> {
    let received = builder.receive(&repo("tests/fixtures/chance").join(name));
    let built = received.unwrap().build(None, &mut Vec::new()).unwrap();
    assert_eq!(built.shim_trouble(), None);
    built
}

#[derive(Debug, PartialEq)]
struct Run {
    output: String,
    draws: Vec<Draw>,
}

impl Run {
    fn new(built: &Built<'_>, seed: u32, forced: &[u64], keep_disk: bool) -> Self {
        let mut setup = Setup {
            keeps_disk: keep_disk,
            ..Setup::seeded(seed as usize)
        };
        setup.chance.forced = forced.iter().copied().enumerate().collect();
        let runner = Runner::new(built, &Limits::default());
        let Exchange {
            printed: mut output,
            state,
            mut draws,
            ..
        } = runner.launch(&setup).unwrap().0;
        if state == State::Waiting {
            let reply = runner.send(Some("1".into())).unwrap().0;
            output += &reply.printed;
            draws.extend(reply.draws);
        }
        Self { output, draws }
    }

    /// The last word of each line of a kind. There is at least one.
    fn values(&self, kind: &str) -> Vec<&str> {
        let lines = self.output.lines().filter(|line| line.starts_with(kind));
        let values: Vec<_> = lines
            .filter_map(|line| line.split_whitespace().last())
            .collect();
        assert!(!values.is_empty(), "no `{kind}` in {}", self.output);
        values
    }

    fn numbers(&self, kind: &str) -> Vec<u64> {
        let values = self.values(kind).into_iter();
        values.map(|value| value.parse().unwrap()).collect()
    }
}

/// `sizes` are those of the draws that the `drawn` lines show. Returns a run.
fn assert_chance_is_ours(built: &Built<'_>, sizes: &[u64]) -> Run {
    let [first, again, other] = [1, 1, 2].map(|seed| Run::new(built, seed, &[], false));
    assert_eq!(first, again);
    for (one, another) in first.values("varies").iter().zip(other.values("varies")) {
        assert_ne!(*one, another, "{}", first.output);
    }
    for pair in [first.values("own"), other.values("own")].concat() {
        let (drawn, real) = pair.split_once('=').unwrap();
        assert_eq!(drawn, real);
    }
    let logged = first.draws.iter().map(|draw| draw.size).take(sizes.len());
    assert_eq!(logged.collect::<Vec<_>>(), sizes, "{}", first.output);

    // 42 of 100, whether the program takes a remainder or scales.
    let forced = sizes.iter().map(|size| size * 425 / 100_000 * 100 + 42);
    let forced: Vec<_> = forced.collect();
    let run = Run::new(built, 1, &forced, false);
    assert_eq!(run.numbers("drawn"), vec![42; sizes.len()]);
    let values = run.draws.iter().map(|draw| draw.value).take(sizes.len());
    assert_eq!(values.collect::<Vec<_>>(), forced);
    first
}

fn assert_chance_and_clock_are_ours(name: &str, sizes: &[u64]) {
    let run = assert_chance_is_ours(&build(&BUILDER, name), sizes);
    assert_eq!(run.numbers("slept"), [100]);
    let [first, again, later] = run.numbers("second")[..] else {
        panic!("{}", run.output)
    };
    assert!(
        first == again && [1, 2].contains(&(later - first)),
        "{}",
        run.output
    );
}

const BITS_31: u64 = 1 << 31;
const BITS_32: u64 = 1 << 32;

#[test]
fn c_has_our_chance() {
    assert_chance_and_clock_are_ours("draws.c", &[BITS_31; 3]);
}

#[test]
fn cpp_has_our_chance() {
    assert_chance_and_clock_are_ours("draws.cpp", &[100, 100, BITS_32, BITS_32, BITS_31 - 2]);
}

#[test]
fn python_has_our_chance() {
    assert_chance_and_clock_are_ours("draws.py", &[100, 100, 100, BITS_31, BITS_31]);
}

#[test]
fn java_has_our_chance() {
    assert_chance_and_clock_are_ours("Draws.java", &[100, 100, 100, BITS_31, BITS_32]);
}

#[test]
fn javascript_has_our_chance() {
    assert_chance_and_clock_are_ours("draws.mjs", &[BITS_31, 100]);
}

#[test]
fn rust_has_our_chance() {
    assert_chance_and_clock_are_ours("draws.rs", &[100, BITS_32, BITS_32, BITS_31, 100]);
}

#[test]
fn csharp_has_our_chance() {
    assert_chance_and_clock_are_ours("Draws.cs", &[100, 100, 100, BITS_31, BITS_31 - 1]);
}

#[test]
fn go_has_our_chance() {
    assert_chance_and_clock_are_ours("draws.go", &[100, 100, 100, 100, 100, BITS_31, BITS_31]);
}

#[test]
fn ruby_has_our_chance() {
    assert_chance_and_clock_are_ours("draws.rb", &[100, 100, 100, 100, 100, 100, BITS_31]);
}

#[test]
fn bash_has_our_chance() {
    assert_chance_and_clock_are_ours("draws.sh", &[1 << 15, 1 << 15, BITS_32, 100]);
}

#[test]
#[ignore = "needs the AVR tools; run firmware/test.sh"]
fn a_sketch_has_our_chance_and_keeps_its_eeprom_only_if_asked() {
    let built = Command::new(repo("firmware/build-simulator.sh")).output();
    let simulator = String::from_utf8(built.unwrap().stdout).unwrap();
    assert!(!simulator.is_empty(), "guess-sim does not build");
    let text = include_str!("../build/languages/arduino/language.ron");
    let text = text.replace("guess-sim", simulator.trim());
    let language: Language = crate::files::parse_ron(Path::new(""), &text).unwrap();
    let builder = Builder::new(&[language], &[]).unwrap();
    let built = build(&builder, "draws.ino");
    assert_chance_is_ours(&built, &[BITS_31, 1 << 15]);
    let starts = [false, true, false].map(|keep| Run::new(&built, 0, &[], keep).numbers("starts"));
    assert_eq!(starts, [[0], [1], [0]]);
}

#[test]
fn a_time_limit_on_a_child_does_not_run_out_at_once() {
    let run = Run::new(&build(&BUILDER, "child.py"), 0, &[], false);
    assert_eq!(run.output, "in time\n");
}

#[test]
fn what_a_program_saves_stays_only_if_asked() {
    let built = build(&BUILDER, "saves");
    let outputs = [false, true, false].map(|keep| Run::new(&built, 0, &[], keep).output);
    assert_eq!(outputs, ["0 False .\n", "1 True .\n", "0 False .\n"]);
}
