use rand_core::{Rng, SeedableRng};

use super::*;
use crate::chacha::ChaCha8;
use crate::eeprom::fake::Cells;

fn win(cells: &mut Cells, score: u16) -> Table {
    let mut table = load(cells);
    table.add(score);
    save(cells, &table).unwrap();
    table
}

fn left_by_sketch(scores: [u8; 10]) -> Cells {
    let mut cells = Cells::filled(0xff);
    cells.bytes[..10].copy_from_slice(&scores);
    cells
}

fn random_cells(seed: u64) -> Cells {
    let mut cells = Cells::filled(0);
    ChaCha8::seed_from_u64(seed).fill_bytes(&mut cells.bytes);
    cells
}

/// Cuts the power at each write of a win, with each value that the cell could be left with.
fn assert_survives_every_cut(mut cells: Cells) {
    let old = load(&mut cells);
    cells.writes.clear();
    let mut whole = cells.clone();
    let new = win(&mut whole, 300);
    assert_ne!(old, new);
    for (done, &(address, value)) in whole.writes.iter().enumerate() {
        for garbage in 0..=255 {
            cells.bytes[usize::from(address)] = garbage;
            let complete = done + 1 == whole.writes.len() && garbage == value;
            assert_eq!(load(&mut cells), if complete { new } else { old });
        }
        cells.bytes[usize::from(address)] = !value;
        let mut recovered = cells.clone();
        assert_eq!(win(&mut recovered, 4), load(&mut recovered));
        cells.bytes[usize::from(address)] = value;
    }
}

#[test]
fn a_cut_in_the_first_win_leaves_the_old_table_or_the_new() {
    assert_survives_every_cut(Cells::filled(0xff));
    assert_survives_every_cut(Cells::filled(0x00));
    assert_survives_every_cut(random_cells(1));
}

#[test]
fn a_cut_in_the_take_over_keeps_the_sketchs_scores() {
    assert_survives_every_cut(left_by_sketch([7, 3, 9, 5, 12, 6, 4, 8, 10, 11]));
}

#[test]
fn a_cut_is_survived_where_the_ring_and_the_serial_number_wrap() {
    let mut cells = Cells::filled(0xff);
    for wins in 1..=256 {
        win(&mut cells, 1000 - wins);
        if [1, 21, 256].contains(&wins) {
            assert_survives_every_cut(cells.clone());
        }
    }
}

#[test]
fn every_win_is_read_back_and_a_thousand_write_no_cell_more_than_48_times() {
    let mut cells = Cells::filled(0xff);
    let mut random = ChaCha8::seed_from_u64(2);
    for _ in 0..1000 {
        let table = win(&mut cells, random.next_u32() as u16 | 1);
        assert_eq!(load(&mut cells), table);
    }
    assert_eq!(cells.most_writes_to_a_cell(), 48);
    assert!(cells.writes.iter().all(|(cell, _)| RECORDS.contains(cell)));
}

#[test]
fn blank_and_zeroed_eeproms_hold_no_scores() {
    assert_eq!(load(&mut Cells::filled(0xff)), Table::default());
    assert_eq!(load(&mut Cells::filled(0x00)), Table::default());
}

#[test]
fn the_sketchs_scores_keep_their_order_less_its_empty_places() {
    let table = load(&mut left_by_sketch([
        7, 0, 254, 255, 3, 255, 255, 255, 255, 255,
    ]));
    assert_eq!(table.recent.as_slice(), [7, 254, 3]);
    assert_eq!(table.best.as_slice(), [3, 7, 254]);
}

#[test]
fn erased_scores_do_not_come_back_from_the_sketchs_cells() {
    let mut cells = left_by_sketch([5; 10]);
    save(&mut cells, &Table::default()).unwrap();
    assert_eq!(load(&mut cells), Table::default());
}

#[test]
fn a_worn_slot_is_passed_over() {
    let mut cells = Cells::filled(0xff);
    cells.worn = address(1)..address(3);
    for score in 1..50 {
        assert_eq!(win(&mut cells, score), load(&mut cells));
    }
}

#[test]
fn the_last_good_record_is_kept_when_all_other_slots_are_worn() {
    let mut cells = Cells::filled(0xff);
    let table = win(&mut cells, 5);
    cells.worn = address(1)..RECORDS.end;
    assert_eq!(save(&mut cells, &Table::default()), Err(WornOut));
    assert_eq!(load(&mut cells), table);
}

/// The fixture was made from the manual's layout, with zlib's CRC. Never change it:
/// boards hold such contents. Its serial numbers are 254, 255 and 0, in slots 19, 20 and 0.
#[test]
fn format_version_1_opens() {
    let mut cells = Cells::filled(0);
    cells.bytes = *include_bytes!("../../fixtures/eeprom-v1.bin");
    let table = load(&mut cells);
    assert_eq!(table.best.as_slice(), [2, 7, 8, 9, 300]);
    assert_eq!(table.recent.as_slice(), [2, 300, 9, 8, 7]);
}

#[test]
fn a_record_of_another_version_is_not_misread() {
    let mut table = Table::default();
    table.add(5);
    let mut record = encode(&table, 0);
    record[0] = VERSION + 1;
    let checksum = checksum(&record);
    record[CHECKSUM..].copy_from_slice(&checksum);
    let mut cells = Cells::filled(0xff);
    cells.bytes[address(0).into()..][..SIZE].copy_from_slice(&record);
    assert_eq!(load(&mut cells), Table::default());
}
