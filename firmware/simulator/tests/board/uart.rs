//! The serial line: its speed, line endings, lines sent ahead, and overruns.

use guess_sim::{Event, MILLISECOND};

use crate::rig::Rig;

const LOST: &str =
    "error: some input was lost; use 9600 baud, and send at most 128 bytes ahead of the game\n";

fn playing(options: &str) -> Rig {
    let mut rig = Rig::blank();
    rig.say(&format!("!{options}\n"));
    rig
}

#[test]
fn the_baud_rate_is_9600_although_the_bootloader_left_double_speed() {
    // The nearest that 16 MHz divides to.
    assert_eq!(Rig::blank().board.baud(), 9615);
}

#[test]
fn every_serial_monitor_line_ending_gives_one_reply() {
    for ending in ["\n", "\r", "\r\n", ""] {
        let mut rig = Rig::blank();
        let mut say = |text| rig.say_and_wait(&format!("{text}{ending}"), 1100);
        assert!(say("!mode=leaderboard secret=42").starts_with("Welcome"));
        assert_eq!(say("41"), "Too Low!\n", "{ending:?}");
        assert_eq!(say("100"), "Too High!\n", "{ending:?}");
        assert!(say("42").starts_with("Correct! You guessed it in 3 attempts!\n"));
    }
}

#[test]
fn a_hint_starts_within_a_millisecond_of_the_end_of_the_line() {
    for (options, guess) in [
        ("mode=leaderboard", "100\n"),
        ("mode=leaderboard secret=8", "50\r"),
        ("mode=classic secret=8", "50\n"),
        ("mode=csc100 secret=8 hint-threshold=0", "100\n"),
        ("mode=range min=1 max=100 secret=8", "50\n"),
        (
            "mode=range min=1 max=9223372036854775807 secret=8",
            "4611686018427387904\n",
        ),
    ] {
        let mut rig = playing(options);
        rig.say(guess);
        let first = rig
            .log
            .iter()
            .find(|(_, event)| matches!(event, Event::Sent(_)));
        let cycles = first.unwrap().0 - rig.board.last_arrival();
        println!("{options}: {cycles} cycles");
        assert!(cycles < MILLISECOND, "{options}: {cycles} cycles");
    }
}

#[test]
fn an_unpinned_game_pauses_for_two_seconds_and_keeps_128_bytes_sent_meanwhile() {
    let mut rig = Rig::blank();
    assert!(rig.win().1.ends_with("Game Over! Resetting...\n"));
    let paused = rig.log.last().unwrap().0;
    let invalid = "Invalid input. Please guess a number between 1 and 100.\n";
    assert_eq!(
        rig.say_and_wait(&"101\n".repeat(32), 2000),
        "New game started! Guess the number between 1 and 100.\n".to_owned() + &invalid.repeat(32)
    );
    assert_eq!((rig.log[0].0 - paused) / (10 * MILLISECOND), 200);
}

#[test]
fn lines_with_no_ending_stay_apart_during_the_pause() {
    let mut rig = Rig::blank();
    rig.win();
    assert_eq!(rig.say_and_wait("-1", 1100), "");
    assert_eq!(rig.say_and_wait("-2", 1000).matches("Invalid").count(), 2);
}

#[test]
fn an_overrun_is_reported_and_no_piece_of_a_line_is_taken_for_a_guess() {
    for ending in ["\n", "\r\n", " "] {
        let mut rig = playing("mode=classic max=1000000 secret=77776 echo=true");
        let output = rig.say(&(format!("77777{ending}").repeat(300) + "\n"));
        assert!(output.contains(LOST));
        let reply = "77777\nyou guessed to high\nGuess the number between 1 to 1000000\n";
        assert_eq!(output.replace(LOST, "").replace(reply, ""), "");
        let attempts = output.matches(reply).count() + 1;
        assert!(
            rig.say("77776\n")
                .ends_with(&format!("attempts : {attempts}\n"))
        );
    }
}
