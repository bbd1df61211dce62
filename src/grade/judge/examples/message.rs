//! The examples give other words to the same question, such as "Leap year" and "Not a leap year".
//! Which of them does a program's reply mean, in whatever words?

use std::collections::BTreeSet;

use itertools::Itertools;

use super::figures::{Line, may_be_a_word};
use super::sample::Wanted;
use crate::grade::lexicon::Meaning;
use crate::grade::pattern::re;
use crate::grade::read::{self, figures};
use crate::grade::rubric::{Compare, Words};

/// What other words can say too.
const MEANINGS: [Meaning; 6] = [
    Meaning::Denial,
    Meaning::Refusal,
    Meaning::Praise,
    Meaning::Consolation,
    Meaning::Warm,
    Meaning::Cold,
];

/// The words that carry a message, and the meanings that we know in it.
type Marks = BTreeSet<String>;

/// A turn of an example, and what the program said in it, if it came that far.
#[derive(Clone, Copy)]
pub struct Said<'a> {
    pub wanted: &'a Wanted,
    pub message: Option<&'a str>,
}

impl Said<'_> {
    /// Whether both have a message, with the same words but for a repeat of the answer.
    pub fn is_worded_like(self, other: Self) -> bool {
        let words = |said: Self| Some(said.wanted.words_beside_the_answer(said.message?));
        let shape = |said: Self| said.message.map(read::shape);
        self.message.is_some() && (shape(self) == shape(other) || words(self) == words(other))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    Right,
    /// None of its words tell.
    Unread,
    /// It has the words of both.
    Mixed,
    Wrong,
}

/// Whether only words can tell the two turns apart: they follow one question, and lead to one next step.
pub fn are_rivals(one: &Wanted, other: &Wanted) -> bool {
    one.question.is_some()
        && one.question == other.question
        && one.prompt() == other.prompt()
        && !is_alike(one, other)
}

pub fn is_alike(one: &Wanted, other: &Wanted) -> bool {
    apart(one, other).is_empty() && apart(other, one).is_empty()
}

/// The lines of one turn that the other has not.
pub fn apart<'a>(one: &'a Wanted, other: &Wanted) -> Vec<&'a Line> {
    // "Red and blue give purple" and "Blue and red give purple" differ only in what they repeat.
    let words = |turn: &Wanted, line: &Line| {
        line.kind
            .split(' ')
            .filter(|word| !turn.was_typed(word))
            .join(" ")
    };
    let is_own = |line: &&Line| {
        other
            .lines
            .iter()
            .all(|its| its.kind != line.kind && words(other, its) != words(one, line))
    };
    one.lines.iter().filter(is_own).collect()
}

/// The line that sets a turn apart, with no figures. A result comes last.
pub fn gist(one: &Wanted, other: &Wanted) -> String {
    apart(one, other)
        .last()
        .map_or(String::new(), |line| figures::masked(&line.text, |_| None))
}

/// The line of a message that a teacher is asked about: the last that is not in every one of the others.
pub fn phrase<'a>(message: &'a str, others: &[Said<'_>]) -> &'a str {
    let mut lines = message
        .lines()
        .rev()
        .map(str::trim)
        .filter(|line| line.contains(char::is_alphanumeric));
    let is_in = |line: &str, other: &Said<'_>| {
        other.message.is_none_or(|other| {
            other
                .lines()
                .any(|other| read::shape(other) == read::shape(line))
        })
    };
    lines
        .clone()
        .find(|line| !others.iter().all(|other| is_in(line, other)))
        .or(lines.next())
        .unwrap_or_default()
}

