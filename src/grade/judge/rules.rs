//! Judges a course's own rules by what happened. One symptom is charged once, though several rules show it.

use super::answer;
use super::case::Case;
use super::examples::games::{self, Played};
use super::examples::{self, UnknownMessages};
use super::finding::{Finding, Judgement, Need, Stop, Why, seen};
use super::levels::{self, Symptom};
use crate::grade::check::CheckId::{self, *};
use crate::grade::fit::Game;
use crate::grade::rubric::{Ending, Outcome, Place, Round, Rule, Test};

/// The finding for one part of a rule, the checks whose fault would bring its failure about, and its symptom.
type Part = (Finding, &'static [CheckId], Option<Symptom>);

/// A finding for each rule, in their order. Where no game is looked for, all are transcripts.
pub fn judge_all(game: Option<&Game<'_>>, case: &Case<'_>) -> (Vec<Finding>, UnknownMessages) {
    let (mut charged, mut played) = (Vec::new(), None);

    let judge = |rule: &Rule| {
        let parts = match (&rule.test, game) {
            (Test::Sessions(sessions), Some(game)) => of_sessions(game, case, sessions),
            (Test::Answers(place, answers), Some(game)) => answers
                .iter()
                .flat_map(|(typed, &outcome)| of_answer(game, case, place, typed, outcome))
                .collect(),
            _ => {
                let (findings, _) = played.get_or_insert_with(|| examples::judge_all(game, case));
                return case.settle(game, None, findings.remove(0));
            }
        };
        conclude(game, case, &rule.id, parts, &mut charged)
    };
    let findings = case.spec.rules.iter().map(judge).collect();
    (findings, played.unwrap_or_default().1)
}

fn of_answer(
    game: &Game<'_>,
    case: &Case<'_>,
    place: &Place,
    typed: &str,
    outcome: Outcome,
) -> Vec<Part> {
    let parts = match (place, outcome) {
        (Place::Question(question), Outcome::Game { range, guesses }) => {
            levels::judge(game, case, question, typed, range, guesses)
        }
        _ => {
            let symptom = (outcome == Outcome::GivesUp && typed == game.terms.game.giving_up())
                .then_some(Symptom::GoesOn);
            answer::judge(game, case, place, typed, outcome).map(|finding| vec![(finding, symptom)])
        }
    };
    let parts = parts.unwrap_or_else(|stop| vec![(case.conclude(Err(stop)), None)]);
    let causes = answer::causes(place, typed, outcome);
    Vec::from_iter(
        parts
            .into_iter()
            .map(|(finding, symptom)| (finding, causes, symptom)),
    )
}

/// The gravest finding of the parts, once those are set aside whose symptom an `earlier` rule, with this id, was charged for.
fn conclude(
    game: Option<&Game<'_>>,
    case: &Case<'_>,
    id: &str,
    parts: Vec<Part>,
    earlier: &mut Vec<(Symptom, String)>,
) -> Finding {
    let (mut findings, mut charged, mut remark) = (Vec::new(), Vec::new(), None);
    for (finding, causes, symptom) in parts {
        let finding = case.settle(game, None, finding);
        let by_rule = earlier
            .iter()
            .find(|(earlier, _)| Some(*earlier) == symptom)
            .map(|(_, id)| id.clone());
        let earlier = symptom
            .and_then(|symptom| levels::charged_by(game?, case, symptom))
            .map(|check| check.name().into())
            .or(by_rule);
        match (
            causes.iter().find(|&&cause| case.has_failed(cause)),
            earlier,
        ) {
            (_, Some(earlier)) if symptom == Some(Symptom::GoesOn) && !finding.is_pass() => {
                findings.push(Finding::Blocked(earlier))
            }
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
    earlier.extend(charged);
    let gravest = findings.into_iter().min_by_key(|finding| match finding {
        Finding::Unknown(Why::Unrecorded, _) => 0,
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

/// Judges games that are played to a plan, and their figures.
fn of_sessions(game: &Game<'_>, case: &Case<'_>, plans: &[Vec<Round>]) -> Vec<Part> {
    let play = |plan: &Vec<Round>| games::play(game, game.fresh(0)?, plan);
    let sessions = Vec::from_iter(plans.iter().map(play));
    let all = Vec::from_iter(sessions.iter().flatten().flatten());
    let judge = |(games, plan): (&Judgement<Vec<Played>>, &Vec<Round>)| {
        let games = games.as_ref().map_err(Stop::clone);
        games
            .and_then(|games| of_session(game, games, plan, &all))
            .unwrap_or_else(|stop| {
                (
                    case.conclude(Err(stop)),
                    &[],
                    gives_up(plan).then_some(Symptom::GoesOn),
                )
            })
    };
    sessions.iter().zip(plans).map(judge).collect()
}

fn of_session(
    game: &Game<'_>,
    games: &[Played],
    plan: &[Round],
    all: &[&Played],
) -> Judgement<Part> {
    let (last, sequel) = (&games[games.len() - 1].last, game.sequel()?);
    let is_cut_short = games.len() < plan.len() || sequel.is_offer(last);
    if let Some(fault) =
        games::difference(&games[..games.len() - usize::from(is_cut_short)], plan, all)
    {
        return Ok((
            fault.fail()?,
            &[GuessCount, FreshStart],
            gives_up(plan).then_some(Symptom::GoesOn),
        ));
    } else if !is_cut_short {
        return Ok((seen("the figures were right", last).pass()?, &[], None));
    } else if last.is_waiting() || sequel.offer().is_none() {
        return Err(seen("we could not play all the games", last)
            .lacks(Need::SecondGame)
            .into());
    }
    let causes: &[_] = match gives_up(&plan[..games.len()]) {
        true => &[GiveUp, Runs, PlayAgain, MaxGames],
        false => &[Runs, PlayAgain, MaxGames],
    };
    let reason = format!(
        "after {} games it should play another, but the program {}",
        games.len(),
        last.exchange.state
    );
    Ok((seen(reason, last).fail()?, causes, Some(Symptom::Stops)))
}

fn gives_up(plan: &[Round]) -> bool {
    plan.iter().any(|round| round.game == Ending::GivenUp)
}
