//! Two samples give other words to the same question, such as "Leap year" and "Not a leap year".
//! Has the program's reply, in whatever words, the meaning of its own sample's?

use std::collections::BTreeSet;

use super::pair::Pair;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::Judgement;
use crate::grade::lexicon::{Lexicons, Meaning};
use crate::grade::read;

/// What other words can say too.
const MEANINGS: [Meaning; 6] = [
    Meaning::Denial,
    Meaning::Refusal,
    Meaning::Praise,
    Meaning::Consolation,
    Meaning::Warm,
    Meaning::Cold,
];

/// A failure or a doubt, unless the reply in `pair` is shown to be its own sample's and not that of `rival`.
pub fn judge(case: &Case<'_>, pair: &Pair, rival: &Pair) -> Option<Judgement> {
    let lexicons = case.spec.words.lexicons();
    let [wanted, unwanted] =
        [(pair, rival), (rival, pair)].map(|(one, other)| one.lines_apart_from(other));
    let is_singular = wanted
        .iter()
        .chain(&unwanted)
        .any(|line| line.figures.contains(&Some("1".into())));
    let (said, other) = (pair.message(), rival.message());
    let is_same = read::shape(&said) == read::shape(&other);
    let ends_alike = is_same && pair.ends() && rival.ends();
    if !(pair.is_like(rival) || ends_alike)
        || wanted.is_empty() && unwanted.is_empty()
        || is_singular
        || pair.has_news(&wanted)
    {
        return None;
    }
    // The other reply is known by its figure, so this one only has to differ from it.
    if rival.has_news(&unwanted) && !is_same {
        return None;
    }
    let [wanted, unwanted] = [wanted, unwanted]
        .map(|lines| Vec::from_iter(lines.into_iter().map(|line| line.text)).join("\n"));
    let says = |said: &str, text: &str| {
        !text.is_empty() && text.lines().all(|line| has_phrase(lexicons, said, line))
    };
    let holds =
        |long: &str, short: &str| !short.is_empty() && spaced(long).contains(&spaced(short));
    let (is_right, is_wrong) = (says(&said, &wanted), says(&said, &unwanted));
    // "No leap year" holds the words of "Leap year", and means the opposite.
    let is_plain = !holds(&wanted, &unwanted)
        || says(&other, &wanted)
        || said.lines().any(|line| spaced(line) == spaced(&unwanted));
    if is_right
        && (!is_wrong || holds(&wanted, &unwanted))
        && (!is_same || !holds(&unwanted, &wanted) || spaced(&said) == spaced(&wanted))
    {
        return None;
    } else if is_wrong && is_plain && (!is_right || holds(&unwanted, &wanted)) {
        let what = match wanted.lines().next() {
            Some(line) => format!("it should say {line:?}, and not what it says to something else"),
            None => format!("it should not say {unwanted:?}"),
        };
        return Some(pair.show(&what).fail());
    }
    let [wanted_marks, unwanted_marks] = apart(lexicons, &wanted, &unwanted);
    let [said_marks, other_marks] = apart(lexicons, &said, &other);
    let is_straight =
        !wanted_marks.is_disjoint(&said_marks) || !unwanted_marks.is_disjoint(&other_marks);
    let is_crossed =
        !wanted_marks.is_disjoint(&other_marks) || !unwanted_marks.is_disjoint(&said_marks);
    let [one, another] = [&wanted, &unwanted].map(|text| text.lines().next().unwrap_or_default());
    let what = match is_same {
        true => format!(
            "it says the same as after {:?}, but one should mean {one:?} and the other {another:?}; we cannot tell which it means",
            rival.reply.typed()
        ),
        false => {
            format!("we cannot tell whether its words mean {one:?}, as they should, or {another:?}")
        }
    };
    (!is_straight || is_crossed).then(|| pair.show(&what).and(&rival.settled).doubt())
}

fn spaced(text: &str) -> String {
    format!(" {} ", read::shape(text))
}

/// Whether a line of `said` has the words of `phrase`, and does not deny them.
fn has_phrase(lexicons: &Lexicons, said: &str, phrase: &str) -> bool {
    let denies = |text: &str| lexicons.read(text).has(Meaning::Denial);
    (said.lines())
        .any(|line| spaced(line).contains(&spaced(phrase)) && denies(line) == denies(phrase))
}

/// The words and the meanings that each text has, and the other has not.
fn apart(lexicons: &Lexicons, one: &str, other: &str) -> [BTreeSet<String>; 2] {
    let [one, other] = [one, other].map(|text| {
        let words = read::tokens(text).into_iter().filter(|word| {
            word.starts_with(char::is_alphabetic)
                && lexicons.languages_where(word, Meaning::Common).is_empty()
        });
        let meanings = MEANINGS
            .iter()
            .filter(|&&meaning| lexicons.read(text).has(meaning));
        BTreeSet::from_iter(words.chain(meanings.map(|meaning| format!("{meaning:?}"))))
    });
    [&one - &other, &other - &one]
}
