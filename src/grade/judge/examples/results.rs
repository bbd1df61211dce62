//! Whether a reply has a test case's results: each figure, in its place, and any drawing.
//! Throughout, `all` are the turns that follow the same question, in every case.

use itertools::Itertools;

use super::difference::Flaw;
use super::figures::{Line, Printed, may_be_a_word};
use super::lists::{in_list, in_number};
use super::message::{self, marks};
use super::pair::Pair;
use super::sample::Wanted;
use crate::grade::read::figures::numerals;
use crate::grade::rubric::{Compare, Words};

/// A greater number is seldom written as a word.
const MOST_SPELLED: u8 = 12;

/// A table of workings has no more figures than this for each of the example's.
const MOST_TO_ONE: usize = 25;

/// `difference` is what the reply lacks when it is taken alone, which the other cases may put in doubt.
pub fn flaw(
    pair: &Pair<'_>,
    all: &[&Pair<'_>],
    difference: Option<String>,
    words: &Words,
) -> Option<Flaw> {
    let lacking = || Some(Flaw::Sure(difference.or_else(|| unspelled(pair, all))?));
    in_list(pair, all)
        .or_else(|| in_words(pair, all))
        .or_else(|| in_sign(pair, all))
        .or_else(lacking)
        .or_else(|| in_labels(pair, words))
        .or_else(|| in_number(pair, all))
        .or_else(|| in_drawing(pair, all))
        .or_else(|| in_place(pair, all))
        .or_else(|| in_a_flood(pair))
}

fn lack_in_digits(pair: &Pair<'_>) -> Option<String> {
    Printed::results(&pair.printed).difference(&pair.wanted.lines)
}

/// A small figure may be in a form that we do not know, such as "Quadrant II", if the words follow it from case to case.
fn in_words(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Option<Flaw> {
    let is_only_words = |pair: &Pair<'_>| {
        let is_small = |figure: &str| {
            figure
                .parse()
                .is_ok_and(|figure: u8| figure <= MOST_SPELLED)
        };
        let message = pair.message.as_deref().unwrap_or_default();
        pair.wanted.due().exactly_one().is_ok_and(is_small)
            && !message.is_empty()
            && numerals(message).is_empty()
    };
    let (same, others): (Vec<&Pair<'_>>, Vec<_>) = all
        .iter()
        .partition(|other| other.wanted.due().eq(pair.wanted.due()));
    let follows = same.iter().all(|other| is_only_words(other))
        && others.iter().any(|other| is_only_words(other))
        && !others
            .iter()
            .any(|other| other.said().is_worded_like(pair.said()));
    let lack =
        || Printed::new(&pair.printed, Compare::Results, true).difference(&pair.wanted.lines);
    Some(Flaw::Doubtful(format!(
        "{}, unless its words say that",
        follows.then(lack)??
    )))
}

/// "A loss of 5" may stand for -5, and -5 for "5 early", where the words change with the sign.
fn in_sign(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Option<Flaw> {
    let lack = lack_in_digits(pair)?;
    let has_all = |text: &str, as_due: fn(&str) -> &str| {
        let mut own = Printed::results(text);
        pair.wanted.due().all(|figure| own.claim(as_due(figure)))
    };
    let is_only_the_sign = !has_all(&pair.printed, |figure| figure)
        && has_all(&pair.printed.replace('-', " "), |figure| {
            figure.trim_start_matches('-')
        });

    let has_a_sign = |pair: &Pair<'_>| pair.wanted.due().any(|figure| figure.starts_with('-'));
    let brackets = |pair: &Pair<'_>| pair.printed.matches('(').count();
    let is_put_alike = |other: &&Pair<'_>| {
        !has_a_sign(other)
            && other.said().is_worded_like(pair.said())
            && brackets(other) == brackets(pair)
    };
    let is_the_opposite = |other: &&Pair<'_>| {
        other.wanted.due().count() == pair.wanted.due().count()
            && !message::is_alike(other.wanted, pair.wanted)
    };
    let has_words = match has_a_sign(pair) {
        true => !all.iter().any(is_put_alike),
        false => !all.iter().any(|other| has_a_sign(other)) && all.iter().any(is_the_opposite),
    };
    (is_only_the_sign && has_words)
        .then(|| Flaw::Doubtful(format!("{lack}, unless its words or its sign say that")))
}

/// In the words that it has for any other figure, or for the digits, a program has not spelled a 0 or a 1.
fn unspelled(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Option<String> {
    let has_digits = |other: &Pair<'_>| {
        other.wanted.due().next().is_some()
            && (!other.wanted.due().any(may_be_a_word) || lack_in_digits(other).is_none())
    };
    let own = lack_in_digits(pair)?;
    let is_alike = |other: &&Pair<'_>| {
        message::is_alike(other.wanted, pair.wanted)
            && other.said().is_worded_like(pair.said())
            && has_digits(other)
    };
    all.iter().any(is_alike).then_some(own)
}

/// Two results that each stand under the other's words, as in "Area: 24" and "Perimeter: 27" for 27 and 24.
fn in_labels(pair: &Pair<'_>, words: &Words) -> Option<Flaw> {
    let shows = |own: &str, line: &Line| {
        let mut own = Printed::results(own);
        line.due().all(|(_, figure)| own.claim(figure))
    };
    // "Min" names the minimum.
    let is_short_for =
        |short: &String, long: &String| short == long || short.len() > 2 && long.starts_with(short);
    let names = |own: &str, line: &Line, other: &Line| {
        let labels = &marks(&line.text, words) - &marks(&other.text, words);
        let mut pairs = marks(own, words).into_iter().cartesian_product(&labels);
        pairs.any(|(own, label)| is_short_for(&own, label) || is_short_for(label, &own))
    };
    let has_figures_of = |line: &Line, other: &Line| {
        pair.printed.lines().any(|own| {
            shows(own, other)
                && !shows(own, line)
                && names(own, line, other)
                && !names(own, other, line)
        })
    };
    // A table's rows have the same words, and so no labels to swap.
    let results = pair
        .wanted
        .lines
        .iter()
        .filter(|line| line.has_a_due_figure());
    let [one, other] = Vec::from_iter(results.unique_by(|line| &line.kind))
        .into_iter()
        .array_combinations()
        .find(|[one, other]| has_figures_of(one, other) && has_figures_of(other, one))?;
    Some(Flaw::Sure(format!(
        "it swaps the figures of {:?} and {:?}",
        one.text, other.text
    )))
}

/// Lines with no letter or digit, where those are all that the examples vary. Any sign may be the ink.
fn in_drawing(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Option<Flaw> {
    let drawing = |text: &str| {
        let lines = text.lines().map(str::trim_end);
        let drawn = lines.filter(|line| !line.is_empty() && !line.contains(char::is_alphanumeric));
        Vec::from_iter(drawn.map(|line| line.replace(|ink| ink != ' ', "*")))
    };
    let turns = || all.iter().map(|other| other.wanted);
    let is_the_result = !turns().map(|turn| drawing(&turn.text)).all_equal()
        && turns().flat_map(Wanted::due).next().is_none()
        && turns()
            .map(|turn| turn.words_beside_the_answer(&turn.text))
            .all_equal();
    match drawing(&pair.printed) {
        own if !is_the_result || own == drawing(&pair.wanted.text) => None,
        _ if pair.printed.trim().is_empty() => Some(Flaw::Sure("it draws nothing".into())),
        _ => Some(Flaw::Doubtful("its drawing is not the example's".into())),
    }
}

fn in_place(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Option<Flaw> {
    let figure = pair
        .places
        .misplaced(&Vec::from_iter(all.iter().map(|other| &other.places)))?;
    Some(Flaw::Doubtful(format!(
        "it does not show {figure} where it gives that result in other cases"
    )))
}

/// Among so many figures, the right ones may be there by luck.
fn in_a_flood(pair: &Pair<'_>) -> Option<Flaw> {
    let [wanted, own] = [&pair.wanted.text, &pair.printed].map(|text| numerals(text).len());
    (pair.wanted.due().next().is_some() && own > MOST_TO_ONE * (wanted + 1))
        .then(|| Flaw::Doubtful(format!("it prints {own} figures, and the example {wanted}")))
}
