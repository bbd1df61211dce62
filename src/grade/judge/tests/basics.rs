//! Running, hints, winning and the secret.

use guess_cli::game::Bounds;

use super::sketch::{Sketch, game};
use crate::grade::check::CheckId;
use crate::grade::record::*;

const WON: &str = "35 Too low | 37 Too high | 36 Correct, in 3 tries$";

#[test]
fn runs_is_lost_by_a_crash_only_on_input_that_was_invited() {
    game(36, WON).is("runs", "pass");
    game(36, "35 !!").is(
        "runs",
        "fail: after the input \"35\", the program crashed with SIGSEGV",
    );
    game(36, "?:35 !!").is("runs", "pass");
    game(36, "35 !!")
        .with(|protocol| protocol.opening.is_sure = false)
        .is("runs", "unknown");
}

#[test]
fn hints_must_fit_one_secret() {
    game(36, WON).is("hints-consistent", "pass");
    game(0, "50 Too low | 40 Too high").is("hints-consistent", "fail: no secret fits both hints");
    game(36, "9 Too high").is(
        "hints-consistent",
        "fail: the secret was 36, but 9 was too high",
    );
    game(36, "20 Too low | 36 Too high\nWell done$")
        .is("hints-consistent", "fail: 36 was right, but it got a hint");
}

#[test]
fn no_hints_is_a_fault_only_once_a_win_shows_that_we_were_guessing() {
    let hintless = |script| game(36, script).with(|protocol| protocol.hints.key = Key::None);
    hintless("20 Nope | 36 Correct$").is("hints-consistent", "fail");
    hintless("20 Nope | 21 Nope").is("hints-consistent", "unknown");
}

