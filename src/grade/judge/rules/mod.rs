//! Judges a course's own rules by what happened. One fault costs once, though several rules show it.

mod answer;
mod figures;
mod level;
mod part;
mod sample;
mod session;

use part::{Fault, Part};

use super::blame;
use super::case::Case;
use super::finding::Finding;
use crate::grade::rubric::{Outcome, Place, Rule, Test, TranscriptRule};

/// The faults that have been charged for, each with the id of its rule.
#[derive(Default)]
pub struct Charged(Vec<(Fault, String)>);

impl Charged {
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

    pub fn judge_sample(&mut self, case: &Case<'_>, rule: &TranscriptRule) -> Finding {
        let part = match case.has_played([rule.purpose()]) {
            true => sample::judge(case, rule),
            false => case.obstructed().into(),
        };
        self.conclude(case, &rule.id, vec![part])
    }

    /// The gravest finding of the parts, once those that repeat a fault are set aside.
    fn conclude(&mut self, case: &Case<'_>, id: &str, parts: Vec<Part>) -> Finding {
        let settle = |Part { finding, fault }| {
            let finding = blame::settle(case, None, finding);
            let fault = fault.filter(|_| matches!(finding, Finding::Fail(_)));
            match fault.as_ref().and_then(|fault| self.cause(case, fault)) {
                Some(cause) => (Finding::Blocked(cause), None),
                None => (finding, fault),
            }
        };
        let (findings, faults): (Vec<_>, Vec<_>) = parts.into_iter().map(settle).unzip();
        let faults = faults.into_iter().flatten();
        self.0.extend(faults.map(|fault| (fault, id.into())));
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
        let rule = self.0.iter().find(|(earlier, _)| fault.repeats(earlier));
        let check = check.map(|check| check.name().to_owned());
        check.or(rule.map(|(_, id)| id.clone()))
    }
}
