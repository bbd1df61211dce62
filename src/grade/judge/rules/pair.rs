//! A sample's turns, each beside the program's reply in it.

use super::figures::Line;
use crate::grade::judge::finding::{Witness, seen};
use crate::grade::read::prompts::{self, Question};
use crate::grade::read::{self, figures, last_line};
use crate::grade::turn::Turn;
use crate::program::Input;
use crate::transcript::{Session, Then};

#[derive(Clone)]
pub struct Pair {
    /// What the sample says, and what happens then.
    pub text: String,
    pub then: Then,
    /// The numbers that the sample had printed or typed before.
    known: Vec<String>,
    /// The shape of the sample's question that this turn follows.
    question: Option<String>,
    pub is_last: bool,
    pub reply: Turn,
    /// The turn that follows any questions of the program's own.
    pub settled: Turn,
}

/// What the session says in each turn, and what happens then. A program need not have its pauses, which can be left out.
pub fn sample_turns(session: &Session, without_pauses: bool) -> Vec<(String, Then)> {
    let (mut turns, mut text) = (Vec::new(), String::new());
    for turn in &session.turns {
        text += &read::clean(&turn.text());
        match without_pauses
            && turn.then == Then::Type(Input::Line(Vec::new()))
            && prompts::is_pause(last_line(&text))
        {
            true => text.push('\n'),
            false => turns.push((std::mem::take(&mut text), turn.then.clone())),
        }
    }
    turns
}

impl Pair {
    /// Each has `start` for its reply, until it has been played.
    pub fn of(turns: Vec<(String, Then)>, start: &Turn) -> Vec<Self> {
        let (mut known, mut question, count) = (Vec::new(), None, turns.len());
        let pair = |(number, (text, then)): (usize, (String, Then))| {
            let typed = if let Then::Type(Input::Line(line)) = &then {
                String::from_utf8_lossy(line)
            } else {
                "".into()
            };
            let (earlier, question) = (known.clone(), question.replace(read::prompt_shape(&text)));
            known.extend(
                figures::numerals(&format!("{text}\n{typed}"))
                    .into_iter()
                    .map(String::from),
            );
            Self {
                text,
                then,
                known: earlier,
                question,
                is_last: number + 1 == count,
                reply: start.clone(),
                settled: start.clone(),
            }
        };
        turns.into_iter().enumerate().map(pair).collect()
    }

    pub fn ends(&self) -> bool {
        !matches!(self.then, Then::Type(_) | Then::Wait)
    }

    /// Whether the program asks what the sample asks, in the same words.
    pub fn is_asked(&self) -> bool {
        !self.ends() && read::prompt_shape(&self.text) == self.settled.prompt
    }

    /// The answer to a question that the program has come to, which the sample does not have.
    pub fn answer_to_extra(&self) -> Option<String> {
        let (last, is_name) = (&self.settled, |text| {
            prompts::question(text, last_line(text)) == Some(Question::Name)
        });
        if !last.is_waiting() || self.is_asked() {
            None
        } else if prompts::is_pause(last.line()) {
            Some(String::new())
        } else if is_name(&last.text) && (self.ends() || !is_name(&self.text)) {
            Some("Player".into())
        } else if self.ends() && last.is_ignored_enter() {
            Some("0".into())
        } else if !self.ends()
            || last
                .path()
                .iter()
                .rev()
                .skip(1)
                .any(|earlier| earlier.prompt == last.prompt)
        {
            None
        } else if prompts::speaks_of_playing_again(last.line()) {
            Some(prompts::yes_and_no(last.line()).map_or("n".into(), |(_, no)| no))
        } else {
            // It may be a pause in words that we do not know.
            Some(String::new())
        }
    }

    pub fn printed(&self) -> String {
        self.settled.text_from(&self.reply)
    }

    /// What was printed, less the next question and whatever the program had said from the start.
    pub fn message(&self) -> String {
        let (text, start) = (self.printed(), &self.reply.path()[0].text);
        let mut lines: Vec<_> = text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        if self.settled.is_waiting() && lines.len() > 1 {
            lines.pop();
        }
        lines.retain(|line| !start.lines().any(|early| early == *line));
        lines.join("\n")
    }

    pub fn is_known(&self, figure: &str) -> bool {
        self.known
            .iter()
            .any(|known| known.parse::<f64>() == figure.parse())
    }

    /// Whether the lines have a figure that has not come before, or one that is no echo and that the reply has too.
    pub fn has_news(&self, lines: &[Line]) -> bool {
        let message = self.message();
        let is_told = |figure: &String| {
            figures::numerals(&message).contains(&&**figure) && self.reply.typed() != figure
        };
        lines
            .iter()
            .flat_map(|line| &line.figures)
            .flatten()
            .any(|figure| !self.is_known(figure) || is_told(figure))
    }

    /// Whether the two turns follow the same question and lead to the same next one, so that only their words differ.
    pub fn is_like(&self, other: &Self) -> bool {
        let next = |pair: &Self| (!pair.ends()).then(|| read::prompt_shape(&pair.text));
        self.question.is_some()
            && self.question == other.question
            && next(self) == next(other)
            && other.settled.crash.is_none()
    }

    pub fn lines_apart_from(&self, other: &Self) -> Vec<Line> {
        self.lines()
            .filter(|line| other.lines().all(|other| other.shape != line.shape))
            .collect()
    }

    /// The sample's lines that say anything.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.text
            .lines()
            .map(Line::new)
            .filter(|line| !line.shape.is_empty())
    }

    pub fn show(&self, what: &str) -> Witness {
        let moment = match (self.reply.place.1, &self.reply.exchange.typed) {
            (0, _) => "at the start".into(),
            (_, Some(typed)) => format!("after {typed:?}"),
            (_, None) => "at the end of input".to_owned(),
        };
        seen(format!("{moment}, {what}"), &self.settled)
    }
}
