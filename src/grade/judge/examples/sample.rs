//! What an example asks of each reply: the figures that count, and the words that set it apart.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::figures::{Line, with_plain_figures};
use crate::grade::read::{self, figures, last_line, menu, prompts};
use crate::grade::rubric::{Compare, Example};
use crate::program::Input;
use crate::transcript::{Session, Then};

/// One turn of an example.
#[derive(Clone)]
pub struct Wanted {
    /// What the example says, and what happens then.
    pub text: String,
    pub then: Then,
    /// The shape of the question that this turn follows, and the words of the answer that a reply may repeat:
    /// its own, and those of its entry in a menu.
    pub question: Option<String>,
    pub answer: String,
    /// What has been typed so far that is a choice, and no plain number.
    pub choices: Vec<String>,
    /// The same, less names, which choose nothing.
    pub picks: Vec<String>,
    pub lines: Vec<Line>,
    /// Those of its lines that are no question, and were not there from the start.
    pub message: Vec<Line>,
}

/// One way that an example can go: its sessions, and their turns.
pub type Sample = Vec<Vec<Wanted>>;

impl Wanted {
    pub fn ends(&self) -> bool {
        !matches!(self.then, Then::Type(_) | Then::Wait)
    }

    /// The shape of the question that it ends with.
    pub fn prompt(&self) -> Option<String> {
        (!self.ends()).then(|| read::prompt_shape(&self.text))
    }

    pub fn words_beside_the_answer(&self, text: &str) -> Vec<String> {
        let (mut words, answer) = (read::tokens(text), read::tokens(&self.answer));
        words.retain(|word| word.contains(char::is_alphabetic) && !answer.contains(word));
        words
    }

    /// The figures that a program must show.
    pub fn due(&self) -> impl Iterator<Item = &str> {
        self.lines
            .iter()
            .flat_map(Line::due)
            .map(|(_, figure)| figure)
    }

    /// Whether this word was typed, alone on its line.
    pub fn was_typed(&self, word: &str) -> bool {
        word.len() > 1
            && self
                .choices
                .iter()
                .any(|typed| typed.trim().to_lowercase() == word)
    }

    pub fn has_results(&self) -> bool {
        !self.message.is_empty() || self.lines.iter().any(Line::has_a_due_figure)
    }
}

pub fn is_a_sentence(typed: &str) -> bool {
    typed
        .split_whitespace()
        .filter(|word| word.contains(char::is_alphabetic))
        .count()
        > 1
}

/// What the session says in each turn, and what happens then. A program need not have its pauses, which can be left out.
pub fn sample_turns(session: &Session, without_pauses: bool) -> Vec<(String, Then)> {
    let (mut turns, mut text) = (Vec::new(), String::new());
    for turn in &session.turns {
        text += &read::clean(&turn.text());
        let is_pause =
            turn.then == Then::Type(Input::Line(Vec::new())) && prompts::is_pause(last_line(&text));
        match without_pauses && is_pause {
            true => text.push('\n'),
            false => turns.push((std::mem::take(&mut text), turn.then.clone())),
        }
    }
    turns
}

/// For each rule, a sample for each of its draws. Together they show which figures vary.
pub fn read_all(rules: &[&Example]) -> Vec<Vec<Sample>> {
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    let sessions = rules
        .iter()
        .flat_map(|rule| &rule.draws)
        .flat_map(|transcript| &transcript.sessions);
    for (_, _, lines) in sessions.flat_map(|session| turns_and_lines(session, true)) {
        for line in lines {
            by_kind.entry(line.kind.clone()).or_default().push(line);
        }
    }
    let of_rule = |rule: &&Example| {
        let sessions = rule
            .draws
            .iter()
            .map(|transcript| transcript.sessions.iter());
        Vec::from_iter(sessions.map(|sessions| {
            sessions
                .map(|session| read(session, rule.compare, &by_kind))
                .collect()
        }))
    };
    rules.iter().map(of_rule).collect()
}

/// The session's turns, each with its lines and what their figures repeat.
fn turns_and_lines(session: &Session, without_pauses: bool) -> Vec<(String, Then, Vec<Line>)> {
    let values = |text: &str| {
        Vec::from_iter(
            figures::numerals(&with_plain_figures(text))
                .into_iter()
                .flat_map(str::parse::<f64>),
        )
    };
    let (mut turns, mut known, mut kinds) = (Vec::new(), Vec::new(), Vec::new());
    for (text, then) in sample_turns(session, without_pauses) {
        let mut lines = Line::all(&text);
        for line in &mut lines {
            let repeats = |figure: &Option<String>| {
                let value = figure.as_deref().and_then(|figure| figure.parse().ok());
                let places = known.iter().positions(|&known| Some(known) == value);
                Vec::from_iter(
                    places.flat_map(|at| [at as isize, at as isize - known.len() as isize]),
                )
            };
            line.repeats = line.figures.iter().map(repeats).collect();
            known.extend(values(&line.text));
            line.earlier = kinds.iter().filter(|kind| **kind == line.kind).count();
            kinds.push(line.kind.clone());
        }
        known.extend(values(&then.line().unwrap_or_default()));
        turns.push((text, then, lines));
    }
    turns
}

