//! Whether a list or a table has the example's items, in its order.
//! Throughout, `all` are the turns that follow the same question, in every case.

use itertools::Itertools;

use super::difference::Flaw;
use super::figures::{Line, Printed, agree};
use super::pair::Pair;
use crate::grade::read::{self, figures::numerals};
use crate::grade::rubric::Compare;
use crate::grade::turn::Turn;

/// The items of the example's lists, and of the program's.
type Lists = [Vec<String>; 2];

fn count(lines: &[Line], like: &Line) -> usize {
    lines.iter().filter(|line| line.shape == like.shape).count()
}

/// Items are figures with no words of their own, and lines of one word, such as "Fizz".
/// One label may stand before a whole list.
fn lists(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Lists {
    let is_an_item = |line: &&Line| {
        line.text.chars().all(char::is_alphabetic)
            && !all
                .iter()
                .map(|other| count(&other.wanted.lines, line))
                .all_equal()
    };
    let lines = &pair.wanted.lines;
    let words = Vec::from_iter(
        lines
            .iter()
            .filter(is_an_item)
            .map(|line| line.text.to_lowercase()),
    );
    let items = |line: &str| {
        let mut items = read::words_and_numbers(&line.to_lowercase());
        items
            .retain(|item| !item.starts_with(char::is_alphabetic) || !read::is_a_conjunction(item));
        let is_a_label =
            |item: &String| item.starts_with(char::is_alphabetic) && !words.contains(item);
        let is_a_list = items.iter().filter(|item| !is_a_label(item)).count() > 1;
        let labels = items
            .iter()
            .take_while(|item| is_a_label(item) && is_a_list)
            .count();
        Some(items.split_off(labels)).filter(|items| !items.iter().any(is_a_label))
    };
    let wanted = lines.iter().filter(|line| !line.figures.contains(&None));
    [
        wanted.filter_map(|line| items(&line.text)).concat(),
        pair.printed.lines().filter_map(items).concat(),
    ]
}

/// A list that has all the right figures, but in another order or with more at an end; or another list of the typed words.
pub fn in_list(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Option<Flaw> {
    let [due, own] = lists(pair, all);
    let has_all = || {
        let (due, own) = (due.join(" "), own.join(" "));
        let (figures, mut own) = (numerals(&due), Printed::results(&own));
        !figures.is_empty() && figures.iter().all(|figure| own.claim(figure))
    };
    let mut later = own.iter();
    let is_in_order = due
        .iter()
        .all(|item| later.any(|own| own == item || agree(item, own, Compare::Results)));
    if has_typed_words_astray(pair, &due) || !is_in_order && has_all() {
        return Some(Flaw::Doubtful("its list is not the example's".into()));
    }
    if !pair.wanted.lines.iter().any(|line| line.is_a_list) || !has_it_whole(&due, &own) {
        return None;
    }
    let cases = Vec::from_iter(all.iter().map(|&other| (other, lists(other, all))));
    if !has_more(pair, &own, &cases) || !has_all() {
        return None;
    }
    let what = format!(
        "its list has {} items, and the example's {}",
        own.len(),
        due.len()
    );
    // A line in other words may be another result.
    let kinds = |lines: &[Line]| {
        lines
            .iter()
            .filter(|line| !line.figures.is_empty())
            .unique_by(|line| &line.kind)
            .count()
    };
    let is_one_list = kinds(&Line::all(&pair.printed)) <= kinds(&pair.wanted.lines);
    let is_exact = |(_, [due, own]): &(_, Lists)| due.len() > 1 && due == own;
    Some(Flaw::of_form(
        what,
        is_one_list && cases.iter().any(is_exact),
    ))
}

/// A list of typed words may follow a repeat of them all.
fn has_typed_words_astray(pair: &Pair<'_>, due: &[String]) -> bool {
    let mut repeated = read::tokens(&pair.printed);
    repeated.retain(|word| pair.wanted.was_typed(word));
    due.iter().all(|item| pair.wanted.was_typed(item)) && !repeated.ends_with(due)
}

fn has_it_whole(due: &[String], own: &[String]) -> bool {
    (0..own.len()).any(|at| own[at..].starts_with(due))
}

/// Whether it has an item that is no other result, no number of a row and no repeat of the input.
fn has_more(pair: &Pair<'_>, own: &[String], cases: &[(&Pair<'_>, Lists)]) -> bool {
    // Only a long list shows whether the program numbers its items.
    let longest = cases.iter().max_by_key(|(_, [due, _])| due.len());
    let is_numbered =
        longest.is_some_and(|(_, [due, own])| own.len() > due.len() && !has_it_whole(due, own));
    // The other cases show whether it repeats the input.
    let mut others = cases.iter().filter(|(other, _)| other.rule != pair.rule);
    let repeats = others.clone().all(|(_, [due, own])| own.len() > due.len())
        || others.any(|(other, _)| {
            let times = |text: &str| text.matches(other.wanted.answer.trim()).count();
            other.wanted.answer != pair.wanted.answer
                && times(&other.printed) > times(&other.wanted.text)
        });
    let repeating = pair.reply.iter().filter(|_| repeats);
    let mut typed = repeating
        .flat_map(|reply| reply.first.path())
        .map(Turn::typed);
    let known = format!("{} {}", pair.wanted.text, typed.join(" "));
    let mut known = Printed::results(&known);
    !is_numbered && !own.iter().all(|item| known.claim(item))
}

/// A line that the examples repeat more or less often, such as a row of a table, comes another number of times.
pub fn in_number(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Option<Flaw> {
    let mut lines = pair.wanted.lines.iter().unique_by(|line| &line.shape);
    lines.find_map(|line| {
        let due = |pair: &Pair<'_>| count(&pair.wanted.lines, line);
        let longer = || all.iter().filter(|other| due(other) > 1);
        if longer().next().is_none() || all.iter().map(|other| due(other)).all_equal() {
            return None;
        }
        let times = miscount(pair, line)?;
        let is_exact = |other: &&Pair<'_>| count(&Line::all(&other.printed), line) == due(other);
        let what = format!(
            "it prints {times} lines like {:?}, and the example {}",
            line.text,
            due(pair)
        );
        Some(Flaw::of_form(what, longer().any(is_exact)))
    })
}

/// How often the program prints the line, if that is wrong. In other words, any line with figures that is repeated may be that one.
fn miscount(pair: &Pair<'_>, line: &Line) -> Option<usize> {
    let (wanted, own) = (&pair.wanted.lines, Line::all(&pair.printed));
    let rows = own
        .iter()
        .filter(|line| !line.figures.is_empty())
        .counts_by(|line| &line.shape);
    // Either may start with a repeat of the answer.
    let answer = Some(pair.wanted.answer.trim().to_owned());
    let echoes = |lines: &[Line]| {
        usize::from(
            lines
                .iter()
                .any(|line| line.figures.last() == Some(&answer)),
        )
    };
    let due = count(wanted, line);
    let is_right = |times: usize| times == due || times + echoes(wanted) == due + echoes(&own);
    match count(&own, line) {
        0 if line.figures.is_empty() || rows.values().any(|&times| is_right(times)) => None,
        0 => rows.values().copied().max().filter(|&times| times > 1),
        times => Some(times).filter(|&times| !is_right(times)),
    }
}
