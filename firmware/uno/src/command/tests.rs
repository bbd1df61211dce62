use guess_cli::game::{Mode, Pin};

use super::*;

fn line(text: &str) -> Line {
    let mut line = Line::EMPTY;
    line.bytes(text.as_bytes());
    line
}

fn scores(text: &str) -> Option<Scores> {
    line(text).parse().unwrap().scores
}

fn error(text: &str) -> String {
    let mut message = Line::EMPTY;
    line(text).parse().unwrap_err().write(&mut message);
    String::from_utf8(message.bytes[..message.len].to_vec()).unwrap()
}

#[test]
fn play_options_and_the_boards_keys_mix_in_any_order() {
    let line = line(" marks=true  seed=7\tMODE=Classic ");
    let command = line.parse().unwrap();
    assert_eq!(command.options.mode(), Mode::Classic);
    assert_eq!(command.options.pin, Some(Pin::Seed(7)));
    assert!(command.marks);
}

#[test]
fn only_the_unpinned_usual_leaderboard_is_stored_unasked() {
    assert_eq!(scores("mode=leaderboard"), Some(Scores::Eeprom));
    assert_eq!(scores("mode=leaderboard rank=best"), Some(Scores::Eeprom));
    assert_eq!(scores("mode=leaderboard seed=1"), None);
    assert_eq!(scores("mode=leaderboard max=2"), None);
    assert_eq!(scores("mode=classic"), None);
    assert_eq!(
        scores("mode=leaderboard scores=memory"),
        Some(Scores::Memory)
    );
    assert_eq!(
        scores("mode=leaderboard seed=1 scores=eeprom"),
        Some(Scores::Eeprom)
    );
}

#[test]
fn a_bad_line_says_what_is_expected() {
    assert_eq!(error("min=5 max=4"), "min 5 is above max 4");
    assert_eq!(error("scores=erase scores=memory"), "scores is given twice");
    assert!(error("help").ends_with("rank scores marks"));
    assert!(error("scores=file").starts_with("scores=file is not one of: scores=eeprom"));
    assert!(error("mode=classic scores=erase").contains("only for mode=leaderboard"));
}

#[test]
fn a_line_that_is_too_long_is_refused_rather_than_cut() {
    assert!(line(&format!("{:>160}", "seed=12")).parse().is_ok());
    assert_eq!(
        error(&format!("{:>161}", "seed=12")),
        "a ! line takes at most 160 bytes"
    );
}
