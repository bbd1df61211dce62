//! Judges a course's own rules by what happened. One symptom is charged once, though several rules show it.

mod answer;
mod contrast;
mod difference;
mod figures;
mod level;
mod pair;
mod part;
mod sample;
mod session;

use part::{Part, Symptom};
pub use sample::Samples;

use super::blame;
use super::case::Case;
use super::finding::Finding;
use crate::grade::rubric::{Outcome, Place, Rule, Test};

/// Judges a rubric's rules in their order.
#[derive(Default)]
pub struct Rules {
    /// The symptoms that have been charged for, each with the id of its rule.
    charged: Vec<(Symptom, String)>,
}

impl Rules {
    pub fn judge(&mut self, case: &Case<'_>, rule: &Rule) -> Finding {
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

    /// The gravest finding of the parts, once those that repeat a symptom are set aside.
    fn conclude(&mut self, case: &Case<'_>, id: &str, parts: Vec<Part>) -> Finding {
        let (mut findings, mut charged, mut remark) = (Vec::new(), Vec::new(), None);
        for Part {
            finding,
            causes,
            symptom,
        } in parts
        {
            let finding = blame::settle(case, None, finding);
            let cause = causes.iter().find(|&&cause| case.has_failed(cause));
            let earlier = symptom.and_then(|symptom| self.charged_by(case, symptom));
            match (&finding, cause, earlier) {
                (Finding::Fail(_), Some(&cause), _) => findings.push(Finding::blocked(cause)),
                (Finding::Fail(_), _, Some(earlier)) if symptom == Some(Symptom::Stops) => {
                    findings.push(Finding::Blocked(earlier))
                }
                (Finding::Fail(_), _, Some(earlier)) => {
                    remark = Some(format!(
                        "`{id}` shows the fault under `{earlier}` again, which is charged once"
                    ));
                }
                (Finding::Fail(_), ..) => {
                    charged.extend(symptom.map(|symptom| (symptom, id.to_owned())));
                    findings.push(finding);
                }
                _ => findings.push(finding),
            }
        }
        self.charged.extend(charged);
        let gravest = findings.into_iter().min_by_key(|finding| match finding {
            Finding::Fail(_) => 0,
            Finding::Unknown(..) => 1,
            Finding::Blocked(_) => 2,
            Finding::Pass { .. } => 3,
            Finding::NotOffered(_) | Finding::NotApplicable => 4,
        });
        match gravest {
            Some(Finding::Pass { seen, .. }) => seen.pass_with(remark),
            gravest => gravest.unwrap_or(Finding::NotApplicable),
        }
    }

    /// The id of the check or rule that has charged for this symptom.
    fn charged_by(&self, case: &Case<'_>, symptom: Symptom) -> Option<String> {
        let rule = self.charged.iter().find(|(earlier, _)| *earlier == symptom);
        let check = level::charged_by(case, symptom).map(|check| check.name().to_owned());
        check.or(rule.map(|(_, id)| id.clone()))
    }
}