#[test]
fn a_hints_words_are_read_when_judging() {
    let probed = |low: &str, high: &str| {
        let probe = |at, guess, truth| Probe {
            run: 0,
            at,
            guess,
            truth,
        };
        game(52, &format!("2 {low} | 99 {high}")).with(|protocol| {
            protocol.hints.probes = vec![probe(1, 2, Hint::Higher), probe(2, 99, Hint::Lower)];
            (protocol.hints.key, protocol.hints.known) =
                (Key::Marks(Default::default()), Vec::new());
        })
    };
    probed("Too low", "Too high").is("hint-direction", "pass");
    probed("Too high", "Too low").is("hint-direction", "fail: the secret was higher than 2");
    probed("Zib", "Zob").is("hint-direction", "unknown");
    probed("That is less", "That is more").is("hint-direction", "pass");
    probed("The number is lower zib", "The number is higher zib").is("hint-direction", "unknown");
    probed("Too low", "Zob").is("hint-direction", "pass");
    probed("Too low", "Try a smaller number greater than that").is("hint-direction", "unknown");
    probed("Zib", "Zob")
        .rubric(r#"words: (higher: ["zib"], lower: ["zob"])"#)
        .is("hint-direction", "pass");
}

#[test]
fn the_secret_and_no_other_number_wins() {
    game(36, WON).is("winning", "pass");
    game(36, "35 Correct$").is("winning", "fail: 35 won, but the secret was 36");
    game(0, "35 Correct$")
        .run(Purpose::Secret, 0, "37 Correct$")
        .is("winning", "fail: with the same secret");
    game(36, "35 Too low | 36 | 37 Too high")
        .is("winning", "fail: the secret was 36, but it did not win");
    game(0, "35 Too low | 36 Too high").is("winning", "fail: no guess wins");
    game(36, WON)
        .run(Purpose::Secret, 36, "36 $")
        .is("winning", "fail: guess 1 was right");
    game(36, "35 Too low").is("winning", "unknown");
}

#[test]
fn a_win_ends_the_game() {
    let after = |script| game(36, WON).scenario(CheckId::Winning, 36, script);
    after("36 Correct | 36 Correct | 36 Correct").is(
        "winning",
        "fail: after the win the program was still waiting",
    );
    after("36 Correct | 36 Too low").is("winning", "pass");
}

#[test]
fn the_secret_follows_the_bounds_that_are_given() {
    let asking = |secret, script| {
        let step = |answer: &str| Step {
            question: "bound".into(),
            answer: answer.into(),
        };
        let sketch = game(36, WON)
            .with(|protocol| protocol.opening.steps = vec![step("{min}"), step("{max}")]);
        let mut sketch =
            sketch
                .rubric("game: (range: Asked)")
                .scenario(CheckId::Bounds, secret, script);
        sketch.game().bounds = Bounds::new(500, 529).unwrap();
        sketch
    };
    asking(510, "510 Correct$").is("bounds", "pass");
    asking(0, "500 Too high").is("bounds", "fail: the secret should be from 500 to 529");
    game(36, WON)
        .rubric("game: (range: Asked)")
        .is("bounds", "fail: it asks for a guess without");
}

#[test]
fn the_range_passes_only_on_its_ends_or_on_many_seeds() {
    let won = |secrets: &[i64]| {
        secrets.iter().fold(Sketch::new(), |sketch, &secret| {
            sketch.run(Purpose::Secret, secret, &format!("{secret} Correct$"))
        })
    };
    let steered = |secrets: &[i64], size| {
        let mut sketch = won(secrets)
            .with(|protocol| protocol.steering = Some(Steering::new(0..1, size, Bounds::USUAL)));
        sketch
            .record
            .runs
            .iter_mut()
            .for_each(|run| run.setup.chance.forced = [(0, 0)].into());
        sketch
    };
    steered(&[36, 73, 1, 100], 100).is("secret-in-range", "pass: both ends");
    steered(&[36, 73, 1, 99], 99).is(
        "secret-in-range",
        "fail: the secret should be any of 1 to 100, but it is drawn from 1 to 99",
    );
    won(&[36, 73, 1, 100]).is("secret-in-range", "unknown");
    let stray = game(0, "1 Too high");
    stray.is(
        "secret-in-range",
        "fail: the secret should be from 1 to 100, but 1 was too high",
    );
    stray
        .clone()
        .with(|protocol| protocol.opening.range = RangeSource::Presumed)
        .is("secret-in-range", "unknown");
    stray
        .with(|protocol| protocol.opening.range = RangeSource::Unstated)
        .is("secret-in-range", "not applicable");
}

#[test]
fn a_secret_that_never_changes_fails_unless_the_clock_was_not_ours() {
    let twice = |second| {
        Sketch::new()
            .scenario(CheckId::SecretVaries, 0, "9 Too low | 36 Correct$")
            .scenario(CheckId::SecretVaries, 0, second)
    };
    twice("9 Too low | 36 Too low").is("secret-varies", "pass");
    let mut same = twice("9 Too low | 36 Correct$");
    same.is("secret-varies", "fail: the secret was 36");
    same.record.shim_trouble = Some("there is no C compiler".into());
    same.is("secret-varies", "unknown");
}

#[test]
fn a_printed_number_gives_the_secret_away_only_if_it_follows_it() {
    let printing = |first: &str, second: &str| {
        let sketch = Sketch::new().saying(first).scenario(
            CheckId::SecretHidden,
            36,
            "9 Too low | 36 Correct$",
        );
        sketch
            .saying(second)
            .scenario(CheckId::SecretHidden, 73, "9 Too low | 73 Correct$")
    };
    printing("36", "73").is("secret-hidden", "fail: it printed its secret, 36");
    printing("Route 36", "Route 36").is("secret-hidden", "pass");
}

#[test]
fn a_count_is_judged_in_any_words_and_absent_only_if_no_number_could_be_one() {
    let told = |two: &str, three: &str| {
        let sketch =
            game(36, &format!("35 Too low | 36 {two}$")).rubric(r#"optional: ["guess-count"]"#);
        sketch.run(
            Purpose::Secret,
            73,
            &format!("72 Too low | 74 Too high | 73 {three}$"),
        )
    };
    told("Correct in 2 tries", "Correct in 3 tries").is("guess-count", "pass");
    told("Correct in 3 tries", "Correct in 4 tries")
        .is("guess-count", "fail: the win took 2 guesses, but it says 3");
    told("Zab 2 zub", "Zab 3 zub").is("guess-count", "pass");
    told("Zab 1 zub", "Zab 2 zub").is("guess-count", "unknown");
    told("Correct, 36! Score 90", "Correct, 73! Score 80").is("guess-count", "not offered");
}

#[test]
fn a_fault_blocks_what_it_explains_but_never_a_doubt_about_words() {
    let asked = ["hints-consistent", "winning", "guess-count"];
    let pinched = game(0, "35 Too low | 36 Too high");
    assert_eq!(pinched.among(&asked, "guess-count"), "blocked: winning");
    assert!(
        pinched
            .among(&asked[2..], "guess-count")
            .starts_with("unknown")
    );
    let unread = pinched
        .run(Purpose::Secret, 36, "35 Too low | 36 Zab 1$")
        .run(Purpose::Secret, 73, "9 Too low | 8 Too low | 73 Zab 2$");
    assert!(unread.among(&asked, "guess-count").starts_with("unknown"));
}
