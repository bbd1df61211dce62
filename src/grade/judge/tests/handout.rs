//! Late hints, refusals, giving up and bad input.

use super::sketch::{Sketch, game};
use crate::grade::check::CheckId;

const WON: &str = "35 Too low | 37 Too high | 36 Correct, in 3 tries$";

#[test]
fn hints_start_just_after_the_threshold() {
    let late = |script| game(36, script).rubric("game: (hint_threshold: 1)");
    late("20 Nope | 21 Too low").is("hint-threshold", "pass");
    late("20 Too low").is(
        "hint-threshold",
        "fail: hints should start with wrong guess 2, but wrong guess 1 got one",
    );
    late("20 Nope | 21 Nope | 22 Too low").is("hint-threshold", "fail");
}

#[test]
fn numbers_outside_the_range_are_refused_and_its_ends_are_not() {
    let typed = |outside, end| {
        Sketch::new()
            .scenario(CheckId::RangeErrors, 36, outside)
            .scenario(CheckId::RangeErrors, 36, end)
    };
    typed("o:101 Out of range | o:0 Out of range", "100 Too high").is("range-errors", "pass");
    typed("o:101 Out of range | o:-50 Too low", "100 Too high")
        .is("range-errors", "fail: -50 is outside the range");
    typed("o:101 That is too small", "100 Too high").is(
        "range-errors",
        "fail: 101 is too big, but the message says the opposite",
    );
    typed("o:101 Out of range", "100 Out of range")
        .is("range-errors", "fail: 100 is within the range");
}

#[test]
fn refused_numbers_do_not_count() {
    for (check, id, refused) in [
        (
            CheckId::RangeErrorsUncounted,
            "range-errors-uncounted",
            "o:101",
        ),
        (CheckId::Duplicates, "duplicates", "d:9"),
    ] {
        let counting = |count| {
            game(36, WON).scenario(
                check,
                36,
                &format!("9 Too low | {refused} Not that | 36 Correct, in {count} tries$"),
            )
        };
        counting(2).is(id, "pass");
        counting(3).is(id, "fail");
        game(36, WON)
            .scenario(
                check,
                36,
                &format!("9 Too low | {refused} Too low | 36 Correct, in 2 tries$"),
            )
            .is(id, "fail");
    }
}

#[test]
fn giving_up_ends_the_game_and_only_the_game() {
    let after = |reply: &str| {
        Sketch::new()
            .offering()
            .rubric("game: (give_up: -1)")
            .scenario(CheckId::GiveUp, 36, &format!("g:-1 {reply}"))
    };
    after("Quitter?").is("give-up", "pass");
    after("Quitter").is(
        "give-up",
        "fail: -1 should give up the game, but the game went on",
    );
    after("Quitter$").is(
        "give-up",
        "fail: -1 should give up the game, but it ended the program",
    );
    after("Correct?").is("give-up", "fail");
}

#[test]
fn text_is_asked_for_again_each_time() {
    let typed = |script| Sketch::new().scenario(CheckId::TextInput, 36, script);
    typed("t:abc Numbers only | t:xyz Numbers only").is("text-input", "pass");
    typed("t:abc Numbers only | t:xyz !!").is("text-input", "fail: after the input \"xyz\"");
    typed("t:abc Too low").is("text-input", "fail: the input \"abc\" was taken as a guess");
}

#[test]
fn the_end_of_input_ends_the_program() {
    let ended = |script| Sketch::new().scenario(CheckId::EndOfInput, 36, script);
    ended("e: Bye$").is("end-of-input", "pass");
    ended("e: | e: | e:").is(
        "end-of-input",
        "fail: at the end of input, the program was still waiting",
    );
    ended("e: !!").is("end-of-input", "fail");
}
