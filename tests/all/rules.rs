//! Seeded properties of the rules, for any bytes and any bounds.

use std::io::Write;
use std::process::Stdio;

use guess_cli::game::{
    Bounds, EndReason, Event, Hint, Host, Number, Out, Outcome, Pin, Scanner, Secrets, Session,
    Settings, Table, Wording, write_printable,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand_chacha::ChaCha8Rng;

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Out for Bytes {
    fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }
}

struct Game {
    secrets: Secrets<'static, ChaCha8Rng>,
    table: Table,
    wording: Wording,
    text: Bytes,
    hint: Option<Hint>,
    won: bool,
}

impl Host for Game {
    fn secret(&mut self, bounds: Bounds) -> i64 {
        self.secrets.next(bounds)
    }

    fn record(&mut self, _: Bounds, outcome: Outcome) -> Table {
        if let Outcome::Won { score } = outcome {
            self.table.add(score);
            self.won = true;
        }
        self.table
    }

    fn emit(&mut self, event: Event<'_>) {
        if let Event::Missed { hint, .. } = event {
            self.hint = hint;
        }
        self.wording.write(&event, &mut self.text);
    }
}

impl Game {
    fn start(options: &str, seed: u64) -> (Self, Session) {
        let mut settings = Settings::default();
        for pair in options.split(' ') {
            settings.set_pair(pair.as_bytes()).unwrap();
        }
        let options = settings.validate().unwrap();
        let mut game = Self {
            secrets: Secrets::new(Pin::Seed(seed)),
            table: Table::default(),
            wording: Wording::new(&options),
            text: Bytes::default(),
            hint: None,
            won: false,
        };
        let session = Session::start(&options, &mut game);
        (game, session)
    }

    fn feed(&mut self, session: &mut Session, input: &[u8]) {
        let mut scanner = Scanner::default();
        for &byte in input.iter().chain(b"\n") {
            if let Some(answer) = scanner.push(byte).unwrap() {
                session.answer(answer, self);
            }
        }
    }

    fn whole(options: &str, input: &[u8]) -> String {
        let (mut game, mut session) = Self::start(options, 1);
        game.feed(&mut session, input);
        session.stop(EndReason::EndOfInput, &mut game);
        String::from_utf8(game.text.0).expect("output is UTF-8")
    }
}

fn options() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec![
        "max=9",
        "max=9 layout=handout",
        "mode=range echo=true",
        "mode=classic max=9",
        "mode=leaderboard max=3 rank=best",
    ])
}

/// Mostly answers that move a game on, with any bytes between.
fn input() -> impl Strategy<Value = Vec<u8>> {
    let word = prop_oneof![
        4 => "(-1|[0-9]|y|n|[-+]?[0-9]{1,45})[ \r\n]".prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 0..50),
    ];
    prop::collection::vec(word, 0..40).prop_map(|words| words.concat())
}

fn seeded(cases: u32) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(713_483),
        cases,
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_give_whole_printable_lines_and_no_flood(options in options(), input in input()) {
        let text = Game::whole(options, &input);
        prop_assert!(text.ends_with('\n'));
        prop_assert!(!text.chars().any(|c| c.is_control() && !"\n\t".contains(c)));
        prop_assert!(text.len() <= 300 * (input.len() + 1));
    }

    #[test]
    fn bisection_wins_in_any_bounds_with_one_chance_to_spare(a: i64, span: u64, shift in 0..64, seed: u64) {
        let (min, max) = (a, a.saturating_add_unsigned(span >> shift));
        let size = i128::from(max) - i128::from(min) + 1;
        let chances = (1..).find(|&bits| 1_i128 << bits >= size).unwrap();
        prop_assert_eq!(Bounds::new(min, max).unwrap().chances(), chances);
        let options = format!("mode=range min={min} max={max} chances={}", chances + 1);
        let (mut game, mut session) = Game::start(&options, seed);
        let (mut low, mut high) = (i128::from(min), i128::from(max));
        while session.ended().is_none() {
            let guess = (low + high) >> 1;
            game.feed(&mut session, guess.to_string().as_bytes());
            if game.hint == Some(Hint::Higher) { low = guess + 1 } else { high = guess - 1 }
        }
        prop_assert!(game.won);
    }

    #[test]
    fn numbers_are_read_as_the_standard_library_reads_them(text in "[-+]?0{0,3}[0-9]{1,25}") {
        let number = Number::parse(text.as_bytes()).unwrap();
        let value: i128 = text.parse().unwrap();
        prop_assert_eq!(number.to_i64(), value.try_into().ok());
        prop_assert_eq!(number.to_u64(), value.try_into().ok());
        prop_assert_eq!(number.compare(-5), value.cmp(&-5));
    }

    #[test]
    fn exactly_the_printable_characters_are_shown(bytes in prop::collection::vec(0x70..=0xff_u8, 0..60)) {
        let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("\\x{byte:02x}")).collect::<String>();
        let mut expected = String::new();
        for chunk in bytes.utf8_chunks() {
            for c in chunk.valid().chars() {
                expected += &if c.is_control() { hex(c.to_string().as_bytes()) } else { c.to_string() };
            }
            expected += &hex(chunk.invalid());
        }
        let mut shown = Bytes::default();
        write_printable(&bytes, &mut shown);
        prop_assert_eq!(shown.0, expected.as_bytes());
    }

    #[test]
    fn tables_saved_in_batches_equal_one_kept_whole(scores in prop::collection::vec(1..30_u16, 0..40), cut in 0..40_usize) {
        let table = |scores: &[u16]| {
            let mut table = Table::default();
            scores.iter().for_each(|&score| table.add(score));
            table
        };
        let (first, second) = scores.split_at(cut.min(scores.len()));
        let mut merged = table(first);
        merged.append(&table(second));
        let mut best = scores.clone();
        best.sort_unstable();
        prop_assert_eq!(merged.best, best.into_iter().collect());
        prop_assert_eq!(merged.recent, scores.into_iter().rev().collect());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_way_input_is_split_into_reads_does_not_matter(
        options in options(),
        input in input(),
        piece in 1..30_usize,
        utf16: bool,
    ) {
        // A leading space keeps random bytes from forming a byte order mark.
        let mut input = [b" ", input.as_slice()].concat();
        let mut sent = input.clone();
        if utf16 {
            let text = String::from_utf8_lossy(&input).into_owned();
            sent = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            input = text.into_bytes();
        }
        let flags = format!("--seed 1 --{}", options.replace(' ', " --").replace("=true", ""));
        let scratch = crate::common::Scratch::new();
        let mut command = scratch.process(&flags);
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut pipe = game.stdin.take().unwrap();
        for piece in sent.chunks(piece) {
            // The game may be over before the input is.
            let _ = pipe.write_all(piece);
            std::thread::sleep(std::time::Duration::from_micros(100));
        }
        drop(pipe);
        let output = game.wait_with_output().unwrap();
        prop_assert_eq!(String::from_utf8(output.stdout).unwrap(), Game::whole(options, &input));
    }
}
