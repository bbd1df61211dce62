//! Limits on guesses, and the two endings.

use guess_cli::game::Bounds;

use super::sketch::{Sketch, game};
use crate::grade::check::CheckId;
use crate::grade::record::{Observed, Purpose};

/// A game of three chances, which ends thus when they are used up.
fn losing(banner: &str, ending: &str) -> Sketch {
    let sketch = game(36, "35 Too low | 36 Correct$")
        .saying(banner)
        .rubric(r#"optional: ["guess-limit"],"#);
    let script = format!("2 Too low | 3 Too low | 4 {ending}$");
    sketch
        .run(Purpose::Limit, 36, &script)
        .with(|protocol| protocol.limit = Observed::Yes(3))
}

#[test]
fn the_limit_is_the_one_announced_or_required() {
    losing("You have 3 tries", "You lose").is("guess-limit", "pass");
    losing("You have 4 tries", "You lose").is(
        "guess-limit",
        "fail: the limit is given as 4 guesses, but the game allowed 3",
    );
    losing("Hello", "You lose").is("guess-limit", "not offered");
    losing("Hello", "You lose")
        .rubric("game: (guesses: Exactly(5))")
        .is("guess-limit", "fail");
    losing("Hello", "You lose")
        .rubric("game: (guesses: Unlimited)")
        .is("guess-limit", "fail: there should be no limit");
}

#[test]
fn a_number_among_unknown_words_may_announce_a_limit() {
    let foreign = |banner: &str| {
        let mut sketch = Sketch::new()
            .rubric(r#"optional: ["guess-limit"]"#)
            .saying(banner);
        sketch.record.protocol.hints.known.clear();
        sketch
            .run(Purpose::Limit, 36, "2 Zib | 3 Zib | 4 Zub$")
            .with(|protocol| protocol.limit = Observed::Yes(3))
    };
    foreign("Zeb 3 zab").is("guess-limit", "pass");
    foreign("Zeb 7 zab").is("guess-limit", "unknown");
    foreign("Zeb zab").is("guess-limit", "unknown");
    foreign("Zeb zab")
        .rubric(r#", words: (higher: ["zob"])"#)
        .is("guess-limit", "not offered");
}

#[test]
fn chances_are_log2_rounded_up_and_only_a_rubric_excuses_announcing_fewer() {
    let of_five = |banner, script| {
        let mut sketch = Sketch::new()
            .saying(banner)
            .scenario(CheckId::Chances, 0, script);
        sketch.game().bounds = Bounds::new(1, 5).unwrap();
        sketch
    };
    let three = "1 Too low | 2 Too low | 3 You lose$";
    of_five("You have 3 chances", three).is("chances", "pass");
    of_five("", "1 Too low | 2 You lose$").is(
        "chances",
        "fail: 1 to 5 should get 3 chances, but the game allowed 2",
    );
    let nearest = of_five("You have 2 chances", three);
    nearest.is("chances", "fail");
    nearest
        .rubric("tolerate: (announcing_nearest: true)")
        .is("chances", "pass");
}

#[test]
fn a_win_on_the_last_chance_is_only_a_win() {
    let last = |loss, win: &str| {
        losing("", loss).scenario(
            CheckId::WinEnding,
            36,
            &format!("2 Too low | 3 Too low | 36 {win}$"),
        )
    };
    last("You lose", "Correct").is("win-ending", "pass");
    last("You lose", "Correct\nYou lose").is("win-ending", "fail");
    last("Zub", "Zub").is("win-ending", "fail");
    losing("", "You lose").is("win-ending", "unknown");
    game(36, "36 Correct$")
        .with(|protocol| protocol.limit = Observed::No(0))
        .is("win-ending", "not applicable");
}

#[test]
fn a_loss_is_announced_truly() {
    losing("", "You lose. The number was 36").is("loss-ending", "pass");
    losing("", "You lose. The number was 4").is(
        "loss-ending",
        "fail: it says that the secret was 4, but it was 36",
    );
    losing("", "Correct").is("loss-ending", "fail: every guess was wrong");
    losing("", "Congratulations on trying").is("loss-ending", "pass");
    losing("", "Too low").is(
        "loss-ending",
        "fail: the guesses ran out, but it does not say so",
    );
}
