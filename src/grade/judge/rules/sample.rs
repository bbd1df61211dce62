//! Holds a program to what happens in a sample run: the kind of each reply, and its figures.

use std::collections::{BTreeMap, BTreeSet};

use super::figures::{Line, Printed};
use super::part::{Fault, Part};
use crate::grade::check::CheckId;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Need, Shown, shown};
use crate::grade::read::sample::{self, Turn};
use crate::grade::read::{self, figures};
use crate::grade::record::{Act, Exchange, Run, RunId};
use crate::grade::rubric::{Compare, TranscriptRule};
use crate::program::{State, Status};
use crate::transcript::Then;

/// One turn of a sample, beside the program's reply in it.
struct Pair<'a> {
    turn: Turn<'a>,
    /// The numbers that the sample had printed or typed before.
    known: BTreeSet<String>,
    id: RunId,
    run: &'a Run,
    at: usize,
}

impl Pair<'_> {
    /// The exchange that follows any questions of the program's own.
    fn last(&self) -> &Exchange {
        &self.run.exchanges[self.run.settled(self.at)]
    }

    fn printed(&self) -> String {
        self.run.text(self.at..=self.run.settled(self.at))
    }

    fn lines(&self) -> impl Iterator<Item = Line> {
        let lines = self.turn.text.lines().map(Line::new);
        lines.filter(|line| !line.shape.is_empty())
    }

    fn show(&self, what: &str) -> Shown {
        let moment = match &self.run.exchanges[self.at] {
            Exchange {
                act: Act::Start, ..
            } => "at the start".into(),
            Exchange {
                typed: Some(typed), ..
            } => format!("after {typed:?}"),
            _ => "at the end of input".to_owned(),
        };
        shown(format!("{moment}, {what}")).at(self.id, [self.run.settled(self.at)])
    }
}

pub fn judge(case: &Case<'_>, rule: &TranscriptRule) -> Part {
    let samples = Samples::of(case);
    let Some(pairs) = samples.nearest(rule) else {
        let reason = shown("we could not give it the secrets that the sample has");
        return reason.lacks(Need::ChosenSecret).into();
    };
    let parted = pairs
        .iter()
        .find_map(|pair| Some((pair, samples.difference(pair)?)));
    let Some((pair, what)) = parted.or_else(|| samples.same_ending(rule, pairs.last()?)) else {
        return shown("it went as the sample does")
            .by(pairs[0].id)
            .pass()
            .into();
    };
    let fault = pair.show(&what);
    // A program that is nothing like the samples does not have just one fault.
    let is_alike = |pair: &&Pair<'_>| {
        let has_figures = |text: &str| !figures::numerals(text).is_empty();
        pair.last().is_waiting() != pair.turn.ends()
            && (has_figures(&pair.printed()) || !has_figures(&pair.turn.text))
    };
    let turns: usize = rule
        .transcript
        .sessions
        .iter()
        .map(|session| sample::turns(session).len())
        .sum();
    match pair.at == 0 && !pair.run.exchanges[0].is_waiting() {
        true => fault.fault(Fault::Check(CheckId::Runs)),
        false if pairs.iter().filter(is_alike).count() * 2 < turns && case.spec.is_scripted => {
            fault.fail().into()
        }
        false => fault.fault(Fault::Line(read::shape(&pair.turn.text))),
    }
}

/// All the rubric's samples, which together show which figures vary and which replies differ.
struct Samples<'a> {
    case: &'a Case<'a>,
    /// The figures of their lines, by shape.
    lines: BTreeMap<String, Vec<Vec<Option<String>>>>,
}

impl<'a> Samples<'a> {
    fn of(case: &'a Case<'a>) -> Self {
        let mut samples = Self {
            case,
            lines: BTreeMap::new(),
        };
        let sessions = samples.rules().flat_map(|rule| &rule.transcript.sessions);
        for turn in sessions.flat_map(sample::turns) {
            for line in turn
                .text
                .lines()
                .map(Line::new)
                .filter(|line| !line.shape.is_empty())
            {
                samples
                    .lines
                    .entry(line.shape)
                    .or_default()
                    .push(line.figures);
            }
        }
        samples
    }

    fn rules(&self) -> impl Iterator<Item = &'a TranscriptRule> + use<'a> {
        let rules = self.case.spec.transcripts.iter();
        rules.filter(|rule| rule.compare == Compare::Behaviour)
    }

    /// Of the ways in which the sample was played, the first that keeps to it longest.
    fn nearest(&self, rule: &'a TranscriptRule) -> Option<Vec<Pair<'a>>> {
        let sessions = &rule.transcript.sessions;
        let runs: Vec<_> = self.case.record.runs_for(rule.purpose()).collect();
        let plays = runs.chunks_exact(sessions.len()).map(|runs| {
            let pairs = runs.iter().zip(sessions).flat_map(|(&(id, run), session)| {
                let mut known = BTreeSet::new();
                let places = [0].into_iter().chain(run.find(Act::Scripted));
                sample::turns(session)
                    .into_iter()
                    .zip(places)
                    .map(move |(turn, at)| {
                        let said = format!("{}\n{}", turn.text, turn.typed().unwrap_or_default());
                        let pair = Pair {
                            turn,
                            known: known.clone(),
                            id,
                            run,
                            at,
                        };
                        known.extend(figures::numerals(&said).into_iter().map(String::from));
                        pair
                    })
            });
            Vec::from_iter(pairs)
        });
        let kept = |pairs: &Vec<Pair<'_>>| {
            pairs
                .iter()
                .take_while(|pair| self.difference(pair).is_none())
                .count()
        };
        plays.rev().max_by_key(kept)
    }

