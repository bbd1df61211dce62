//! Holds a program to what happens in a sample run: the kind of each reply, and its figures.

use super::difference::{Lines, same_ending};
use super::pair::{Pair, pairs};
use super::part::{Fault, Part};
use crate::grade::check::CheckId;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Need, shown};
use crate::grade::read::{self, figures, sample};
use crate::grade::rubric::{Compare, TranscriptRule};

/// Judges a rubric's samples in their order.
pub struct Samples<'a> {
    lines: Lines,
    /// The last turns of the sessions that have gone as they should.
    endings: Vec<Pair<'a>>,
}

impl<'a> Samples<'a> {
    pub fn of(case: &Case<'a>) -> Self {
        let rules = case.spec.transcripts.iter();
        let lines = Lines::of(rules.filter(|rule| rule.compare == Compare::Behaviour));
        Self {
            lines,
            endings: Vec::new(),
        }
    }

    pub fn judge(&mut self, case: &Case<'a>, rule: &'a TranscriptRule) -> Part {
        let Some(pairs) = self.nearest(case, rule) else {
            let reason = shown("we could not give it the secrets that the sample has");
            return reason.lacks(Need::ChosenSecret).into();
        };
        let (id, is_alike) = (
            pairs[0].id,
            !case.spec.is_scripted || is_alike(rule, &pairs),
        );
        for pair in pairs {
            let difference = (self.lines.difference(case, &pair)).or_else(|| {
                self.endings
                    .iter()
                    .find_map(|earlier| same_ending(&pair, earlier))
            });
            let Some(difference) = difference else {
                self.endings.extend(pair.is_last.then_some(pair));
                continue;
            };
            let fault = pair.show(&difference.what);
            return match is_alike {
                _ if pair.at == 0 && !pair.reply().is_waiting() => {
                    fault.fault(Fault::Check(CheckId::Runs))
                }
                true => fault.fault(Fault::Line(read::shape(&difference.words))),
                false => fault.fail().into(),
            };
        }
        shown("it went as the sample does").by(id).pass().into()
    }

    /// Of the ways in which the sample was played, the first that keeps to it longest.
    fn nearest(&self, case: &Case<'a>, rule: &'a TranscriptRule) -> Option<Vec<Pair<'a>>> {
        let sessions = &rule.transcript.sessions;
        let runs: Vec<_> = case.record.runs_for(rule.purpose()).collect();
        let plays = runs.chunks_exact(sessions.len()).map(|runs| {
            let runs = runs.iter().zip(sessions);
            Vec::from_iter(runs.flat_map(|(&(id, run), session)| pairs(session, id, run)))
        });
        let is_kept = |pair: &&Pair<'_>| self.lines.difference(case, pair).is_none();
        plays
            .rev()
            .max_by_key(|pairs| pairs.iter().take_while(is_kept).count())
    }
}

/// Whether at least half of its replies are of the right sort, right or wrong. A program
/// that is nothing like the samples does not have just one fault.
fn is_alike(rule: &TranscriptRule, pairs: &[Pair<'_>]) -> bool {
    let has_figures = |text: &str| !figures::numerals(text).is_empty();
    let alike = pairs.iter().filter(|pair| {
        pair.settled().is_waiting() != pair.turn.ends()
            && (has_figures(&pair.printed()) || !has_figures(&pair.turn.text))
    });
    let turns = rule.transcript.sessions.iter().flat_map(sample::turns);
    alike.count() * 2 >= turns.count()
}
