//! A sample's turns, each beside the program's reply in it.

use super::figures::Line;
use crate::grade::judge::finding::{Shown, shown};
use crate::grade::read::sample::{self, Turn};
use crate::grade::read::{self, figures};
use crate::grade::record::{Act, Exchange, Run, RunId};
use crate::transcript::Session;

pub struct Pair<'a> {
    pub turn: Turn<'a>,
    /// The numbers that the sample had printed or typed before, and all that it had typed.
    known: Vec<String>,
    pub typed: Vec<String>,
    /// The shape of the sample's question that this turn follows.
    question: Option<String>,
    /// It is the session's last turn.
    pub is_last: bool,
    pub id: RunId,
    pub run: &'a Run,
    pub at: usize,
}

/// As many of the session's turns as the run lasted for.
pub fn pairs<'a>(session: &'a Session, id: RunId, run: &'a Run) -> Vec<Pair<'a>> {
    let (mut pairs, mut known, mut typed) = (Vec::new(), Vec::new(), Vec::new());
    let (turns, places) = (
        sample::turns(session),
        [0].into_iter().chain(run.find(Act::Scripted)),
    );
    for ((number, turn), at) in turns.iter().enumerate().zip(places) {
        pairs.push(Pair {
            turn: turn.clone(),
            known: known.clone(),
            typed: typed.clone(),
            question: (number.checked_sub(1)).map(|last| read::prompt_shape(&turns[last].text)),
            is_last: number + 1 == turns.len(),
            id,
            run,
            at,
        });
        typed.extend(turn.typed());
        let said = format!("{}\n{}", turn.text, turn.typed().unwrap_or_default());
        known.extend(figures::numerals(&said).into_iter().map(String::from));
    }
    pairs
}

impl Pair<'_> {
    pub fn reply(&self) -> &Exchange {
        &self.run.exchanges[self.at]
    }

    /// The exchange that follows any questions of the program's own.
    pub fn settled(&self) -> &Exchange {
        &self.run.exchanges[self.run.settled(self.at)]
    }

    pub fn printed(&self) -> String {
        read::clean(
            self.run
                .text(self.at..=self.run.settled(self.at))
                .as_bytes(),
        )
    }

    /// What was printed, less the next question and whatever the program had said from the start.
    pub fn message(&self) -> String {
        let (text, start) = (
            self.printed(),
            read::clean(self.run.exchanges[0].printed.as_bytes()),
        );
        let mut lines: Vec<_> = text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        if self.settled().is_waiting() && lines.len() > 1 {
            lines.pop();
        }
        lines.retain(|line| !start.lines().any(|early| early == *line));
        lines.join("\n")
    }

    pub fn is_known(&self, figure: &str) -> bool {
        (self.known.iter()).any(|known| known.parse::<f64>() == figure.parse())
    }

    /// Whether the lines have a figure that has not come before, or one that is no echo and that the reply has too.
    pub fn has_news(&self, lines: &[Line]) -> bool {
        let message = self.message();
        let is_told = |figure: &String| {
            figures::numerals(&message).contains(&&**figure) && self.typed.last() != Some(figure)
        };
        let mut figures = lines.iter().flat_map(|line| &line.figures).flatten();
        figures.any(|figure| !self.is_known(figure) || is_told(figure))
    }

    /// Whether the two turns follow the same question and lead to the same next one, so that only their words differ.
    pub fn is_like(&self, other: &Self) -> bool {
        let next = |pair: &Self| (!pair.turn.ends()).then(|| read::prompt_shape(&pair.turn.text));
        let is_sound = read::crash(other.settled()).is_none();
        self.question.is_some()
            && self.question == other.question
            && next(self) == next(other)
            && is_sound
    }

    pub fn lines_apart_from(&self, other: &Self) -> Vec<Line> {
        let is_own = |line: &Line| other.lines().all(|other| other.shape != line.shape);
        self.lines().filter(is_own).collect()
    }

    /// The sample's lines that say anything.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        let lines = self.turn.text.lines().map(Line::new);
        lines.filter(|line| !line.shape.is_empty())
    }

    pub fn show(&self, what: &str) -> Shown {
        let moment = match (self.reply().act, &self.reply().typed) {
            (Act::Start, _) => "at the start".into(),
            (_, Some(typed)) => format!("after {typed:?}"),
            (_, None) => "at the end of input".to_owned(),
        };
        shown(format!("{moment}, {what}")).at(self.id, [self.run.settled(self.at)])
    }
}