    fn difference(&self, pair: &Pair<'_>) -> Option<String> {
        other_state(pair)
            .or_else(|| self.other_hint(pair))
            .or_else(|| self.other_figure(pair))
            .or_else(|| self.other_reply(pair))
    }

    fn other_hint(&self, pair: &Pair<'_>) -> Option<String> {
        let (case, reply) = (self.case, &pair.run.exchanges[pair.at]);
        let is_guess = pair.at != 0
            && case
                .protocol()
                .hints
                .is_prompt(&pair.run.exchanges[pair.at - 1].printed);
        let reading = case.read(pair.run, pair.at);
        let (said, _prompt) = pair
            .turn
            .text
            .trim_end()
            .rsplit_once('\n')
            .unwrap_or((&pair.turn.text, ""));
        let wanted = read::direction(&read::clauses(said), &case.spec.words);
        let is_number = reply
            .typed
            .as_deref()
            .is_some_and(|typed| typed.parse::<i64>().is_ok());
        match reading.hint.filter(|_| is_guess && reading.is_ordinary)? {
            hint if wanted == Some(hint.opposite()) => {
                Some(format!("its hint is not the sample's, {:?}", said.trim()))
            }
            _ if wanted.is_none() && !is_number => {
                Some("it should not take that as a guess".into())
            }
            _ => None,
        }
    }

    /// In other words, a figure is due only if it is news: one that the samples vary, and that has not come before.
    fn other_figure(&self, pair: &Pair<'_>) -> Option<String> {
        let text = pair.printed();
        let mut printed = Printed::new(&text);
        pair.lines().find_map(|line| {
            let alike = &self.lines[&line.shape];
            let is_due = |at: usize| {
                let varies = alike
                    .iter()
                    .any(|other| other.get(at) != line.figures.get(at));
                let is_news = line.figures[at]
                    .as_ref()
                    .is_some_and(|figure| !pair.known.contains(figure));
                is_news && (varies || alike.len() == 1 && pair.at != 0)
            };
            let figure = printed.lacks(&line, is_due)?;
            Some(format!("it should give {figure}, as in {:?}", line.text))
        })
    }

    /// In the samples' own words, it gives the reply that they give to something else.
    fn other_reply(&self, pair: &Pair<'_>) -> Option<String> {
        let said: BTreeSet<_> = pair.run.exchanges[pair.at]
            .printed
            .lines()
            .map(read::shape)
            .collect();
        // "1 sticks" for "1 stick" is only wording.
        let is_missing =
            |line: &Line| !said.contains(&line.shape) && !line.figures.contains(&Some("1".into()));
        let missing = pair.lines().find(is_missing)?;
        let is_misplaced = |shape: &&String| {
            self.lines.contains_key(*shape) && pair.lines().all(|line| line.shape != **shape)
        };
        said.iter().find(is_misplaced)?;
        Some(format!(
            "it should say {:?}, and not what it says to something else",
            missing.text
        ))
    }

    /// An earlier sample that ends quite otherwise got the same ending from the program.
    fn same_ending<'p>(
        &self,
        rule: &TranscriptRule,
        last: &'p Pair<'a>,
    ) -> Option<(&'p Pair<'a>, String)> {
        let shape = |pair: &Pair<'_>| read::shape(&pair.printed());
        let words = |pair: &Pair<'_>| BTreeSet::from_iter(read::tokens(&pair.turn.text));
        let mut earlier = self.rules().take_while(|other| other.id != rule.id);
        let other = earlier.find(|other| {
            let ending = self.nearest(other).and_then(|mut pairs| pairs.pop());
            ending.is_some_and(|ending| {
                let is_other = words(&ending).symmetric_difference(&words(last)).count() > 0
                    && ![&ending, last]
                        .iter()
                        .any(|pair| figures::numerals(&pair.turn.text).contains(&"1"));
                ending.turn.ends() && last.turn.ends() && is_other && shape(&ending) == shape(last)
            })
        })?;
        let what = format!(
            "it ends in the same words as in `{}`, where the outcome is another",
            other.id
        );
        Some((last, what))
    }
}

fn other_state(pair: &Pair<'_>) -> Option<String> {
    let (last, wanted) = (pair.last(), read::last_line(&pair.turn.text));
    let reply = &pair.run.exchanges[pair.at];
    Some(match (pair.turn.then, last.state, read::crash(last)) {
        (&Then::Exit(Some(status)), State::Ended(Status::Code(code)), _)
            if status != 0 && code != 0 =>
        {
            return None;
        }
        _ if pair.turn.ends()
            && reply.is_waiting()
            && (last.is_waiting() || read::crash(last).is_some()) =>
        {
            format!("the program should end, as with {wanted:?}, but it asked for more")
        }
        (.., Some(how)) => format!("the program {how}"),
        (&Then::Exit(Some(status @ 1..)), ..) => {
            format!("the program should exit with status {status}")
        }
        _ if !pair.turn.ends() && !last.is_waiting() => {
            format!("the program should go on, as with {wanted:?}, but it ended")
        }
        _ => return None,
    })
}
