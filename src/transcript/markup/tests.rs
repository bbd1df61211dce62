use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::transcript::Then;

/// Bytes that are rich in text that looks like markup.
fn tricky() -> impl Strategy<Value = Vec<u8>> {
    let markup = [
        "[",
        "]",
        "[..]",
        "[EOF]",
        "\\",
        "#",
        "@",
        " ",
        "\t",
        "n",
        "\u{a0}",
        "é",
        "[/",
        "/]",
        "[key ",
        "[interrupt]",
        "[hidden ",
    ];
    let piece = prop_oneof![
        3 => prop::sample::select(markup.to_vec()).prop_map(|text| text.as_bytes().to_vec()),
        1 => any::<u8>().prop_filter("ends a line", |byte| !b"\n\x04".contains(byte))
            .prop_map(|byte| vec![byte]),
    ];
    prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

fn literal(bytes: &[u8]) -> Vec<Option<u8>> {
    bytes.iter().copied().map(Some).collect()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Config::default() })]

    #[test]
    fn any_line_survives_spelling_and_trimming(bytes in tricky()) {
        let spelled = whole_line(&bytes);
        prop_assert!(!spelled.starts_with(['#', '@']));
        let line = parse(spelled.trim_end(), 3).unwrap();
        prop_assert_eq!((line.pattern.bytes, line.ending), (literal(&bytes), Ending::Newline));
    }

    #[test]
    fn any_prompt_and_answer_survive_spelling(prompt in tricky(), typed in tricky()) {
        let input = Input::line(typed).unwrap();
        let spelled = end_of_turn(&open_line(&prompt), &Then::Type(input.clone()));
        let line = parse(&spelled[0], 3).unwrap();
        prop_assert_eq!((line.pattern.bytes, line.ending), (literal(&prompt), Ending::Typed(input)));
    }
}
