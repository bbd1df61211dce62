//! Judges the game that another answer to an opening question leads to, by the usual checks.

use super::answer::{self, ANOTHER_QUESTION};
use crate::grade::check::CheckId::{self, *};
use crate::grade::fit::Game;
use crate::grade::judge::case::Case;
use crate::grade::judge::finding::{Finding, Judgement, seen};
use crate::grade::judge::{checks, range};
use crate::grade::read::menu;
use crate::grade::record::Obstacle;
use crate::grade::rubric::{Guesses, Place, Range};

/// What several rules can show of one fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It plays no further game, so that what would follow cannot be seen.
    Stops,
    /// A level breaks this check's rule.
    Check(CheckId),
    /// The two ends of its range, or its limit, are out by this much, and by no more than one.
    OffBy(CheckId, [i64; 2]),
}

pub fn judge(
    game: &Game<'_>,
    case: &Case<'_>,
    question: &str,
    typed: &str,
    range: Range,
    guesses: Guesses,
) -> Judgement<Vec<(Finding, Option<Symptom>)>> {
    let ((step, is_sure), spec) = (
        answer::step_for(game, question)?,
        case.spec.of_level(question, typed, range, guesses),
    );
    // The answer as the program's own menu has it.
    let ask = spec.terms.asks.iter().find(|ask| ask.question == question);
    let model = ask.and_then(|ask| ask.menu.as_deref()).unwrap_or(question);
    let (screen, code) = (
        &game.opening.steps[step].asked.text,
        case.lab.code.as_deref().unwrap_or_default(),
    );
    let (typed, keys) = (
        &*menu::translate(model, typed, screen, code),
        menu::entries(screen),
    );
    // A word, typed to a menu of numbers, may be our mistake.
    let is_sure = is_sure
        && (keys.is_empty()
            || typed.parse::<i64>().is_ok()
            || keys.iter().any(|entry| entry.key == typed));
    let within = |finding: Finding| {
        let finding = finding.reworded(|reason| format!("with the answer {typed:?}, {reason}"));
        if is_sure {
            finding
        } else {
            finding.doubted(ANOTHER_QUESTION)
        }
    };
    // The search for a way in tries that answer first, and then any other.
    let (crashes, level) = (case.lab.crashes(), Game::fit(case.lab, &spec.terms));
    let level = match level {
        Ok(level) if level.opening.step_for(&spec.terms.asks, question).is_some() => level,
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
    let mut own = Case::new(case.lab, &spec);
    checks::judge_all(&level, &mut own, |_| true);
    if let Some(turn) = case
        .lab
        .crashes()
        .iter()
        .find(|turn| crashes.iter().all(|earlier| earlier.place != turn.place))
    {
        own.earlier.insert(
            Runs,
            seen(format!("the program {}", turn.exchange.state), turn).fail()?,
        );
    }
    // The rule is about the terms that set this level apart, and earns its points only if play shows those.
    let usual = &case.spec.terms.game;
    let is_own = |check| {
        check == SecretInRange && range != usual.range
            || check == GuessLimit && guesses != usual.guesses
    };
    let findings = Vec::from_iter(own.earlier.iter().map(|(&check, finding)| {
        (
            check,
            own.settle(Some(&level), Some(check), finding.clone()),
        )
    }));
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
    let checks = match symptom {
        // An end of the range that is refused cannot win.
        Symptom::Check(Winning) => vec![Winning, RangeErrors],
        Symptom::Check(check) => vec![check],
        Symptom::OffBy(check, _) if off_by_one(game, check) == Some(symptom) => vec![check],
        Symptom::OffBy(..) | Symptom::Stops => Vec::new(),
    };
    checks.into_iter().find(|&check| case.has_failed(check))
}

/// Such a slip is in the code that all levels share.
fn off_by_one(game: &Game<'_>, check: CheckId) -> Option<Symptom> {
    let bounds = game.bounds();
    let by = match check {
        GuessLimit => [
            0,
            game.chances()? as i64 - game.terms.game.guesses.limit(bounds)? as i64,
        ],
        _ => range::drawn(game)
            .ok()?
            .map(|drawn| [drawn.min() - bounds.min(), drawn.max() - bounds.max()])?,
    };
    by.iter()
        .all(|by| by.abs() <= 1)
        .then_some(Symptom::OffBy(check, by))
}
