use guess_cli::game::Bounds;

use super::*;
use crate::grade::hint::Hint;
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self, figures};
use crate::grade::rubric::{Rubric, Words};

#[test]
fn every_example_is_read_as_its_lexicon_says() {
    let faults = built_in().misread_examples(0);
    let faults: Vec<_> = faults.map(|fault| fault.to_string()).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn clauses_are_parted_in_any_script() {
    let text = "¡Sí! İyi 3rd try - it's -2.5...ok 1-9，第５回。⬆️";
    let expected = ["sí", "iyi # try", "it's #", "ok # - #", "第 # 回", "⬆"];
    assert_eq!(clauses(text), expected);
}

#[test]
fn a_range_is_told_from_other_pairs_of_numbers() {
    for (text, range) in [
        (
            "CSC100. Guess 1 of 7, between -5 and 1,000 (-1 to give up)",
            Some((-5, 1000)),
        ),
        ("Guess #3 (1-100): ", Some((1, 100))),
        ("in [1,100]", Some((1, 100))),
        ("от 1 до 20", Some((1, 20))),
        ("１から５０まで", Some((1, 50))),
        ("1'den 30'a kadar", Some((1, 30))),
        ("zwischen 0 und 1.000", Some((0, 1000))),
        ("It takes 5 to 7 tries", None),
        ("Intento 1 de 10", None),
    ] {
        let range = range.and_then(|(min, max)| Bounds::new(min, max));
        assert_eq!(figures::ranges(text), Vec::from_iter(range), "{text}");
    }
}

#[test]
fn a_count_of_misses_gains_the_winning_guess() {
    assert_eq!(
        figures::reported_count("Right, after 4 wrong guesses", &Words::default()),
        Some(5)
    );
}

#[test]
fn yes_and_no_are_spelled_as_the_question_spells_them() {
    for (text, answers) in [
        ("Again? [Y/n]", "Y n"),
        ("(y)es or (n)o", "y n"),
        ("Ещё? да или нет", "да нет"),
        ("Tekrar? (E/H)", "E H"),
        ("再来？（是／否）", "是 否"),
        ("Play again?\n1. No\n2. Yes\n> ", "2 1"),
        ("Ещё? 1 – да / 0 – нет»(1 – повторить, 0 – нет)", "1 0"),
        ("Ещё? (y - да, n - нет)", "y n"),
        ("Again? Yes: 1, No: 0", "1 0"),
        ("Oynamak için 1, çıkmak için 0", "1 0"),
        ("Type 'go' to start", "go n"),
        ("Si no aciertas, pierdes", ""),
        ("Guess from 1 to 9, or 0 to quit", ""),
    ] {
        let found = prompts::yes_and_no(text).map(|(yes, no)| format!("{yes} {no}"));
        assert_eq!(found.unwrap_or_default(), answers, "{text}");
    }
    assert_eq!(prompts::usual_answers("Vuoi giocare ancora?").0[0], "s");
    assert_eq!(prompts::usual_answers("Xyzzy?").0[0], "y");
}

#[test]
fn opening_questions_are_told_apart() {
    for (line, question) in [
        (
            "Which do you want to be the lowest? ",
            Some(Question::LowerBound),
        ),
        (
            "How high do you want to guess? ",
            Some(Question::UpperBound),
        ),
        ("Lower limit: ", Some(Question::LowerBound)),
        ("Wie heißt du? ", Some(Question::Name)),
        ("Nivel (fácil, difícil): ", Some(Question::Menu)),
        ("Сколько попыток? ", Some(Question::HowMany)),
        ("请输入最大值：", Some(Question::UpperBound)),
        ("Entrez un nombre entre 1 et 9 : ", None),
    ] {
        assert_eq!(prompts::question(line, line), question, "{line}");
    }
}

#[test]
fn menu_entries_refusals_and_warmth_are_known() {
    assert!(prompts::starts_a_game("Jugar") && !prompts::starts_a_game("How to play"));
    assert!(prompts::is_way_out("Выход") && !prompts::is_way_out("Easy"));
    assert!(prompts::is_refusal("Ungültige Eingabe"));
    let warmth = read::is_warm(&clauses("Tu chauffes !"), &Words::default());
    assert_eq!(warmth, Some(true));
}

fn rubric_with(lexicon: &str) -> anyhow::Result<Rubric> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("dutch.ron"), lexicon)?;
    let text = r#"Rubric(version: 2, title: "", points: {"runs": 1}, lexicons: ["dutch.ron"])"#;
    Rubric::parse(&folder.path().join("course.ron"), text)
}

#[test]
fn a_rubric_adds_a_language() {
    let rubric = rubric_with(r#"(version: 1, phrases: {higher: "te laag"})"#).unwrap();
    let read = |text, words| read::direction(&clauses(text), words);
    let untaught = Words::default();
    assert_eq!(read("Te laag!", &rubric.spec.words), Some(Hint::Higher));
    assert_eq!(read("Too high!", &rubric.spec.words), Some(Hint::Lower));
    assert_eq!(read("Te laag!", &untaught), None);
    assert_eq!(Vec::from_iter(rubric.files.keys()), ["dutch.ron"]);
}

#[test]
fn a_fault_in_a_lexicon_names_its_line() {
    for (fields, cause) in [
        (r#"phrases: {}, examples: {praise: ["Goed zo"]}"#, "example"),
        (r#"phrases: {praise: ".. goed"}"#, "before any gap"),
        (r#"phrases: {praise: "@praise"}"#, "@ itself"),
        (r#"phrases: {praise: "@prijs"}"#, "no list"),
        (r#"phrases: {prijs: "goed"}"#, "prijs"),
    ] {
        let error = rubric_with(&format!("(version: 1,\n{fields})"))
            .unwrap_err()
            .to_string();
        assert!(
            error.contains("dutch.ron:2:") && error.contains(cause),
            "{error}"
        );
    }
}
