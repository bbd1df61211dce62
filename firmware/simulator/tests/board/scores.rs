//! Scores in the EEPROM: who may write them, power cuts, and wear.

use guess_sim::{BLANK_EEPROM, EEPROM_SIZE, Event, MILLISECOND};

use crate::rig::{Cells, Rig};

const STORED_GAME: &str = "!mode=leaderboard secret=8 scores=eeprom rank=best\n";

/// The reply to a win in one guess, which shows both stored lists.
fn table_of(eeprom: Cells) -> String {
    let mut rig = Rig::boot(eeprom);
    rig.say(STORED_GAME);
    rig.say("8\n")
}

fn history_of(eeprom: Cells) -> String {
    let table = table_of(eeprom);
    let (_, history) = table.split_once("Last 10 Scores:\n1 Guesses, ").unwrap();
    history.lines().next().unwrap().replace(" Guesses", "")
}

fn left_by_sketch() -> Cells {
    let mut eeprom = BLANK_EEPROM;
    eeprom[..10].copy_from_slice(&[7, 3, 9, 5, 12, 6, 4, 8, 10, 11]);
    eeprom
}

/// Cuts the power during each write of a win in three, leaving garbage in the cell.
fn assert_survives_every_cut(before: Cells) {
    let mut rig = Rig::boot(before);
    rig.say(STORED_GAME);
    rig.say("1 2\n");
    assert!(
        rig.say("8\n")
            .starts_with("Correct! You guessed it in 3 attempts!\n")
    );
    let (old, new) = (table_of(before), table_of(rig.eeprom));
    assert_ne!(old, new);

    let count = rig.written.len();
    let (writes, after) = rig.log.split_at(count);
    let finished = writes[count - 1].0 + 33 * MILLISECOND / 10;
    assert!(
        after[0].0 >= finished,
        "the win was announced before it was safe"
    );

    let mut eeprom = before;
    for &(_, event) in writes {
        let Event::Wrote { address, value } = event else {
            panic!("the win was announced before it was written")
        };
        for left in [0x00, 0xff, value ^ 0x10, value] {
            eeprom[usize::from(address)] = left;
            let table = table_of(eeprom);
            assert!(
                table == old || table == new,
                "cell {address} as {left}:\n{table}"
            );
        }
    }
    println!("{count} writes were cut");
}

#[test]
fn a_cut_at_any_write_of_a_win_leaves_the_old_table_or_the_new() {
    let mut rig = Rig::blank();
    rig.say(STORED_GAME);
    for game in 0..25 {
        rig.say(&("1 ".repeat(game % 7 + 3) + "8\n"));
    }
    assert_survives_every_cut(rig.eeprom);
}

#[test]
fn a_cut_at_any_write_of_the_take_over_keeps_the_sketchs_scores() {
    assert_eq!(history_of(left_by_sketch()), "7, 3, 9, 5, 12, 6, 4, 8, 10");
    assert_survives_every_cut(left_by_sketch());
}

#[test]
fn blank_zeroed_and_random_eeproms_boot_and_keep_a_win() {
    let random = (0..8).map(|seed| {
        let mut eeprom = BLANK_EEPROM;
        fastrand::Rng::with_seed(seed).fill(&mut eeprom);
        eeprom
    });
    for eeprom in random.chain([BLANK_EEPROM, [0; _]]) {
        let mut rig = Rig::boot(eeprom);
        let (_, reply) = rig.win();
        let attempts = reply.split(' ').nth(5).unwrap();
        assert!(history_of(rig.eeprom).starts_with(&format!("{attempts}, ")));
    }
}

#[test]
fn format_version_1_opens() {
    let eeprom = *include_bytes!("../../../uno/fixtures/eeprom-v1.bin");
    assert_eq!(history_of(eeprom), "2, 300, 9, 8, 7, -, -, -, -");
}

#[test]
fn booting_pinned_sessions_and_scores_in_memory_write_nothing() {
    let mut rig = Rig::boot(left_by_sketch());
    for options in ["seed=1", "scores=memory"] {
        rig.say_and_wait(&format!("!mode=leaderboard {options}\n"), 2100);
        assert!(
            rig.win()
                .1
                .contains(" Guesses, -, -, -, -, -, -, -, -, -\n")
        );
    }
    assert_eq!(rig.eeprom, left_by_sketch());
}

#[test]
fn erasing_empties_the_table() {
    let mut rig = Rig::boot(left_by_sketch());
    rig.say("!mode=leaderboard scores=erase\n");
    assert_eq!(history_of(rig.eeprom), "-, -, -, -, -, -, -, -, -");
}

/// Each game is a session of its own, which also wears the count of sessions.
#[test]
fn the_busiest_cell_lasts_twenty_times_as_long_as_the_sketchs() {
    let mut rig = Rig::blank();
    let mut writes = [0; EEPROM_SIZE];
    for _ in 0..1000 {
        rig.say_and_wait("!mode=leaderboard\n", 2000);
        let before = rig.written.len();
        rig.win();
        assert!(rig.written.len() > before + 1);
    }
    for &cell in &rig.written {
        writes[cell] += 1;
    }
    let busiest = writes.into_iter().max().unwrap();
    println!("the busiest cell took {busiest} writes in 1,000 games");
    assert!(busiest <= 1000 / 20);
}
