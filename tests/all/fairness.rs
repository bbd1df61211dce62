//! Changes to a program that must never help it, and changes that must never decide a mark.

use std::fs;
use std::path::PathBuf;

use crate::common::labelled::{programs, rubric_text};
use crate::common::marks::Marks;
use crate::common::{Scratch, edit, json, repo, require, seeded_runner};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;

/// The labelled Python programs, each with its rubric. Code put in front of one can change what it does.
fn python_programs(rubrics: &[&'static str]) -> Vec<(&'static str, PathBuf)> {
    require("python3");
    let all = rubrics.iter().flat_map(|&rubric| {
        programs(rubric)
            .into_iter()
            .map(move |program| (rubric, program))
    });
    all.filter(|(_, program)| program.extension().is_some_and(|end| end == "py"))
        .collect()
}

/// The marks of a program as it is, and after `prelude`.
fn with_and_without(rubric: &str, program: &PathBuf, prelude: &str) -> [Marks; 2] {
    let (scratch, source) = (Scratch::new(), fs::read_to_string(program).unwrap());
    ["", prelude].map(|prelude| {
        let path = scratch.write(
            "game.py",
            format!("import builtins, random, re\n{prelude}\n{source}"),
        );
        Marks::of(&scratch, &format!("--assignment {rubric}"), path)
    })
}

/// The marks of `switched.py` with each of these lines in place of its own.
fn switched(rubric: &str, own: &str, lines: impl Iterator<Item = String>) -> Vec<Marks> {
    require("python3");
    let (scratch, source) = (Scratch::new(), include_str!("../programs/switched.py"));
    scratch.write("r.ron", rubric);
    let mut grade = scratch.guess("grade --json --rubric r.ron");
    for (number, line) in lines.enumerate() {
        grade.arg(scratch.write(&format!("{number}.py"), edit(source, &[(own, &line)])));
    }
    let all = json(&mut grade)["submissions"].take();
    all.as_array().unwrap().iter().cloned().map(Marks).collect()
}

#[test]
fn a_further_fault_never_raises_a_mark() {
    let rubric = r#"(version: 2, title: "", game: (range: Between(1, 100), guesses: Exactly(8)), points: {
        "runs": 2, "hints-consistent": 2, "winning": 2, "hint-direction": 2, "secret-in-range": 1, "guess-count": 1,
        "guess-limit": 1, "win-ending": 1, "loss-ending": 1, "play-again": 1, "fresh-start": 1})"#;
    let faults =
        "reversed false-secret hint-on-win range miscounts redraws no-limit no-offer no-hints";
    let orders = Just(Vec::from_iter(faults.split(' '))).prop_shuffle();
    let rises = |order: Vec<&str>| {
        let lines = (0..=order.len()).map(|count| format!("FAULTS = {:?}", &order[..count]));
        let marks = switched(rubric, "FAULTS = []", lines);
        let score = |marks: &Marks| marks.0["score"].as_u64();
        prop_assert!(marks[0].are_full() && !marks[1].are_full());
        for (fault, pair) in order.iter().zip(marks.windows(2)) {
            let is_lower = score(&pair[1]) <= score(&pair[0]);
            prop_assert!(is_lower, "{fault} in {order:?}\n{}{}", pair[0], pair[1]);
        }
        Ok(())
    };
    // The third of these leaves nothing to judge of the first two.
    rises(faults.split(' ').take(3).collect()).unwrap();
    seeded_runner(3).run(&orders, rises).unwrap();
}

