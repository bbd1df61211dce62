//! Whether a reply has a test case's results: each figure, in its place and order, and any drawing.
//! Throughout, `all` are the turns that follow the same question, in every case.

use itertools::Itertools;

use super::figures::{Line, Printed, agree, may_be_a_word};
use super::message::{self, marks};
use super::pair::Pair;
use super::sample::Wanted;
use crate::grade::read::{self, figures::numerals};
use crate::grade::rubric::{Compare, Words};
use crate::grade::turn::Turn;

/// A greater number is seldom written as a word.
const MOST_SPELLED: u8 = 12;

/// A table of workings has no more figures than this for each of the example's.
const MOST_TO_ONE: usize = 25;

pub enum Flaw {
    Sure(String),
    /// A handout may allow it.
    Doubtful(String),
}

impl Flaw {
    /// A program that has the example's very form in another case has not chosen a form of its own.
    fn of_form(what: String, has_it_elsewhere: bool) -> Self {
        match has_it_elsewhere {
            true => Self::Sure(what),
            false => Self::Doubtful(what),
        }
    }
}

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

fn printed(text: &str) -> Printed<'_> {
    Printed::new(text, Compare::Results, false)
}

fn count(lines: &[Line], like: &Line) -> usize {
    lines.iter().filter(|line| line.shape == like.shape).count()
}

/// The items of the example's lists, and of the program's. They are figures with no words of their own, and lines
/// of one word, such as "Fizz". One label may stand before a whole list.
fn lists(pair: &Pair<'_>, all: &[&Pair<'_>]) -> [Vec<String>; 2] {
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
fn in_list(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Option<Flaw> {
    let [due, own] = lists(pair, all);
    let has_all = || {
        let (due, own) = (due.join(" "), own.join(" "));
        let (figures, mut own) = (numerals(&due), printed(&own));
        !figures.is_empty() && figures.iter().all(|figure| own.claim(figure))
    };
    let mut later = own.iter();
    let is_in_order = due
        .iter()
        .all(|item| later.any(|own| own == item || agree(item, own, Compare::Results)));
    if has_typed_words_astray(pair, &due) || !is_in_order && has_all() {
        return Some(Flaw::Doubtful("its list is not the example's".into()));
    }
    let is_exact = |[due, own]: [Vec<String>; 2]| due.len() > 1 && due == own;
    (is_too_long(pair, all, &due, &own) && has_all()).then(|| {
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
        Flaw::of_form(
            what,
            is_one_list && all.iter().any(|other| is_exact(lists(other, all))),
        )
    })
}

/// A list of typed words may follow a repeat of them all.
fn has_typed_words_astray(pair: &Pair<'_>, due: &[String]) -> bool {
    let mut repeated = read::tokens(&pair.printed);
    repeated.retain(|word| pair.wanted.was_typed(word));
    due.iter().all(|item| pair.wanted.was_typed(item)) && !repeated.ends_with(due)
}

fn is_too_long(pair: &Pair<'_>, all: &[&Pair<'_>], due: &[String], own: &[String]) -> bool {
    let has_it_whole =
        |due: &[String], own: &[String]| (0..own.len()).any(|at| own[at..].starts_with(due));
    if !pair.wanted.lines.iter().any(|line| line.is_a_list) || !has_it_whole(due, own) {
        return false;
    }
    // Only a long list shows whether the program numbers its items.
    let longest = all.iter().map(|other| lists(other, all));
    let [long, own_long] = longest.max_by_key(|[due, _]| due.len()).unwrap_or_default();
    // What stands beside the list may be other results, or the input if the other cases show that it repeats that.
    let mut others = all.iter().filter(|other| other.rule != pair.rule);
    let has_more = |[due, own]: [Vec<String>; 2]| own.len() > due.len();
    let repeats = others.clone().all(|other| has_more(lists(other, all)))
        || others.any(|other| {
            let times = |text: &str| text.matches(other.wanted.answer.trim()).count();
            other.wanted.answer != pair.wanted.answer
                && times(&other.printed) > times(&other.wanted.text)
        });
    let repeating = pair.reply.iter().filter(|_| repeats);
    let mut typed = repeating
        .flat_map(|reply| reply.first.path())
        .map(Turn::typed);
    let known = format!("{} {}", pair.wanted.text, typed.join(" "));
    let mut known = printed(&known);
    (has_it_whole(&long, &own_long) || own_long.len() <= long.len())
        && !own.iter().all(|item| known.claim(item))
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
    let lack = printed(&pair.printed).difference(&pair.wanted.lines)?;
    let has_all = |text: &str, as_due: fn(&str) -> &str| {
        let mut own = printed(text);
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
    let lack = |pair: &Pair<'_>| printed(&pair.printed).difference(&pair.wanted.lines);
    let has_digits = |other: &Pair<'_>| {
        other.wanted.due().next().is_some()
            && (!other.wanted.due().any(may_be_a_word) || lack(other).is_none())
    };
    let own = lack(pair)?;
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
        let mut own = printed(own);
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

/// A line that the examples repeat more or less often, such as a row of a table, comes another number of times.
fn in_number(pair: &Pair<'_>, all: &[&Pair<'_>]) -> Option<Flaw> {
    let mut lines = pair.wanted.lines.iter().unique_by(|line| &line.shape);
    lines.find_map(|line| {
        let due = |pair: &Pair<'_>| count(&pair.wanted.lines, line);
        let longer = || all.iter().filter(|other| due(other) > 1);
        longer()
            .next()
            .filter(|_| !all.iter().map(|other| due(other)).all_equal())?;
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
