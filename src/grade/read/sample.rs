//! A transcript that shows what should happen, and not what should be printed.

use super::prompts::{self, Question};
use super::text::{clean, last_line, prompt_shape};
use crate::grade::record::{Exchange, Run};
use crate::program::Input;
use crate::transcript::{Session, Then};

/// What a sample says in one turn, and what happens then.
#[derive(Clone, Debug)]
pub struct Turn<'a> {
    pub text: String,
    pub then: &'a Then,
}

/// The session's turns. Its pauses are no turns, since a program need not have them.
pub fn turns(session: &Session) -> Vec<Turn<'_>> {
    let (mut turns, mut text) = (Vec::new(), String::new());
    for turn in &session.turns {
        text += &clean(turn.text().as_bytes());
        if turn.then == Then::Type(Input::Line(Vec::new())) && prompts::is_pause(last_line(&text)) {
            text.push('\n');
        } else {
            let (text, then) = (std::mem::take(&mut text), &turn.then);
            turns.push(Turn { text, then });
        }
    }
    turns
}

impl Turn<'_> {
    pub fn typed(&self) -> Option<String> {
        match self.then {
            Then::Type(Input::Line(line)) => Some(String::from_utf8_lossy(line).into()),
            _ => None,
        }
    }

    pub fn ends(&self) -> bool {
        !matches!(self.then, Then::Type(_) | Then::Wait)
    }

    /// Whether the program asks what this turn asks, in the same words.
    pub fn is_asked(&self, exchange: &Exchange) -> bool {
        !self.ends() && prompt_shape(&self.text) == prompt_shape(&exchange.printed)
    }

    /// The answer to a question that the run has reached, which this turn does not have.
    pub fn answer_to_extra(&self, run: &Run) -> Option<String> {
        let (last, earlier) = run.exchanges.split_last()?;
        let is_name = |text| prompts::question(text, last_line(text)) == Some(Question::Name);
        let (text, line) = (&last.printed, last_line(&last.printed));
        let is_new = |old: &Exchange| prompt_shape(&old.printed) != prompt_shape(text);
        if !last.is_waiting() || self.is_asked(last) {
            None
        } else if prompts::is_pause(line) {
            Some(String::new())
        } else if is_name(text) && (self.ends() || !is_name(&self.text)) {
            Some("Player".into())
        } else if self.ends() && last.is_ignored_enter() {
            Some("0".into())
        } else if !self.ends() || !earlier.iter().all(is_new) {
            None
        } else if prompts::speaks_of_playing_again(line) {
            Some(prompts::yes_and_no(line).map_or("n".into(), |(_, no)| no))
        } else {
            // It may be a pause in words that we do not know.
            Some(String::new())
        }
    }
}
