//! A moment in a dialogue with a program.

use std::cell::Cell;
use std::iter::successors;
use std::ops::Deref;
use std::rc::Rc;

use super::read;
use super::record::{Exchange, Setup};
use crate::chance::Draw;
use crate::program::State;

/// A reply, and the way to it. Play can go on from any turn, any number of times.
#[derive(Clone, Debug)]
pub struct Turn {
    reply: Rc<Reply>,
    /// Nothing was typed on the way but what the program asked for.
    pub is_invited: bool,
}

#[derive(Debug)]
pub struct Reply {
    /// Its run in the record, and its exchange in that.
    pub place: (usize, usize),
    pub setup: Rc<Setup>,
    pub before: Option<Turn>,
    /// Where the launch whose files this one found was cut off.
    pub earlier_launch: Option<Turn>,
    pub exchange: Exchange,
    /// The program's own words: no colour codes, and no report of a crash.
    pub text: String,
    pub clauses: Vec<String>,
    /// The shape of the last line.
    pub prompt: String,
    /// How the program broke, if it did.
    pub crash: Option<String>,
    /// Set where a game begins, with its secret once that is known.
    pub dealt: Cell<Option<Option<i64>>>,
}

impl Deref for Turn {
    type Target = Reply;

    fn deref(&self) -> &Reply {
        &self.reply
    }
}

impl Turn {
    pub fn new(
        place: (usize, usize),
        setup: Rc<Setup>,
        before: Option<Turn>,
        earlier_launch: Option<Turn>,
        exchange: Exchange,
    ) -> Self {
        let (text, crash) = read::words_and_crash(&exchange.printed, exchange.state);
        let (clauses, prompt) = (read::clauses(&text), read::prompt_shape(&text));
        let reply = Reply {
            place,
            setup,
            before,
            earlier_launch,
            exchange,
            text,
            clauses,
            prompt,
            crash,
            dealt: Cell::new(None),
        };
        Self {
            reply: reply.into(),
            is_invited: true,
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.exchange.state == State::Waiting
    }

    pub fn typed(&self) -> &str {
        self.exchange.typed.as_deref().unwrap_or_default()
    }

    /// The last line that says anything.
    pub fn line(&self) -> &str {
        read::last_line(&self.text)
    }

    pub fn numbers(&self) -> Vec<i64> {
        read::figures::integers(&self.text)
    }

    pub fn has_drawn(&self) -> bool {
        !self.exchange.draws.is_empty()
    }

    /// `cin` and its kin pass over an empty line, and go on waiting for the same answer.
    pub fn is_ignored_enter(&self) -> bool {
        self.exchange.typed.as_deref() == Some("")
            && self.text.trim().is_empty()
            && self.is_waiting()
    }

    /// Whether the two have the same words, whatever their numbers, and both wait or neither does.
    pub fn is_like(&self, other: &Self) -> bool {
        self.clauses == other.clauses && self.is_waiting() == other.is_waiting()
    }

    /// The turns from the program's start to this one.
    pub fn path(&self) -> Vec<&Self> {
        let mut path = Vec::from_iter(successors(Some(self), |turn| turn.before.as_ref()));
        path.reverse();
        path
    }

    /// The draws so far, each at the place that is its number.
    pub fn draws(&self) -> Vec<Draw> {
        self.path()
            .iter()
            .flat_map(|turn| turn.exchange.draws.clone())
            .collect()
    }

    /// The secret that this reply is about, if it is known and has not been drawn anew.
    pub fn secret(&self) -> Option<i64> {
        let path = self.path();
        let earlier = &path[..path.len() - 1];
        let Some(start) = earlier.iter().rposition(|turn| turn.dealt.get().is_some()) else {
            return self.dealt.get()?;
        };
        let dealing = earlier[start].draws();
        let mut later = earlier[start + 1..]
            .iter()
            .flat_map(|turn| &turn.exchange.draws);
        let is_redrawn = later.any(|draw| dealing.iter().any(|first| first.size == draw.size));
        earlier[start].dealt.get()?.filter(|_| !is_redrawn)
    }

    /// All that was printed from `first`, which is on the way here.
    pub fn text_from(&self, first: &Self) -> String {
        Vec::from_iter(self.path()[first.place.1..].iter().map(|turn| &*turn.text)).join("\n")
    }
}