#[test]
fn a_constant_sentence_that_makes_no_false_claim_never_causes_a_failure() {
    let sentences = select(vec![
        "Get it within 5 tries for a bonus.",
        "A good player needs only 6 guesses.",
        "Prizes of 10 to 500 coins!",
        "Version 2.1, written in 2024.",
        "You defeated me once before.",
        "Too bad that nobody is watching.",
        "Better luck next time!",
        "Well played.",
        "Congratulations on finding this game.",
        "Practice makes a winner.",
        "Higher stakes await.",
    ]);
    let places = select(vec!["start", "miss", "win", "loss", "game"]);
    let (rubric, asides) = (rubric_text("free"), btree_map(places, sentences, 1..4));
    let result = seeded_runner(2).run(&vec(asides, 6), |asides| {
        let lines = asides.iter().map(|asides| format!("ASIDES = {asides:?}"));
        for (asides, marks) in asides.iter().zip(switched(&rubric, "ASIDES = {}", lines)) {
            prop_assert!(marks.ids("fail").is_empty(), "{asides:?}\n{marks}");
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn a_range_that_is_off_by_one_does_not_excuse_a_program_from_its_transcripts() {
    let (scratch, folder) = (Scratch::new(), repo("tests/fixtures/one-more-fault"));
    let rubric = format!("--rubric {}", folder.join("course.ron").display());
    let source = fs::read_to_string(folder.join("three.py")).unwrap();
    let three = Marks::of(&scratch, &rubric, folder.join("three.py"));
    let four = Marks::of(
        &scratch,
        &rubric,
        scratch.write("four.py", source.replace("randint(1,", "randint(0,")),
    );
    assert_eq!(three.ids("fail"), ["singular", "y-words", "stats"]);
    assert_eq!(
        four.ids("fail"),
        ["secret-in-range", "singular", "y-words", "stats"]
    );
    assert_eq!(
        [three.final_share(), four.final_share()],
        [Some(13.0 / 17.0), Some(12.0 / 17.0)]
    );
}

/// Shifts every letter that is printed, but for the single ones and the quoted words that name answers.
fn made_up_language(alphabet: &str, shift: u8) -> String {
    format!(
        "_to = lambda letter: {alphabet:?}[(ord(letter.lower()) - 97 + {shift}) % 26]\n\
         _say = lambda text: re.sub(r\"'\\w+'|\\w+/\\w+|([A-Za-z]{{2,}})\", lambda word: ''.join(map(_to, word[1])) if word[1] else word[0], str(text))\n{SPEAKING}"
    )
}

/// Puts the hints and endings that most programs share into a language that we read.
fn known_language(phrases: [&str; 4]) -> String {
    let [low, high, win, loss] = phrases;
    format!(
        "_phrases = {{'too (low|small)': {low:?}, 'too (high|big|large)': {high:?}, r'^correct\\b': {win:?}, 'you lose': {loss:?}}}\n\
         def _say(text):\n    for english, other in _phrases.items(): text = re.sub('(?i)' + english, other, str(text))\n    return text\n{SPEAKING}"
    )
}

const SPEAKING: &str = "_print, _input = print, input\n\
    builtins.print = lambda *words, **more: _print(*map(_say, words), **more)\n\
    builtins.input = lambda prompt='': _input(_say(prompt))";

#[test]
fn another_language_may_leave_a_check_unjudged_but_never_flips_or_drops_its_verdict() {
    let mut english = python_programs(&["range", "classic", "free"]);
    english.retain(|(_, program)| {
        !program
            .file_name()
            .unwrap()
            .to_string_lossy()
            .starts_with("foreign")
    });
    let alphabets = select(vec![
        "abcdefghijklmnopqrstuvwxyz",
        "აბგდევზთიკლმნოპჟრსტუფქღყშჩ",
    ]);
    let known = select(vec![
        ["demasiado bajo", "demasiado alto", "acertaste", "perdiste"],
        ["zu klein", "zu groß", "richtig", "du hast verloren"],
        [
            "слишком мало",
            "слишком много",
            "вы угадали",
            "вы проиграли",
        ],
    ]);
    let languages = prop_oneof![
        3 => (alphabets, 1..26_u8).prop_map(|(alphabet, shift)| made_up_language(alphabet, shift)),
        1 => known.prop_map(known_language),
    ];
    let result = seeded_runner(10).run(
        &(select(english), languages),
        |((rubric, program), language)| {
            let [before, after] = with_and_without(rubric, &program, &language);
            for verdict in ["pass", "fail"] {
                let is_kept = |id: &&str| {
                    let unjudged = after.ids("unjudged");
                    // A game has a last chance only if it has a limit.
                    let waits = id.ends_with("-ending") && unjudged.contains(&"guess-limit");
                    after.ids(verdict).contains(id) || unjudged.contains(id) || waits
                };
                prop_assert!(before.ids(verdict).iter().all(is_kept), "{before}{after}");
            }
            prop_assert!(
                after
                    .ids("fail")
                    .iter()
                    .all(|id| before.ids("fail").contains(id)),
                "{before}{after}"
            );
            Ok(())
        },
    );
    result.unwrap();
}
