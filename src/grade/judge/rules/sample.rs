//! Holds a program to what happens in a sample run: the kind of each reply, and its figures.

use super::contrast;
use super::difference::Lines;
use super::pair::{Pair, pairs};
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Finding, Need, shown};
use crate::grade::read;
use crate::grade::record::Act;
use crate::grade::rubric::{Compare, TranscriptRule};

/// A rubric's samples. Each is scored alone, and the others only show which of its words and figures matter.
pub struct Samples(Lines);

impl Samples {
    pub fn of(case: &Case<'_>) -> Self {
        Self(Lines::of(all(case)))
    }

    pub fn judge(&self, case: &Case<'_>, rule: &TranscriptRule) -> Finding {
        let Some(pairs) = self.nearest(case, rule) else {
            let reason = shown("we could not give it the secrets that the sample has");
            return reason.lacks(Need::ChosenSecret);
        };
        // The checks of a guessing game tell a win from a loss, and one hint from the other.
        let others = all(case).filter(|other| case.spec.is_scripted || other.id == rule.id);
        let mut others: Vec<_> = others
            .filter_map(|other| self.nearest(case, other))
            .flatten()
            .collect();
        others.retain(|other| case.spec.is_scripted || other.is_last);
        let mut doubt = None;
        for pair in &pairs {
            let is_our_doing =
                pair.settled().act == Act::Proceed && read::crash(pair.settled()).is_some();
            match self.0.difference(case, pair) {
                Some(_) if is_our_doing => {
                    return pair.show("it asked for something more, and crashed on the answer that we made up").unread();
                }
                Some(difference) => return pair.show(&difference).fail(),
                None if !case.spec.is_scripted && !pair.is_last => {}
                None => {
                    for finding in others
                        .iter()
                        .filter_map(|other| contrast::judge(case, pair, other))
                    {
                        match finding {
                            Finding::Fail(_) => return finding,
                            _ => doubt = doubt.or(Some(finding)),
                        }
                    }
                }
            }
        }
        doubt.unwrap_or_else(|| shown("it went as the sample does").by(pairs[0].id).pass())
    }

    /// Of the ways in which the sample was played, the first that keeps to it longest.
    fn nearest<'a>(&self, case: &Case<'a>, rule: &'a TranscriptRule) -> Option<Vec<Pair<'a>>> {
        let sessions = &rule.transcript.sessions;
        let runs: Vec<_> = case.record.runs_for(rule.purpose()).collect();
        let plays = runs.chunks_exact(sessions.len()).map(|runs| {
            let runs = runs.iter().zip(sessions);
            Vec::from_iter(runs.flat_map(|(&(id, run), session)| pairs(session, id, run)))
        });
        let is_kept = |pair: &&Pair<'_>| self.0.difference(case, pair).is_none();
        plays
            .rev()
            .max_by_key(|pairs| pairs.iter().take_while(is_kept).count())
    }
}

fn all<'a>(case: &Case<'a>) -> impl Iterator<Item = &'a TranscriptRule> {
    (case.spec.transcripts.iter()).filter(|rule| rule.compare == Compare::Behaviour)
}
