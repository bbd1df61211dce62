//! The `!` line, seeds, and the ends of sessions.

use std::collections::HashSet;

use guess_sim::{Analog, BLANK_EEPROM};

use crate::rig::{BANNER, IMAGE, Rig};

#[test]
fn the_image_fits_beside_the_bootloader() {
    assert!(IMAGE.flash_used <= 32_256, "{} bytes", IMAGE.flash_used);
}

#[test]
fn the_handout_layout_gives_the_csc100_example_to_the_byte() {
    let mut rig = Rig::blank();
    let mut output = rig.say("!mode=csc100 seed=713483 layout=handout\n");
    output += &rig.say(include_str!("../../../../transcripts/csc100-example.in"));
    assert_eq!(
        output,
        include_str!("../../../../transcripts/csc100-example.txt")
    );
}

#[test]
fn seeds_give_the_published_secrets() {
    for (seed, secrets) in [
        (713_483, [34, 42, 99, 19, 74]),
        (0, [53, 24, 79, 57, 82]),
        (42, [38, 13, 21, 67, 45]),
    ] {
        let mut rig = Rig::blank();
        assert_eq!(rig.say(&format!("!mode=leaderboard seed={seed}\n")), BANNER);
        assert_eq!(secrets.map(|_| rig.win().0), secrets);
    }
}

/// Thirty fair draws from 100 give 26 different numbers on average.
fn assert_varied(secrets: impl Iterator<Item = u32>) {
    let secrets: HashSet<_> = secrets.take(30).collect();
    assert!(secrets.len() >= 18, "{secrets:?}");
}

#[test]
fn with_a_steady_a0_the_first_secret_changes_after_a_game_and_a_power_cycle() {
    let mut eeprom = BLANK_EEPROM;
    assert_varied(std::iter::repeat_with(|| {
        let mut rig = Rig::boot(eeprom);
        let (secret, _) = rig.win();
        eeprom = rig.eeprom;
        secret
    }));
}

#[test]
fn a_reset_in_mid_game_does_not_bring_the_same_secret_back() {
    let mut eeprom = BLANK_EEPROM;
    assert_varied(std::iter::repeat_with(|| {
        let mut rig = Rig::boot(eeprom);
        rig.say("0\n");
        eeprom = rig.eeprom;
        Rig::boot(eeprom).win().0
    }));
}

#[test]
fn a0_goes_into_the_seed() {
    assert_varied((0..).map(|a0| Rig::boot_with(BLANK_EEPROM, Analog::Steady(a0)).win().0));
}

#[test]
fn a_bad_line_is_explained_and_the_game_goes_on() {
    let mut rig = Rig::blank();
    assert!(
        rig.say("!secret=5,6 layout=compact\n")
            .ends_with("(-1 to give up): ")
    );
    assert_eq!(
        rig.say("!mode=chess secret=9,9\n"),
        "\nerror: mode cannot be 'chess'; expected one of: csc100 range classic leaderboard\n"
    );
    assert_eq!(
        rig.say(&format!("!secret={}\n", "1,".repeat(200))),
        "error: a ! line takes at most 160 bytes\n"
    );
    assert_eq!(rig.say("5 y 6\n").matches("GOT IT").count(), 2);
}

#[test]
fn only_at_the_start_of_a_line_is_an_exclamation_mark_special() {
    let mut rig = Rig::blank();
    rig.say("!mode=classic secret=5\n");
    assert!(rig.say(" !x\n").starts_with("!x is not a whole number.\n"));
}

#[test]
fn end_of_input_ends_the_last_answer_and_the_session_until_a_new_one_is_asked_for() {
    let mut rig = Rig::blank();
    rig.say("!secret=5\n");
    assert!(
        rig.say("5\x04").ends_with(
            "You played 1 games and won 1 of them. Your winning percentage was 100.0%.\n"
        )
    );
    assert_eq!(rig.say("5\n\x04"), "");
    assert_eq!(rig.say("!mode=leaderboard\n"), BANNER);
}

#[test]
fn marks_tell_where_the_session_stands_after_each_line() {
    let mut rig = Rig::blank();
    assert_eq!(
        rig.say("!mode=range secret=50 marks=true\n"),
        "\x02Enter Lower bound:- \x06"
    );
    assert_eq!(rig.say("\r\n"), "\x06");
    assert_eq!(
        rig.say("1 9\n"),
        "Enter Upper bound:- \nerror: secret 50 is outside the range 1 to 9\n\x15"
    );
    rig.say("!mode=classic marks=true\n");
    assert_eq!(rig.say("\x04"), "\x03");
}

#[test]
fn a_run_of_64_kib_ends_the_session_with_an_error() {
    let mut rig = Rig::blank();
    let output = rig.say(&("7".repeat(64 * 1024) + "\n"));
    assert!(
        output.starts_with("error: the input ran on with no white space"),
        "{output}"
    );
}
