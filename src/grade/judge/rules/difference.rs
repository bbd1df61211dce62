//! The ways in which a reply can part from a sample's, in whatever words.

use std::collections::BTreeMap;

use super::figures::{Line, Printed};
use super::pair::{Pair, sample_turns};
use crate::grade::fit::Game;
use crate::grade::judge::case::Case;
use crate::grade::read;
use crate::grade::rubric::{TranscriptRule, Words};
use crate::program::{State, Status};
use crate::transcript::Then;

/// The figures of all the samples' lines, by shape. Together they show which figures vary.
pub struct Lines(BTreeMap<String, Vec<Vec<Option<String>>>>);

impl Lines {
    pub fn of<'a>(samples: impl Iterator<Item = &'a TranscriptRule>) -> Self {
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        let sessions = samples.flat_map(|rule| &rule.transcript.sessions);
        for (text, _) in sessions.flat_map(|session| sample_turns(session, true)) {
            for line in text
                .lines()
                .map(Line::new)
                .filter(|line| !line.shape.is_empty())
            {
                lines.entry(line.shape).or_default().push(line.figures);
            }
        }
        Self(lines)
    }

    pub fn difference(
        &self,
        game: Option<&Game<'_>>,
        case: &Case<'_>,
        pair: &Pair,
    ) -> Option<String> {
        other_state(pair)
            .or_else(|| other_hint(game?, &case.spec.words, pair))
            .or_else(|| self.other_figure(pair))
    }

    /// In other words, a figure is due only if it is news: one that the samples vary, and that has not come before.
    fn other_figure(&self, pair: &Pair) -> Option<String> {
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
                is_news && (varies || alike.len() == 1 && pair.reply.place.1 != 0)
            };
            let figure = printed.lacks(&line, is_due)?;
            Some(format!("it should give {figure}, as in {:?}", line.text))
        })
    }
}

fn other_state(pair: &Pair) -> Option<String> {
    let (last, wanted) = (&pair.settled, read::last_line(&pair.text));
    let crash = &last.crash;
    Some(match (&pair.then, last.exchange.state) {
        (Then::Exit(Some(1..)), State::Ended(Status::Code(1..))) => return None,
        _ if pair.ends() && pair.reply.is_waiting() && (last.is_waiting() || crash.is_some()) => {
            format!("the program should end, as with {wanted:?}, but it asked for more")
        }
        _ if let Some(how) = crash => format!("the program {how}"),
        (Then::Exit(Some(status @ 1..)), _) => {
            format!("the program should exit with status {status}")
        }
        _ if !pair.ends() && !last.is_waiting() => {
            format!("the program should go on, as with {wanted:?}, but it ended")
        }
        _ => return None,
    })
}

/// At a guessing game's own prompt, the kind of a reply is its hint.
fn other_hint(game: &Game<'_>, words: &Words, pair: &Pair) -> Option<String> {
    let (hints, reply, text) = (&game.hints, &pair.reply, pair.text.trim_end());
    let hint = reply
        .before
        .as_ref()
        .filter(|asked| hints.is_prompt(asked))
        .map(|_| hints.read(reply))?;
    let hint = hint.filter(|_| hints.is_ordinary(&reply.clauses));
    let said = text.rsplit_once('\n').map_or(text, |(said, _prompt)| said);
    let wanted = read::clauses(said);
    let is_reversed =
        hint.is_some_and(|hint| read::direction(&wanted, words) == Some(hint.opposite()));
    let warmth = [&wanted, &hints.own(reply)].map(|clauses| read::is_warm(clauses, words));
    if is_reversed || !hints.exist() && matches!(warmth, [Some(one), Some(other)] if one != other) {
        return Some(format!("its hint should mean {:?}", said.trim()));
    }
    let is_text = reply.typed().trim().parse::<i64>().is_err();
    (hint.is_some() && is_text && read::direction(&wanted, words).is_none())
        .then(|| "it should not take that as a guess".into())
}
