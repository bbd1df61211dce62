//! The games that other answers to an opening question lead to. Each is judged by the usual checks.

use super::answer::{self, ANOTHER_QUESTION};
use super::case::Case;
use super::checks;
use super::finding::{Finding, Judgement, Why, seen};
use crate::grade::check::CheckId::{self, *};
use crate::grade::fit::Game;
use crate::grade::read::menu;
use crate::grade::record::Obstacle;
use crate::grade::rubric::{Guesses, Place, Range};

const OF_EACH_LEVEL: [CheckId; 8] = [
    HintsConsistent,
    Winning,
    HintDirection,
    SecretInRange,
    GuessCount,
    GuessLimit,
    WinEnding,
    LossEnding,
];

/// What several rules can show of one fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It plays no further game, so that what would follow cannot be seen.
    Stops,
    /// A game cannot be given up, so that what would follow cannot be seen either.
    GoesOn,
    /// A level breaks this check's rule.
    Check(CheckId),
    /// The two ends of its range, or its limit, are out by this much, and by no more than one.
    OffBy(CheckId, [i64; 2]),
}

/// What the checks of each level find in this one. Only its own terms, and hints, can be missing from it.
fn findings(level: &Game<'_>, case: &Case<'_>) -> Vec<(CheckId, Finding)> {
    let (mut spec, rules) = (case.spec.clone(), &level.terms.game);
    spec.terms = level.terms.clone();
    // These are judged in the usual game alone, so no other check may leave anything to them.
    spec.checks
        .retain(|check| ![RangeErrors, FreshStart, Chances].contains(check));
    spec.checks
        .extend((rules.range != Range::Any).then_some(SecretInRange));
    spec.checks
        .extend((rules.guesses != Guesses::Any).then_some(GuessLimit));
    let is_moot = |check| match check {
        HintsConsistent | HintDirection => {
            level.hints.is_one_chance && !case.has_failed(HintsConsistent)
        }
        // An end of the range that is refused cannot win.
        Winning => case.has_failed(RangeErrors),
        _ => false,
    };
    let mut own = Case::new(case.lab, &spec);
    checks::judge_all(level, &mut own, |check| {
        OF_EACH_LEVEL.contains(&check) && !is_moot(check)
    });
    let settled = |(&check, finding): (&CheckId, &Finding)| {
        let settled = own.settle(Some(level), Some(check), finding.clone());
        let is_missing = match finding {
            Finding::NotOffered(_) => check != HintsConsistent,
            _ => settled.is_fail() && !finding.is_fail(),
        };
        (!is_missing).then_some((check, settled))
    };
    own.earlier.iter().filter_map(settled).collect()
}

fn with_answer(typed: &str, finding: Finding) -> Finding {
    finding.reworded(|reason| format!("with the answer {typed:?}, {reason}"))
}

/// Plays the levels that the rubric has no rule for. A check fails if it fails in one of them, and the same goes for a doubt.
pub fn judge_unruled(game: &Game<'_>, case: &mut Case<'_>) {
    let asked = Vec::from_iter(OF_EACH_LEVEL.into_iter().filter(|&check| case.asks(check)));
    let found = match (!asked.is_empty()).then(|| game.levels()) {
        None => Vec::new(),
        Some(Ok(levels)) => Vec::from_iter(levels.iter().flat_map(|(typed, level)| {
            findings(level, case)
                .into_iter()
                .map(|(check, finding)| (check, with_answer(typed, finding)))
        })),
        Some(Err(obstacle)) => Vec::from_iter(
            asked
                .iter()
                .map(|&check| (check, case.conclude(Err(obstacle.clone().into())))),
        ),
    };
    for (check, finding) in found {
        let is_worse = match finding {
            Finding::Fail(_) => !case.has_failed(check),
            Finding::Unknown(why, _) => {
                !matches!(why, Why::Lacks(_)) && case.earlier[&check].is_pass()
            }
            _ => false,
        };
        case.earlier.extend(is_worse.then_some((check, finding)));
    }
}