fn read(session: &Session, compare: Compare, by_kind: &BTreeMap<String, Vec<Line>>) -> Vec<Wanted> {
    let mut turns = Vec::<Wanted>::new();
    for (text, then, mut lines) in turns_and_lines(session, compare != Compare::Text) {
        let earlier = turns.last();
        let typed = earlier
            .and_then(|earlier| earlier.then.line())
            .unwrap_or_default();
        let asks =
            matches!(then, Then::Type(_) | Then::Wait).then(|| lines.len().saturating_sub(1));
        for (at, line) in lines.iter_mut().enumerate() {
            let kin = by_kind.get(&line.kind).map_or(&[][..], Vec::as_slice);
            find_results(line, kin, compare, earlier.is_none(), asks == Some(at));
        }
        let label = earlier.and_then(|earlier| menu::label(&earlier.text, &typed));
        let (mut choices, mut picks) = earlier
            .map(|earlier| (earlier.choices.clone(), earlier.picks.clone()))
            .unwrap_or_default();
        if label.is_some() || !typed.contains(|digit: char| digit.is_ascii_digit()) {
            let asked = earlier
                .and_then(|earlier| prompts::question(&earlier.text, last_line(&earlier.text)));
            choices.push(typed.clone());
            picks.extend((asked != Some(prompts::Question::Name)).then(|| typed.clone()));
        }
        let mut wanted = Wanted {
            question: earlier.map(|earlier| read::prompt_shape(&earlier.text)),
            answer: match is_a_sentence(&typed) && !text.contains(&typed) {
                true => String::new(),
                false => format!("{typed} {}", label.unwrap_or_default()),
            },
            message: lines.clone(),
            text,
            then,
            choices,
            picks,
            lines,
        };
        let opening = &turns.first().unwrap_or(&wanted).lines.clone();
        let is_question = !wanted.ends();
        wanted.message.pop_if(|_| is_question);
        wanted
            .message
            .retain(|line| opening.iter().all(|early| early.text != line.text));
        turns.push(wanted);
    }
    turns
}

/// Marks the figures that a program must show. `kin` are the lines of this kind in all the examples.
fn find_results(
    line: &mut Line,
    kin: &[Line],
    compare: Compare,
    is_at_the_start: bool,
    is_a_question: bool,
) {
    let are_results = compare == Compare::Results;
    line.is_a_list = are_results
        && kin
            .iter()
            .any(|other| other.figures.len() != line.figures.len());
    let alike = Vec::from_iter(
        kin.iter()
            .filter(|other| line.is_a_list || other.shape == line.shape),
    );
    // "Year 2" is the second line of its kind in every example.
    let is_a_counter = |at: usize| {
        let start = |other: &&Line| {
            other
                .figures
                .get(at)?
                .as_ref()?
                .parse::<usize>()
                .ok()?
                .checked_sub(other.earlier)
        };
        alike.len() > 1
            && alike
                .iter()
                .map(start)
                .all_equal_value()
                .is_ok_and(|start| start.is_some())
    };
    let counters = Vec::from_iter((0..line.figures.len()).map(is_a_counter));
    let are_labels = are_results && !line.is_a_list && (is_a_question || counters.contains(&false));
    for (at, figure) in line.figures.iter_mut().enumerate() {
        // A figure is a result if the examples vary it, and it is no echo.
        let varies = line.is_a_list
            || alike
                .iter()
                .any(|other| other.figures.get(at) != Some(figure))
            || alike.len() == 1 && !is_at_the_start;
        let is_always = |place: &isize| {
            alike.iter().all(|other| {
                other
                    .repeats
                    .get(at)
                    .is_some_and(|places| places.contains(place))
            })
        };
        // The largest of several inputs repeats now one, and now another.
        let is_chosen = are_results
            && (line.is_a_list || !line.is_due[..at].contains(&true))
            && !line.repeats[at].iter().any(is_always);
        let is_a_label = are_labels && counters[at];
        line.is_due[at] =
            varies && !is_a_label && figure.is_some() && (line.repeats[at].is_empty() || is_chosen);
        figure.take_if(|_| are_results && (!varies || is_a_label));
    }
}
