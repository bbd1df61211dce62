//! What a reply with the right figures and message can still get wrong: their labels, order and number, a drawing, or letter case.

use itertools::Itertools;

use super::figures::{Line, agree};
use super::message::marks;
use super::sample::Wanted;
use crate::grade::read::{self, figures::numerals};
use crate::grade::rubric::{Compare, Words};

pub enum Flaw {
    Sure(String),
    /// A handout may allow it.
    Doubtful(String),
}

/// `others` are the examples' turns that follow the same question, this one too.
pub fn flaw(wanted: &Wanted, others: &[&Wanted], text: &str, words: &Words) -> Option<Flaw> {
    in_labels(wanted, text, words)
        .or_else(|| in_number(wanted, others, text))
        .or_else(|| in_drawing(wanted, others, text))
        .or_else(|| in_letter_case(wanted, others, text))
}

/// Whether the wanted figures come in another order, where neither side has words to tell them apart.
pub fn is_reordered(wanted: &Wanted, text: &str, compare: Compare) -> bool {
    // One label may stand before a whole list.
    let is_bare = |line: &str| {
        let is_a_list = numerals(line).len() > 1;
        !line
            .trim_start_matches(|sign: char| is_a_list && !sign.is_ascii_digit())
            .contains(char::is_alphabetic)
    };
    let mut own = Vec::from_iter(text.lines().filter(|line| is_bare(line)).flat_map(numerals));
    let lines = wanted.lines.iter().filter(|line| is_bare(&line.text));
    let mut figures = lines.flat_map(|line| &line.figures).flatten();
    let mut later = own.iter();
    let is_in_order = (figures.clone()).all(|figure| later.any(|own| agree(figure, own, compare)));
    compare == Compare::Results
        && !is_in_order
        && figures.all(|figure| {
            let at = own.iter().position(|own| agree(figure, own, compare));
            at.map(|at| own.remove(at)).is_some()
        })
}

/// Two results that each stand under the other's words, as in "Area: 24" and "Perimeter: 27" for 27 and 24.
fn in_labels(wanted: &Wanted, text: &str, words: &Words) -> Option<Flaw> {
    let shows = |own: &str, line: &Line| {
        let mut due = line.figures.iter().zip(&line.is_due);
        due.all(|(figure, is_due)| match figure {
            Some(figure) if *is_due => {
                (numerals(own).iter()).any(|own| agree(figure, own, Compare::Results))
            }
            _ => true,
        })
    };
    let has_figures_of = |line: &Line, other: &Line| {
        let [label, others] = [line, other].map(|line| marks(&line.text, words));
        text.lines()
            .filter(|own| shows(own, other) && !shows(own, line))
            .any(|own| {
                let own = marks(own, words);
                !own.is_disjoint(&(&label - &others)) && own.is_disjoint(&(&others - &label))
            })
    };
    // A table's rows have the same words, and so no labels to swap.
    let results = wanted.lines.iter().filter(|line| line.has_a_due_figure());
    let [one, other] = Vec::from_iter(results.unique_by(|line| &line.shape))
        .into_iter()
        .array_combinations()
        .find(|[one, other]| has_figures_of(one, other) && has_figures_of(other, one))?;
    Some(Flaw::Sure(format!(
        "it swaps the figures of {:?} and {:?}",
        one.text, other.text
    )))
}

/// A line that the examples repeat more or less often, such as a step of a countdown, comes another number of times.
fn in_number(wanted: &Wanted, others: &[&Wanted], text: &str) -> Option<Flaw> {
    let own = Line::all(text);
    wanted
        .lines
        .iter()
        .unique_by(|line| &line.shape)
        .find_map(|line| {
            let count = |lines: &[Line]| {
                let is_counted =
                    |other: &&Line| other.shape == line.shape && other.text != wanted.answer.trim();
                lines.iter().filter(is_counted).count()
            };
            let counts = Vec::from_iter(others.iter().map(|other| count(&other.lines)));
            let (due, own) = (count(&wanted.lines), count(&own));
            let is_a_result = !counts.iter().all_equal() && counts.iter().any(|&count| count > 1);
            (is_a_result && own != 0 && own != due).then(|| {
                Flaw::Doubtful(format!(
                    "it prints {own} lines like {:?}, and the example {due}",
                    line.text
                ))
            })
        })
}

/// Lines with no letter or digit, where those are all that the examples vary. Any sign may be the ink.
fn in_drawing(wanted: &Wanted, others: &[&Wanted], text: &str) -> Option<Flaw> {
    let drawing = |text: &str| {
        let lines = text.lines().map(str::trim_end);
        let drawn = lines.filter(|line| !line.is_empty() && !line.contains(char::is_alphanumeric));
        Vec::from_iter(drawn.map(|line| line.replace(|ink| ink != ' ', "*")))
    };
    let is_the_result =
        has_no_other_result(others) && !others.iter().map(|other| drawing(&other.text)).all_equal();
    match drawing(text) {
        own if !is_the_result || own == drawing(&wanted.text) => None,
        _ if text.trim().is_empty() => Some(Flaw::Sure("it draws nothing".into())),
        _ => Some(Flaw::Doubtful("its drawing is not the example's".into())),
    }
}

/// The answer in other letter case, where that is all that the examples vary.
fn in_letter_case(wanted: &Wanted, others: &[&Wanted], text: &str) -> Option<Flaw> {
    let answer = wanted.answer.trim();
    let recased = regex::Regex::new(&format!(r"(?i)\b{}\b", regex::escape(answer))).ok()?;
    let mut spellings = recased.find_iter(&wanted.text).map(|found| found.as_str());
    let due = spellings.find(|&spelling| spelling != answer && !text.contains(spelling))?;
    (others.len() > 1 && has_no_other_result(others))
        .then(|| Flaw::Doubtful(format!("it does not show {due:?} in that letter case")))
}

/// Whether the turns have no figure that is due, and the same words but for a repeat of the answer.
fn has_no_other_result(turns: &[&Wanted]) -> bool {
    let words = |turn: &&Wanted| {
        let answer = read::tokens(&turn.answer);
        Vec::from_iter(
            read::tokens(&turn.text)
                .into_iter()
                .filter(|word| word.contains(char::is_alphabetic) && !answer.contains(word)),
        )
    };
    let mut lines = turns.iter().flat_map(|turn| &turn.lines);
    !lines.any(Line::has_a_due_figure) && turns.iter().map(words).all_equal()
}
