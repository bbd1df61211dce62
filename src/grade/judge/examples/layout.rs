//! What a reply with the right figures and message can still get wrong: their labels, order and number, or a drawing.

use itertools::Itertools;

use super::figures::{Line, Printed, agree};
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
}

/// A list that has all the right figures, in another order. Lines of one word, such as "Fizz", are items too.
/// Figures that have words of their own may come in any order.
pub fn in_order(wanted: &Wanted, others: &[&Wanted], text: &str) -> Option<Flaw> {
    let is_a_word = |line: &&Line| {
        line.text.chars().all(char::is_alphabetic)
            && !others
                .iter()
                .map(|other| count(&other.lines, line))
                .all_equal()
    };
    let words = Vec::from_iter(
        wanted
            .lines
            .iter()
            .filter(is_a_word)
            .map(|line| line.text.to_lowercase()),
    );
    let items = |line: &str| {
        let items = read::words_and_numbers(&line.to_lowercase());
        let is_a_label =
            |item: &String| item.starts_with(char::is_alphabetic) && !words.contains(item);
        // One label may stand before a whole list.
        let start = items
            .iter()
            .take_while(|item| is_a_label(item) && numerals(line).len() > 1)
            .count();
        Some(items[start..].to_vec()).filter(|items| !items.iter().any(is_a_label))
    };
    let due = Vec::from_iter(
        wanted
            .lines
            .iter()
            .filter(|line| !line.figures.contains(&None))
            .filter_map(|line| items(&line.text))
            .flatten(),
    );
    let own = Vec::from_iter(text.lines().filter_map(items).flatten());
    let mut later = own.iter();
    let is_in_order = due
        .iter()
        .all(|item| later.any(|own| own == item || agree(item, own, Compare::Results)));
    let (due, own) = (due.join(" "), own.join(" "));
    let (figures, mut printed) = (numerals(&due), Printed::new(&own, Compare::Results, false));
    (!is_in_order && !figures.is_empty() && figures.iter().all(|figure| printed.claim(figure)))
        .then(|| {
            Flaw::Doubtful(
                "it shows the right figures, but not in the example's list or order".into(),
            )
        })
}

fn count(lines: &[Line], like: &Line) -> usize {
    lines.iter().filter(|line| line.shape == like.shape).count()
}

/// Two results that each stand under the other's words, as in "Area: 24" and "Perimeter: 27" for 27 and 24.
fn in_labels(wanted: &Wanted, text: &str, words: &Words) -> Option<Flaw> {
    let shows = |own: &str, line: &Line| {
        let mut printed = Printed::new(own, Compare::Results, false);
        line.due().all(|(_, figure)| printed.claim(figure))
    };
    // "Min" names the minimum.
    let names = |own: &str, line: &Line, other: &Line| {
        let labels = &marks(&line.text, words) - &marks(&other.text, words);
        let is_short_for = |short: &String, long: &String| {
            short == long || short.len() > 2 && long.starts_with(short)
        };
        let mut pairs = marks(own, words).into_iter().cartesian_product(&labels);
        pairs.any(|(own, label)| is_short_for(&own, label) || is_short_for(label, &own))
    };
    let has_figures_of = |line: &Line, other: &Line| {
        text.lines().any(|own| {
            shows(own, other)
                && !shows(own, line)
                && names(own, line, other)
                && !names(own, other, line)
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

/// A line that the examples repeat more or less often, such as a row of a table, comes another number of times.
/// In other words, any line with figures that is repeated may be that one.
fn in_number(wanted: &Wanted, others: &[&Wanted], text: &str) -> Option<Flaw> {
    let own = Line::all(text);
    let rows = own
        .iter()
        .filter(|line| !line.figures.is_empty())
        .map(|line| &line.shape)
        .counts();
    wanted
        .lines
        .iter()
        .unique_by(|line| &line.shape)
        .find_map(|line| {
            let counts = Vec::from_iter(others.iter().map(|other| count(&other.lines, line)));
            let due = count(&wanted.lines, line);
            // Either may start with a repeat of the answer.
            let echoes = |lines: &[Line]| {
                usize::from(lines.iter().any(|line| {
                    line.figures
                        .last()
                        .is_some_and(|last| last.as_deref() == Some(wanted.answer.trim()))
                }))
            };
            let is_right = |times: usize| {
                times == due
                    || times - echoes(&own).min(times) == due - echoes(&wanted.lines).min(due)
            };
            let times = match count(&own, line) {
                0 if line.figures.is_empty() || rows.values().any(|&times| is_right(times)) => None,
                0 => rows.values().copied().max().filter(|&times| times > 1),
                times => Some(times),
            }?;
            let is_a_result = !counts.iter().all_equal() && counts.iter().any(|&count| count > 1);
            (is_a_result && !is_right(times)).then(|| {
                Flaw::Doubtful(format!(
                    "it prints {times} lines like {:?}, and the example {due}",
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

/// Whether the turns have no figure that is due, and the same words but for a repeat of the answer.
fn has_no_other_result(turns: &[&Wanted]) -> bool {
    let words = |turn: &&Wanted| turn.words_beside_the_answer(&turn.text);
    let mut lines = turns.iter().flat_map(|turn| &turn.lines);
    !lines.any(Line::has_a_due_figure) && turns.iter().map(words).all_equal()
}
