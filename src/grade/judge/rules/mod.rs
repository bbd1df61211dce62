//! Judges a course's own rules by what happened. One symptom is charged once, though several rules show it.

mod answer;
mod contrast;
mod difference;
mod figures;
mod level;
mod pair;
mod sample;
mod script;

pub use answer::reply_to;
use figures::{Line, Printed};
use level::Symptom;
pub use pair::sample_turns;
pub use sample::transcript;

use super::case::Case;
use super::finding::{Finding, Judgement, Need, seen};
use super::session;
use crate::grade::check::CheckId::{self, *};
use crate::grade::fit::Game;
use crate::grade::read;
use crate::grade::rubric::{Ending, Outcome, Place, Round, Rule, SECRET, Test};

/// The finding for one part of a rule, the checks whose fault would bring its failure about, and its symptom.
type Part = (Finding, &'static [CheckId], Option<Symptom>);

/// Judges a rubric's rules in their order.
#[derive(Default)]
pub struct Rules {
    /// The symptoms that have been charged for, each with the id of its rule.
    charged: Vec<(Symptom, String)>,
}

impl Rules {
    pub fn judge(&mut self, game: &Game<'_>, case: &Case<'_>, rule: &Rule) -> Finding {
        let of_answer = |place: &Place, typed: &str, outcome| {
            let parts = match (place, outcome) {
                (Place::Question(question), Outcome::Game { range, guesses }) => {
                    level::judge(game, case, question, typed, range, guesses)
                }
                _ => answer::judge(game, case, place, typed, outcome)
                    .map(|finding| vec![(finding, None)]),
            };
            let (parts, causes) = (
                parts.unwrap_or_else(|stop| vec![(case.conclude(Err(stop)), None)]),
                answer::causes(place, typed, outcome),
            );
            parts
                .into_iter()
                .map(move |(finding, symptom)| (finding, causes, symptom))
        };
        let parts = match &rule.test {
            Test::Sessions(sessions) => sessions
                .iter()
                .map(|rounds| {
                    of_session(game, rounds)
                        .unwrap_or_else(|stop| (case.conclude(Err(stop)), &[], None))
                })
                .collect(),
            Test::Answers(place, answers) => answers
                .iter()
                .flat_map(|(typed, &outcome)| of_answer(place, typed, outcome))
                .collect(),
        };
        self.conclude(game, case, &rule.id, parts)
    }

    /// The gravest finding of the parts, once those that repeat a symptom are set aside.
    fn conclude(
        &mut self,
        game: &Game<'_>,
        case: &Case<'_>,
        id: &str,
        parts: Vec<Part>,
    ) -> Finding {
        let (mut findings, mut charged, mut remark) = (Vec::new(), Vec::new(), None);
        for (finding, causes, symptom) in parts {
            let finding = case.settle(Some(game), None, finding);
            let by_rule = self
                .charged
                .iter()
                .find(|(earlier, _)| Some(*earlier) == symptom)
                .map(|(_, id)| id.clone());
            let earlier = symptom
                .and_then(|symptom| level::charged_by(game, case, symptom))
                .map(|check| check.name().into())
                .or(by_rule);
            match (
                causes.iter().find(|&&cause| case.has_failed(cause)),
                earlier,
            ) {
                _ if !finding.is_fail() => findings.push(finding),
                (Some(&cause), _) => findings.push(Finding::blocked(cause)),
                (_, Some(earlier)) if symptom == Some(Symptom::Stops) => {
                    findings.push(Finding::Blocked(earlier))
                }
                (_, Some(earlier)) => {
                    remark = Some(format!(
                        "`{id}` shows the fault under `{earlier}` again, which is charged once"
                    ))
                }
                (None, None) => {
                    charged.extend(symptom.map(|symptom| (symptom, id.to_owned())));
                    findings.push(finding);
                }
            }
        }
        self.charged.extend(charged);
        let gravest = findings.into_iter().min_by_key(|finding| match finding {
            Finding::Unknown(super::finding::Why::Unrecorded, _) => 0,
            Finding::Fail(_) => 1,
            Finding::Unknown(..) => 2,
            Finding::Blocked(_) => 3,
            Finding::Pass { .. } => 4,
            Finding::NotOffered(_) | Finding::NotApplicable => 5,
        });
        match gravest {
            Some(Finding::Pass { seen, .. }) => Finding::Pass { seen, remark },
            gravest => gravest.unwrap_or(Finding::NotApplicable),
        }
    }
}

/// Judges the figures that follow games which were played to a plan.
fn of_session(game: &Game<'_>, rounds: &[Round]) -> Judgement<Part> {
    let endings: Vec<_> = rounds.iter().map(|round| round.game).collect();
    let games = session::play(game, game.fresh(0)?, &endings)?;
    for (number, (played, round)) in games.iter().zip(rounds).enumerate() {
        let (text, secret) = (
            played.aftermath(),
            played.round.secret.unwrap_or_default().to_string(),
        );
        let mut printed = Printed::new(&text);
        if games.len() == number + 1
            && (games.len() < rounds.len() || game.sequel()?.is_offer(&played.last))
        {
            let reason = format!(
                "after {} games it should play another, but the program {}",
                games.len(),
                played.last.exchange.state
            );
            if played.last.is_waiting() || game.sequel()?.offer().is_none() {
                return Err(seen("we could not play all the games", &played.last)
                    .lacks(Need::SecondGame)
                    .into());
            }
            let causes: &[_] = if endings[..=number].contains(&Ending::GivenUp) {
                &[GiveUp, Runs, PlayAgain, MaxGames]
            } else {
                &[Runs, PlayAgain, MaxGames]
            };
            return Ok((
                seen(reason, &played.last).fail()?,
                causes,
                Some(Symptom::Stops),
            ));
        }
        for line in round
            .shows
            .iter()
            .map(|line| Line::new(&line.replace(SECRET, &secret)))
        {
            if let Some(figure) = printed.lacks(&line, |_| true) {
                let so_far = read::listed(endings[..=number].iter().map(Ending::to_string), "and");
                let fault = seen(
                    format!(
                        "after {so_far}, it should show {figure}, as in {:?}",
                        line.text
                    ),
                    &played.last,
                );
                let fault = games[..=number]
                    .iter()
                    .fold(fault, |fault, played| fault.and(&played.end));
                return Ok((fault.fail()?, &[GuessCount, FreshStart], None));
            }
        }
    }
    Ok((
        seen("the figures were right", &games[games.len() - 1].last).pass()?,
        &[],
        None,
    ))
}