/// The findings for a level that a rule names, each with the symptom of its failure.
pub fn judge(
    game: &Game<'_>,
    case: &Case<'_>,
    question: &str,
    typed: &str,
    range: Range,
    guesses: Guesses,
) -> Judgement<Vec<(Finding, Option<Symptom>)>> {
    let (step, is_sure) = answer::step_for(game, question)?;
    let mut terms = case.spec.terms.answering(question, typed);
    (terms.game.range, terms.game.guesses) = (range, guesses);
    // The answer as the program's own menu has it.
    let ask = terms.asks.iter().find(|ask| ask.question == question);
    let model = ask.and_then(|ask| ask.menu.as_deref()).unwrap_or(question);
    let (screen, code) = (&game.opening.steps[step].asked.text, &case.lab.code);
    let typed = &*menu::translate(model, typed, screen, code);
    let keys = menu::entries(screen);
    // A word, typed to a menu of numbers, may be our mistake.
    let is_sure = is_sure
        && (keys.is_empty()
            || typed.parse::<i64>().is_ok()
            || keys.iter().any(|entry| entry.key == typed));
    let within = |finding: Finding| {
        let finding = with_answer(typed, finding);
        if is_sure {
            finding
        } else {
            finding.doubted(ANOTHER_QUESTION)
        }
    };
    // The search for a way in tries that answer first, and then any other.
    let (crashes, level) = (case.lab.crashes(), Game::fit(case.lab, &terms));
    let level = match level {
        Ok(level) if level.opening.step_for(&terms.asks, question).is_some() => level,
        Ok(_) | Err(Obstacle::Broken | Obstacle::NoWayIn(..)) => {
            let reply = answer::reply_to(game, &Place::Question(question.into()), typed)
                .unwrap_or(game.start.clone());
            let last = case
                .lab
                .crashes()
                .into_iter()
                .find(|turn| turn.path().iter().any(|turn| turn.typed() == typed))
                .unwrap_or(reply);
            let reason = last
                .crash
                .as_ref()
                .map_or("no game began".into(), |how| format!("the program {how}"));
            return Ok(vec![(within(seen(reason, &last).fail()?), None)]);
        }
        Err(obstacle) => return Err(obstacle.into()),
    };
    let mut findings = findings(&level, case);
    if let Some(turn) = case
        .lab
        .crashes()
        .iter()
        .find(|turn| crashes.iter().all(|earlier| earlier.place != turn.place))
    {
        findings.insert(
            0,
            (
                Runs,
                seen(
                    format!("the program {}", turn.crash.as_deref().unwrap_or_default()),
                    turn,
                )
                .fail()?,
            ),
        );
    }
    // The rule is about the terms that set this level apart, and earns its points only if play shows those.
    let usual = &case.spec.terms.game;
    let is_own = |check| {
        check == SecretInRange && range != usual.range
            || check == GuessLimit && guesses != usual.guesses
    };
    let is_shown = findings
        .iter()
        .all(|(check, finding)| !is_own(*check) || !matches!(finding, Finding::Blocked(_)));
    let part = |(check, finding)| match finding {
        Finding::Fail(_) if !is_shown && case.has_failed(check) => {
            Some((Finding::blocked(check), None))
        }
        Finding::Fail(_) if !is_shown => Some((within(finding), None)),
        Finding::Fail(_) if is_own(check) => Some((within(finding), off_by_one(&level, check))),
        Finding::Fail(_) => Some((within(finding), Some(Symptom::Check(check)))),
        Finding::Unknown(..) | Finding::Pass { .. } => Some((within(finding), None)),
        Finding::Blocked(_) | Finding::NotOffered(_) | Finding::NotApplicable => None,
    };
    Ok(findings.into_iter().filter_map(part).collect())
}

/// The check that has failed for this symptom in the usual game.
pub fn charged_by(game: &Game<'_>, case: &Case<'_>, symptom: Symptom) -> Option<CheckId> {
    match symptom {
        Symptom::Check(check) => Some(check),
        Symptom::OffBy(check, _) if off_by_one(game, check) == Some(symptom) => Some(check),
        Symptom::OffBy(..) | Symptom::Stops | Symptom::GoesOn => None,
    }
    .filter(|&check| case.has_failed(check))
}

/// Such a slip is in the code that all levels share.
fn off_by_one(game: &Game<'_>, check: CheckId) -> Option<Symptom> {
    let bounds = game.bounds();
    let by = match check {
        GuessLimit => [
            0,
            game.chances()? as i64 - game.terms.game.guesses.limit(bounds)? as i64,
        ],
        _ => game
            .drawn()
            .ok()?
            .map(|drawn| [drawn.min() - bounds.min(), drawn.max() - bounds.max()])?,
    };
    by.iter()
        .all(|by| by.abs() <= 1)
        .then_some(Symptom::OffBy(check, by))
}
