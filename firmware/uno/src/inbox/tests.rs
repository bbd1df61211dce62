use rand_core::{Rng, SeedableRng};

use super::*;
use crate::chacha::ChaCha8;

fn push(inbox: &mut Inbox, text: &str) {
    text.bytes().for_each(|byte| inbox.push(byte));
}

fn wait(inbox: &mut Inbox, millis: u16) {
    (0..millis).for_each(|_| inbox.tick());
}

/// Takes up to `count` things out. A gap is shown as `#`.
fn take(inbox: &mut Inbox, count: usize) -> String {
    let shown = |received| match received {
        Received::Byte(byte) => char::from(byte),
        Received::Gap => '#',
    };
    core::iter::from_fn(|| inbox.pop())
        .take(count)
        .map(shown)
        .collect()
}

fn drain(inbox: &mut Inbox) -> String {
    take(inbox, usize::MAX)
}

#[test]
fn each_line_ending_comes_out_as_one_lf() {
    let mut inbox = Inbox::EMPTY;
    push(&mut inbox, "1\n2\r3\r\n\r\n4\n\n");
    wait(&mut inbox, 5000);
    assert_eq!(drain(&mut inbox), "1\n2\n3\n\n4\n\n");
}

#[test]
fn a_second_of_silence_ends_a_line_even_while_the_game_is_busy() {
    let mut inbox = Inbox::EMPTY;
    push(&mut inbox, "4");
    wait(&mut inbox, 999);
    push(&mut inbox, "2");
    wait(&mut inbox, 1000);
    push(&mut inbox, "7");
    wait(&mut inbox, 5000);
    assert_eq!(drain(&mut inbox), "42\n7\n");
}

#[test]
fn the_stated_size_is_kept_and_one_byte_more_is_a_gap() {
    let full = "123\n".repeat(32);
    let mut inbox = Inbox::EMPTY;
    push(&mut inbox, &full);
    assert_eq!(drain(&mut inbox), full);
    push(&mut inbox, &(full.clone() + "\n"));
    assert_eq!(drain(&mut inbox), full + "#");
}

#[test]
fn the_rest_of_a_line_with_a_gap_is_dropped() {
    let mut inbox = Inbox::EMPTY;
    push(&mut inbox, "1");
    inbox.lose();
    push(&mut inbox, "2");
    assert_eq!(drain(&mut inbox), "1#");
    push(&mut inbox, "3 4\r\n56\r\n");
    assert_eq!(drain(&mut inbox), "56\n");
}

#[test]
fn whatever_the_timing_lines_come_out_whole_and_every_loss_is_marked() {
    let mut random = ChaCha8::seed_from_u64(3);
    let (mut inbox, mut output) = (Inbox::EMPTY, String::new());
    for number in 10_000..30_000 {
        let ending = ["\n", "\r", "\r\n"][random.next_u32() as usize % 3];
        for byte in format!("{number}{ending}").bytes() {
            inbox.push(byte);
            if random.next_u32().is_multiple_of(60) {
                output += &take(&mut inbox, random.next_u32() as usize % 140);
            }
        }
    }
    output += &drain(&mut inbox);

    let stretches: Vec<_> = output.split('#').collect();
    assert!(stretches.len() > 100, "the test must overrun the queue");
    for stretch in stretches {
        // What follows the last LF is cut short, and the game discards it.
        let lines = stretch.rsplit_once('\n').unwrap_or_default().0.lines();
        let numbers: Vec<u32> = lines.map(|line| line.parse().unwrap()).collect();
        assert!(
            numbers
                .iter()
                .all(|number| (10_000..30_000).contains(number))
        );
        assert!(numbers.windows(2).all(|pair| pair[1] == pair[0] + 1));
    }
}
