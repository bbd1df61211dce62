//! From experiments to findings. Each file holds the experiments and the checks of one fact.

mod again;
mod answer;
mod case;
mod cause;
mod checks;
mod count;
mod direction;
mod endings;
pub mod examples;
mod finding;
mod hints;
mod leaderboard;
mod levels;
mod limit;
mod manners;
mod range;
mod refusals;
mod rules;
mod runs;
mod secret;
mod source;
mod summary;
#[cfg(test)]
mod tests;
mod winning;

pub use again::wins_in_a_row;
pub use answer::reply_to;
use case::Case;
pub use direction::unknown_hints;
use examples::UnknownMessages;
pub use finding::{Culprit, Excerpt, Finding, Judged, Shown, Why};

use super::check::CheckId;
use super::fit::Game;
use super::lab::{Lab, Result};
use super::read;
use super::record::Obstacle;
use super::rubric::Spec;
use crate::program::Process;

/// The game, unless the rubric has the program play only transcripts.
pub fn fit<'a>(lab: &'a Lab<'a>, spec: &Spec) -> Option<Result<Game<'a>>> {
    let obstacle = lab.record().obstacle.clone();
    (!spec.is_scripted).then(|| match obstacle {
        // Its crashes may be this machine's doing.
        Some(lack @ Obstacle::Lacks { .. }) => Err(lack),
        _ => Game::fit(lab, &spec.terms),
    })
}

/// A finding for everything that the rubric asks, whatever it is worth, and the lines that only a person can read.
pub fn judge(
    lab: &Lab<'_>,
    fitted: Option<&Result<Game<'_>>>,
    spec: &Spec,
) -> (Vec<Judged>, UnknownMessages) {
    let mut case = Case::new(lab, spec);
    let game = fitted.and_then(|game| game.as_ref().ok());
    let obstacle = fitted.and_then(|game| game.as_ref().err());
    if let Some(game) = game {
        checks::judge_all(game, &mut case, |_| true);
        levels::judge_unruled(game, &mut case);
    }
    // It comes after the others, to see what crashed in their games.
    for &check in spec
        .checks
        .iter()
        .filter(|&&check| ![CheckId::Decimals, CheckId::Wording].contains(&check))
    {
        let finding = match check {
            CheckId::Runs => case.conclude(runs::judge(fitted, &case)),
            CheckId::Constants => case.conclude(source::constants(&case)),
            _ if game.is_some() => continue,
            _ => case.conclude(Err(obstacle.cloned().unwrap_or(Obstacle::Broken).into())),
        };
        case.earlier.insert(check, finding);
    }

    let judged = |id: &str, rule: &str, finding| Judged {
        id: id.into(),
        rule: rule.into(),
        finding,
    };
    let mut own: Vec<_> = spec
        .source
        .iter()
        .map(|rule| {
            judged(
                &rule.id,
                &rule.rule,
                case.conclude(source::rule(&case, rule)),
            )
        })
        .collect();
    let (ruled, unknown_messages) = match obstacle {
        Some(obstacle) => {
            let finding = case.settle(None, None, case.conclude(Err(obstacle.clone().into())));
            (vec![finding; spec.rules.len()], UnknownMessages::new())
        }
        None => rules::judge_all(game, &case),
    };
    own.extend(
        spec.rules
            .iter()
            .zip(ruled)
            .map(|(rule, finding)| judged(&rule.id, &rule.rule, finding)),
    );
    if case.asks(CheckId::Decimals) {
        let blocker = own.iter().find(|rule| !rule.finding.is_pass());
        let finding = case.conclude(examples::decimals::judge(&case, blocker));
        case.earlier.insert(CheckId::Decimals, finding);
    }
    if case.asks(CheckId::Wording) {
        let has_passed = |id: &str| {
            let check = CheckId::try_from(id.to_owned())
                .ok()
                .and_then(|check| case.earlier.get(&check));
            check.is_some_and(Finding::is_pass)
                || own
                    .iter()
                    .any(|rule| rule.id == id && rule.finding.is_clean_pass())
        };
        let finding = case.conclude(match obstacle {
            Some(obstacle) => Err(obstacle.clone().into()),
            None => examples::wording::judge(game, &case, has_passed),
        });
        case.earlier.insert(CheckId::Wording, finding);
    }

    let settled = |(&check, finding): (&CheckId, &Finding)| {
        judged(
            check.name(),
            check.rule(),
            case.settle(game, Some(check), finding.clone()),
        )
    };
    let mut findings: Vec<_> = case.earlier.iter().map(settled).chain(own).collect();
    // We compare one launch with another, which takes a program that goes alike in both.
    let differs =
        game.is_some_and(|game| !game.secrets.is_unsteady) && !lab.record().repeats(read::clauses);
    let doubt = differs
        .then_some("two runs with the same random numbers, clock and input went differently");
    if let Some(doubt) = doubt.or(lab.record().was_blind.then_some(Process::BLIND)) {
        for judged in &mut findings {
            judged.finding = judged.finding.clone().doubted(doubt);
        }
    }
    trace_to_first_faults(&mut findings);
    (findings, unknown_messages)
}

/// Makes each blocked check name the fault to mend first, and not a check that is blocked itself.
fn trace_to_first_faults(findings: &mut [Judged]) {
    for at in 0..findings.len() {
        let blocker = |id: &&str| findings.iter().find(|judged| judged.id == *id)?.blocker();
        let causes = std::iter::successors(findings[at].blocker(), blocker).take(findings.len());
        if let Some(first) = causes.last() {
            findings[at].finding = Finding::Blocked(first.into());
        }
    }
}
