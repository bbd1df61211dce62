//! One run of the program, with a log of all that was said.

use super::Stage;
use crate::grade::checks::Id;
use crate::grade::halt::Halt;
use crate::grade::launch::Running;
use crate::grade::marks::Piece;
use crate::grade::read;
use crate::program::{Input, State};

/// A dialogue up to this many exchanges is shown whole.
const SHORT: usize = 10;
/// Of one reply, the lines shown at either end, and the characters of each.
const SHOWN: (usize, usize) = (12, 200);

#[derive(Clone, Debug)]
struct Exchange {
    typed: Option<Input>,
    printed: String,
    state: State,
}

#[derive(Clone, Debug, Default)]
pub struct Log(Vec<Exchange>);

pub struct Talk<'a> {
    stage: &'a Stage<'a>,
    process: Running<'a>,
    pub log: Log,
}

impl<'a> Talk<'a> {
    pub(super) fn new(stage: &'a Stage<'a>, process: Running<'a>) -> Result<Self, Halt> {
        let mut talk = Self {
            stage,
            process,
            log: Log::default(),
        };
        talk.listen(None)?;
        Ok(talk)
    }

    /// Types a line and returns the reply. A crash halts, as a failure of `runs`.
    pub fn say(&mut self, line: &str) -> Result<String, Halt> {
        self.send(Input::line(line).map_err(Halt::unjudged)?)
    }

    pub fn send(&mut self, input: Input) -> Result<String, Halt> {
        if !self.is_waiting() {
            return Err(self
                .fail(format!("the program {} too early", self.state()))
                .of(Id::Runs));
        }
        self.process.send(&input)?;
        self.listen(Some(input))
    }

    fn listen(&mut self, typed: Option<Input>) -> Result<String, Halt> {
        self.stage.check_time()?;
        let reply = self.process.reply()?;
        self.stage
            .blind
            .set(self.stage.blind.get() || self.process.was_blind());
        let (printed, state) = (read::clean(&reply.output), reply.state);
        let moment = match &typed {
            None => "before its first question".into(),
            Some(Input::End) => "at the end of input".into(),
            Some(Input::Line(line)) => {
                format!("after the input {:?}", String::from_utf8_lossy(line))
            }
        };
        self.log.0.push(Exchange {
            typed,
            printed: printed.clone(),
            state,
        });
        match read::crashed(&printed, state) {
            None => {
                self.stage.printed.borrow_mut().insert(printed.clone());
                Ok(printed)
            }
            Some(_) if let Some(lack) = self.stage.built.lack(&printed) => {
                Err(Halt::unjudged(lack.message).showing(self.log.evidence(&[])))
            }
            Some(how) => Err(self
                .fail(format!("{moment}, the program {how}"))
                .of(Id::Runs)),
        }
    }

    pub fn state(&self) -> State {
        self.log
            .0
            .last()
            .map_or(State::Waiting, |exchange| exchange.state)
    }

    pub fn is_waiting(&self) -> bool {
        self.state() == State::Waiting
    }

    /// The latest reply.
    pub fn last(&self) -> &str {
        self.log.printed(self.log.latest())
    }

    pub fn fail(&self, reason: impl Into<String>) -> Halt {
        Halt::fail(reason).showing(self.log.evidence(&[]))
    }
}

impl Log {
    /// The index of the latest exchange.
    pub fn latest(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn printed(&self, at: usize) -> &str {
        self.0.get(at).map_or("", |exchange| &exchange.printed)
    }

    /// All that was printed in these exchanges.
    pub fn text(&self, span: std::ops::RangeInclusive<usize>) -> String {
        span.map(|at| self.printed(at))
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The dialogue up to the last exchange in `focus`, or to its end. A long
    /// one keeps only its start, its end and the focus.
    pub fn evidence(&self, focus: &[usize]) -> Vec<Piece> {
        let end = focus.iter().copied().max().unwrap_or(self.latest());
        let kept = |at: usize| {
            end < SHORT || at == 0 || focus.contains(&at) || (focus.len() < 2 && at + 3 > end)
        };
        let (mut pieces, mut skipped) = (Vec::new(), 0);
        for (at, exchange) in self.0.iter().enumerate().take(end + 1) {
            if !kept(at) {
                skipped += 1;
                continue;
            }
            if skipped != 0 {
                pieces.push(Piece::Note(format!(
                    "{} more exchanges",
                    std::mem::take(&mut skipped)
                )));
                let prompt = self.printed(at - 1).rsplit('\n').next().unwrap_or_default();
                pieces.extend(shortened(prompt));
            }
            pieces.extend(exchange.typed.as_ref().map(|typed| match typed {
                Input::Line(line) => Piece::Typed(String::from_utf8_lossy(line).into()),
                Input::End => Piece::Note("end of input".into()),
            }));
            pieces.extend(shortened(&exchange.printed));
            if exchange.state != State::Waiting {
                pieces.push(Piece::Note(format!("the program {}", exchange.state)));
            }
        }
        pieces
    }
}

fn shortened(printed: &str) -> Vec<Piece> {
    let cut = |line: &str| match line.char_indices().nth(SHOWN.1) {
        Some((at, _)) => format!("{} ...", &line[..at]),
        None => line.into(),
    };
    let join = |lines: &[&str]| {
        Piece::Printed(
            lines
                .iter()
                .map(|line| cut(line))
                .collect::<Vec<_>>()
                .join("\n"),
        )
    };
    let lines: Vec<_> = printed.split('\n').collect();
    match lines.len().checked_sub(2 * SHOWN.0 + 1) {
        _ if printed.is_empty() => Vec::new(),
        None => vec![join(&lines)],
        Some(more) => vec![
            join(&lines[..SHOWN.0]),
            Piece::Note(format!("{} more lines", more + 1)),
            join(&lines[lines.len() - SHOWN.0..]),
        ],
    }
}
