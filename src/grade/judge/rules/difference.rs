//! The ways in which a reply can part from a sample's, in whatever words.

use std::collections::BTreeMap;

use super::figures::{Line, Printed};
use super::pair::Pair;
use crate::grade::judge::case::Case;
use crate::grade::read::{self, sample};
use crate::grade::rubric::TranscriptRule;
use crate::program::{State, Status};
use crate::transcript::Then;

/// The figures of all the samples' lines, by shape. Together they show which figures vary.
pub struct Lines(BTreeMap<String, Vec<Vec<Option<String>>>>);

impl Lines {
    pub fn of<'a>(samples: impl Iterator<Item = &'a TranscriptRule>) -> Self {
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        let sessions = samples.flat_map(|rule| &rule.transcript.sessions);
        for turn in sessions.flat_map(sample::turns) {
            for line in turn
                .text
                .lines()
                .map(Line::new)
                .filter(|line| !line.shape.is_empty())
            {
                lines.entry(line.shape).or_default().push(line.figures);
            }
        }
        Self(lines)
    }

    pub fn difference(&self, case: &Case<'_>, pair: &Pair<'_>) -> Option<String> {
        (other_state(pair).or_else(|| other_hint(case, pair))).or_else(|| self.other_figure(pair))
    }

    /// In other words, a figure is due only if it is news: one that the samples vary, and that has not come before.
    fn other_figure(&self, pair: &Pair<'_>) -> Option<String> {
        let text = pair.printed();
        let mut printed = Printed::new(&text);
        pair.lines().find_map(|line| {
            let alike = &self.0[&line.shape];
            let is_due = |at: usize| {
                let varies = alike
                    .iter()
                    .any(|other| other.get(at) != line.figures.get(at));
                let is_news = line.figures[at]
                    .as_ref()
                    .is_some_and(|figure| !pair.is_known(figure));
                is_news && (varies || alike.len() == 1 && pair.at != 0)
            };
            let figure = printed.lacks(&line, is_due)?;
            Some(format!("it should give {figure}, as in {:?}", line.text))
        })
    }
}

fn other_state(pair: &Pair<'_>) -> Option<String> {
    let (last, wanted) = (pair.settled(), read::last_line(&pair.turn.text));
    let crash = read::crash(last);
    Some(match (pair.turn.then, last.state) {
        (Then::Exit(Some(1..)), State::Ended(Status::Code(1..))) => return None,
        _ if pair.turn.ends()
            && pair.reply().is_waiting()
            && (last.is_waiting() || crash.is_some()) =>
        {
            format!("the program should end, as with {wanted:?}, but it asked for more")
        }
        _ if let Some(how) = crash => format!("the program {how}"),
        (Then::Exit(Some(status @ 1..)), _) => {
            format!("the program should exit with status {status}")
        }
        _ if !pair.turn.ends() && !last.is_waiting() => {
            format!("the program should go on, as with {wanted:?}, but it ended")
        }
        _ => return None,
    })
}

/// At a guessing game's own prompt, the kind of a reply is its hint.
fn other_hint(case: &Case<'_>, pair: &Pair<'_>) -> Option<String> {
    let (hints, words) = (&case.protocol().hints, &case.spec.words);
    let asked = &pair.run.exchanges[pair.at.checked_sub(1)?];
    let reading = Some(case.read(pair.run, pair.at)).filter(|_| hints.is_prompt(&asked.printed))?;
    let text = pair.turn.text.trim_end();
    let said = text.rsplit_once('\n').map_or(text, |(said, _prompt)| said);
    let (wanted, own) = (
        read::clauses(said),
        read::own_clauses(&reading.clauses, &hints.constant),
    );
    let is_number = (pair.typed.last()).is_some_and(|typed| typed.trim().parse::<i64>().is_ok());
    let is_reversed = reading
        .hint
        .is_some_and(|hint| read::direction(&wanted, words) == Some(hint.opposite()));
    let is_other_warmth = matches!([&wanted, &own].map(|clauses| read::warmth(clauses, words)), [Some(one), Some(other)] if one != other);
    if reading.is_ordinary && is_reversed || !hints.exist() && is_other_warmth {
        Some(format!("its hint should mean {:?}", said.trim()))
    } else {
        (reading.is_ordinary
            && reading.hint.is_some()
            && !is_number
            && read::direction(&wanted, words).is_none())
        .then(|| "it should not take that as a guess".into())
    }
}
