//! Judges a course's own rules by what happened. One fault costs once, though several rules show it.

mod answer;
mod difference;
mod figures;
mod level;
mod pair;
mod part;
mod sample;
mod session;

use part::{Fault, Part};
use sample::Samples;

use super::blame;
use super::case::Case;
use super::finding::{Finding, Why};
use crate::grade::rubric::{Outcome, Place, Rule, Test, TranscriptRule};

/// Judges a rubric's rules in their order.
pub struct Rules<'a> {
    /// The faults that have been charged for, each with the id of its rule.
    charged: Vec<(Fault, String)>,
    samples: Samples<'a>,
}

impl<'a> Rules<'a> {
    pub fn of(case: &Case<'a>) -> Self {
        Self {
            charged: Vec::new(),
            samples: Samples::of(case),
        }
    }

    pub fn judge_rule(&mut self, case: &Case<'_>, rule: &Rule) -> Finding {
        let parts = match &rule.test {
            _ if !case.has_played(rule.purposes()) => vec![case.obstructed().into()],
            Test::Sessions(sessions) => (sessions.iter())
                .map(|rounds| session::judge(case, rounds))
                .collect(),
            Test::Answers(place, answers) => (answers.iter())
                .flat_map(|(typed, &outcome)| match (place, outcome) {
                    (Place::Question(question), Outcome::Game { range, guesses }) => {
                        level::judge(case, question, typed, range, guesses)
                    }
                    _ => vec![answer::judge(case, place, typed, outcome)],
                })
                .collect(),
        };
        self.conclude(case, &rule.id, parts)
    }

    pub fn judge_sample(&mut self, case: &Case<'a>, rule: &'a TranscriptRule) -> Finding {
        let part = match case.has_played([rule.purpose()]) {
            true => self.samples.judge(case, rule),
            false => case.obstructed().into(),
        };
        self.conclude(case, &rule.id, vec![part])
    }

    /// The gravest finding of the parts, once those that repeat a fault are set aside.
    fn conclude(&mut self, case: &Case<'_>, id: &str, parts: Vec<Part>) -> Finding {
        let settle = |Part { finding, fault }| {
            let finding = blame::settle(case, None, finding);
            let is_failed = matches!(finding, Finding::Fail(_));
            let is_unreached = matches!(finding, Finding::Unknown(Why::Lacks(_), _));
            let cause = fault.as_ref().and_then(|fault| self.cause(case, fault));
            match cause.filter(|_| is_failed || is_unreached) {
                Some(cause) => (Finding::Blocked(cause), None),
                None => (finding, fault.filter(|_| is_failed)),
            }
        };
        let (findings, faults): (Vec<_>, Vec<_>) = parts.into_iter().map(settle).unzip();
        let faults = faults.into_iter().flatten();
        self.charged.extend(faults.map(|fault| (fault, id.into())));
        let gravest = findings.into_iter().min_by_key(|finding| match finding {
            Finding::Fail(_) => 0,
            Finding::Unknown(..) => 1,
            Finding::Blocked(_) => 2,
            Finding::Pass { .. } => 3,
            Finding::NotOffered(_) | Finding::NotApplicable => 4,
        });
        gravest.unwrap_or(Finding::NotApplicable)
    }

    /// The id of the check or rule that has charged for this fault.
    fn cause(&self, case: &Case<'_>, fault: &Fault) -> Option<String> {
        let check = fault
            .causes()
            .into_iter()
            .find(|&check| case.has_failed(check));
        let rule = self
            .charged
            .iter()
            .find(|(earlier, _)| fault.repeats(earlier));
        let check = check.map(|check| check.name().to_owned());
        check.or(rule.map(|(_, id)| id.clone()))
    }
}
