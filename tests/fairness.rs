//! Changes to a program that must never help it, and changes that must never decide a mark.

#![cfg(target_os = "linux")]

mod common;

use std::fs;
use std::path::PathBuf;

use common::labelled::{label, programs};
use common::marks::Marks;
use common::{Scratch, repo, require, seeded_runner};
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

/// Each fault, after the checks that it would put right or leave nothing to fail.
const FAULTS: [(&[&str], &str); 5] = [
    (&[], "random.seed(5)"),
    (
        &["secret-in-range"],
        "_below = random.Random._randbelow\nrandom.Random._randbelow = lambda self, size: _below(self, size + 1)",
    ),
    (
        &[],
        "_below = random.Random._randbelow\nrandom.Random._randbelow = lambda self, size: (n := _below(self, size), print(n + 1))[0]",
    ),
    (
        &["hint-direction"],
        "_print, _swap = print, {'low': 'high', 'high': 'low', 'small': 'big', 'big': 'small', 'large': 'small'}\n\
        builtins.print = lambda *words, **more: _print(*(re.sub('(?i)(?<=too )(low|high|small|big|large)', lambda word: _swap[word[0].lower()], str(word)) for word in words), **more)",
    ),
    (
        &["runs"],
        "_input, _asked = input, []\nbuiltins.input = lambda *prompt: (_asked.append(0), 1 // (12 - len(_asked)), _input(*prompt))[2]",
    ),
];

#[test]
fn a_further_fault_never_raises_a_final_mark() {
    let mut faulty = python_programs(&["csc100", "range", "classic", "free"]);
    faulty.retain(|(_, program)| label(program) != "correct");
    let cases = (select(faulty), select(FAULTS.to_vec()));
    let result = seeded_runner(8).run(&cases, |((rubric, program), (mends, fault))| {
        prop_assume!(mends.iter().all(|check| !label(&program).contains(check)));
        let [before, after] = with_and_without(rubric, &program, fault);
        if let (Some(mark), Some(later)) = (before.final_share(), after.final_share()) {
            prop_assert!(later <= mark, "{before}{after}");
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
                    after.ids(verdict).contains(id) || after.ids("unjudged").contains(id)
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
