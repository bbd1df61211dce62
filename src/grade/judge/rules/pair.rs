//! A sample's turns, each beside the program's reply in it.

use std::collections::BTreeSet;

use super::figures::Line;
use crate::grade::judge::finding::{Shown, shown};
use crate::grade::read::figures;
use crate::grade::read::sample::{self, Turn};
use crate::grade::record::{Act, Exchange, Run, RunId};
use crate::transcript::Session;

pub struct Pair<'a> {
    pub turn: Turn<'a>,
    /// The numbers that the sample had printed or typed before, and all that it had typed.
    pub known: BTreeSet<String>,
    pub typed: Vec<String>,
    /// It is the session's last turn.
    pub is_last: bool,
    pub id: RunId,
    pub run: &'a Run,
    pub at: usize,
}

/// As many of the session's turns as the run lasted for.
pub fn pairs<'a>(session: &'a Session, id: RunId, run: &'a Run) -> Vec<Pair<'a>> {
    let (mut pairs, mut known, mut typed) = (Vec::new(), BTreeSet::new(), Vec::new());
    let (turns, places) = (
        sample::turns(session),
        [0].into_iter().chain(run.find(Act::Scripted)),
    );
    for ((number, turn), at) in turns.iter().enumerate().zip(places) {
        pairs.push(Pair {
            turn: turn.clone(),
            known: known.clone(),
            typed: typed.clone(),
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
        self.run.text(self.at..=self.run.settled(self.at))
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