/// Whether `own` means what its turn wants, and not what the `rival` does.
pub fn read(own: Said<'_>, rival: Said<'_>, compare: Compare, words: &Words) -> Reading {
    let message = own.message.unwrap_or_default();
    let lines = apart(own.wanted, rival.wanted);
    let rival_lines = apart(rival.wanted, own.wanted);
    let is_same = own.is_worded_like(rival);
    let count_figures = |lines: &[&Line], turn: &Wanted| {
        let all = lines.iter().flat_map(|line| &line.figures).flatten();
        all.filter(|figure| !figures::numerals(&turn.answer).contains(&&***figure))
            .count()
    };
    let counts = [
        count_figures(&lines, own.wanted),
        count_figures(&rival_lines, rival.wanted),
    ];
    let [has_figure, rival_has_figure] = counts.map(|count| count != 0);
    // "The sum is 5" and "The product is 6" only repeat a choice, where "18 is low" and "25 is high" say more.
    let says_more = compare == Compare::Results
        && rival_has_figure
        && (!has_figure || counts[0] == counts[1])
        && own.wanted.picks == rival.wanted.picks;
    // A 0 or a 1 that is not there may be spelled, and may be the rival's "none".
    let mut due = lines
        .iter()
        .flat_map(|line| line.due())
        .map(|(_, figure)| figure);
    let is_spelled =
        |figure| may_be_a_word(figure) && !figures::numerals(message).contains(&figure);
    let is_shown = due.clone().any(|figure| !is_spelled(figure));
    if !says_more && is_shown
        || has_figure != rival_has_figure && !is_same && (is_shown || due.next().is_none())
    {
        return Reading::Right;
    }
    let all =
        |lines: &[&Line]| Marks::from_iter(lines.iter().flat_map(|line| marks(&line.text, words)));
    let (wanted, unwanted, mut said) = (all(&lines), all(&rival_lines), marks(message, words));
    said.extend(read::tokens(message).windows(2).map(|both| both.concat()));
    let telling = lines
        .iter()
        .rev()
        .map(|line| &marks(&line.text, words) - &unwanted)
        .find(|marks| !marks.is_empty());
    // "Your index is 31, you are obese" comes to its point in its last clause.
    let core = |lines: &[&Line]| {
        let clauses = lines
            .last()
            .map_or(Vec::new(), |line| read::clauses(&line.text));
        let mut last = clauses.iter().rev().map(|clause| marks(clause, words));
        last.find(|marks| !marks.is_empty())
            .unwrap_or_else(|| all(lines))
    };
    // Where only small words tell the two apart, as in "high" and "very high", those must be right.
    let has_small_words = || {
        let tokens = |lines: &[&Line]| {
            Marks::from_iter(lines.iter().flat_map(|line| read::tokens(&line.text)))
        };
        let (own, other) = (tokens(&lines), tokens(&rival_lines));
        let said = Marks::from_iter(read::tokens(message));
        own != other
            && (&own ^ &other)
                .iter()
                .all(|word| said.contains(word) == own.contains(word))
            || lines
                .iter()
                .all(|line| read::shape(message).contains(&line.shape))
    };
    let has_wanted = telling.as_ref().map_or(
        core(&lines).is_subset(&said) && (wanted != unwanted || has_small_words()),
        |telling| !telling.is_disjoint(&said),
    );
    let innocent = &marks(&own.wanted.text, words) | &marks(&own.wanted.answer, words);
    let has_unwanted = rival_lines
        .last()
        .map(|line| &marks(&line.text, words) - &innocent)
        .is_some_and(|marks| !marks.is_empty() && marks.is_subset(&said));
    let is_swapped = telling
        .as_ref()
        .zip(rival.message)
        .is_some_and(|(telling, other)| telling.is_subset(&marks(other, words)));
    // A word that the program says in both cases tells them no further apart.
    let is_shared = !is_same
        && telling
            .as_ref()
            .zip(rival.message)
            .is_some_and(|(telling, other)| (telling & &said).is_subset(&marks(other, words)));
    // "Not valid" has the word of "Valid", and means the other.
    let denial = format!("{:?}", Meaning::Denial);
    let is_turned = said.contains(&denial)
        && !innocent.contains(&denial)
        && !unwanted.contains(&denial)
        && rival
            .message
            .is_some_and(|other| !marks(other, words).contains(&denial));
    // "Left over" has a word of "Over budget" by chance, where the program has words of its own for that too.
    let is_stray = telling.is_some()
        && !unwanted.is_subset(&said)
        && rival
            .message
            .is_some_and(|other| marks(other, words).is_disjoint(&(&wanted ^ &unwanted)));
    match (has_wanted, has_unwanted) {
        (_, true) if is_turned => Reading::Unread,
        (false, true) if is_stray => Reading::Mixed,
        (true, false) if is_shared => Reading::Unread,
        (true, false) => Reading::Right,
        (true, true) if telling.is_some() => Reading::Mixed,
        (_, true) => Reading::Wrong,
        _ if read::shape(message).is_empty() => Reading::Wrong,
        _ if is_same
            && rival_has_figure
            && !has_figure
            && !figures::numerals(message).is_empty() =>
        {
            Reading::Wrong
        }
        // "Obese" serves for "clinically obese" too, or the two are swapped.
        _ if !core(&rival_lines).is_empty()
            && core(&rival_lines).is_subset(&said)
            && (is_same || is_swapped) =>
        {
            Reading::Wrong
        }
        _ => Reading::Unread,
    }
}

pub fn marks(text: &str, words: &Words) -> Marks {
    let lexicons = words.lexicons();
    let said = lexicons.read(text);
    let is = |word: &str, meaning| {
        lexicons
            .languages_where(word, meaning)
            .contains(&said.language)
    };
    // A word that gives its meaning is known by that, so "won" is as good as "win".
    let is_plain = |word: &String| {
        word.starts_with(char::is_alphabetic)
            && !is(word, Meaning::Common)
            && [Meaning::Denial, Meaning::Praise, Meaning::Consolation]
                .into_iter()
                .all(|meaning| !is(word, meaning) && !is(&format!("you {word}"), meaning))
            && !is(word, Meaning::Guess)
            && !is(word, Meaning::It)
    };
    let tokens = read::tokens(text);
    let is_denied = tokens
        .iter()
        .any(|word| word.len() > 1 && is(word, Meaning::No));
    let stem = |word: String| {
        re!(r"^(.{3,}?)s*(?:e[ds]?|ing)?$")
            .replace(&word, "$1")
            .into_owned()
    };
    let meanings = MEANINGS
        .into_iter()
        .filter(|&meaning| said.has(meaning) || is_denied && meaning == Meaning::Denial);
    // A capital that stands alone may be a grade, unless it starts a sentence.
    let letters = re!(r"(?m)^A [a-z]|\b([A-HJ-Z])\b")
        .captures_iter(text)
        .filter_map(|found| Some(found.get(1)?.as_str().into()));
    tokens
        .into_iter()
        .filter(is_plain)
        .map(stem)
        .chain(letters)
        .chain(meanings.map(|meaning| format!("{meaning:?}")))
        .collect()
}
