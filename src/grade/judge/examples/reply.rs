//! What a program gave in one turn of an example.

use super::sample::{Wanted, is_a_sentence};
use crate::grade::judge::finding::{Witness, seen};
use crate::grade::read::last_line;
use crate::grade::read::prompts::{self, Question};
use crate::grade::turn::Turn;

#[derive(Clone)]
pub struct Reply {
    pub first: Turn,
    /// The turn that follows any questions of the program's own.
    pub last: Turn,
}

impl Reply {
    pub fn of(turn: &Turn) -> Self {
        Self {
            first: turn.clone(),
            last: turn.clone(),
        }
    }

    /// Whether the program has asked its last question before.
    pub fn asks_again(&self) -> bool {
        let mut earlier = self.last.path().into_iter().rev().skip(1);
        self.last.is_waiting() && earlier.any(|earlier| earlier.prompt == self.last.prompt)
    }

    /// The answer to a question that the program has come to, which the example does not have.
    pub fn answer_to_extra(&self, wanted: &Wanted) -> Option<String> {
        let (last, ends) = (&self.last, wanted.ends());
        let is_name = |text| prompts::question(text, last_line(text)) == Some(Question::Name);
        if !last.is_waiting() || wanted.prompt().as_ref() == Some(&last.prompt) {
            None
        } else if prompts::is_pause(last.line()) {
            Some(String::new())
        } else if is_name(&last.text) && (ends || !is_name(&wanted.text)) {
            Some("Player".into())
        } else if ends && last.is_ignored_enter() {
            Some("0".into())
        } else if !ends || self.asks_again() {
            None
        } else if prompts::speaks_of_playing_again(last.line()) {
            Some(prompts::yes_and_no(last.line()).map_or("n".into(), |(_, no)| no))
        } else {
            // It may be a pause in words that we do not know.
            Some(String::new())
        }
    }

    pub fn printed(&self) -> String {
        self.last.text_from(&self.first)
    }

    /// What was printed, less the next question and whatever the program had said from the start.
    pub fn message(&self) -> String {
        let (text, start) = (self.printed(), &self.first.path()[0].text);
        let mut lines: Vec<_> = text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        if self.last.is_waiting() && lines.len() > 1 {
            lines.pop();
        }
        lines.retain(|line| !start.lines().any(|early| early == *line));
        lines.join("\n")
    }

    /// The same, less a repeat of a typed sentence that the example does not repeat.
    pub fn message_beside(&self, wanted: &Wanted) -> String {
        let typed = self
            .first
            .path()
            .into_iter()
            .map(|turn| turn.typed().trim());
        let unrepeated = typed.filter(|typed| is_a_sentence(typed) && !wanted.text.contains(typed));
        unrepeated.fold(self.message(), |message, typed| {
            message.replacen(typed, "", 1)
        })
    }

    pub fn show(&self, what: &str) -> Witness {
        let moment = match (self.first.place.1, &self.first.exchange.typed) {
            (0, _) => "at the start".into(),
            (_, Some(typed)) => format!("after {typed:?}"),
            (_, None) => "at the end of input".to_owned(),
        };
        seen(format!("{moment}, {what}"), &self.last)
    }
}
