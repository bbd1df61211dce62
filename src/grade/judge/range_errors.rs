use super::case::Case;
use super::finding::{Finding, Need, shown};
use super::refusals::{duplicate_message, refusal};
use crate::grade::check::CheckId;
use crate::grade::read;
use crate::grade::record::{Act, Hint};

/// Passes if numbers outside the range are refused with a fitting message, and the range's ends are not.
pub fn judge(case: &Case<'_>) -> Finding {
    let Some((id, run)) = case
        .runs(CheckId::RangeErrors)
        .next()
        .filter(|(_, run)| run.last().act == Act::OutsideRange)
    else {
        return shown("it ended before we could type a number").lacks(Need::Play);
    };
    if case.own_range().is_some() {
        return shown("it plays in a range of its own, whose ends we did not try")
            .by(id)
            .unread();
    }
    let mut refusals = Vec::new();
    for at in run.find(Act::OutsideRange) {
        let said = match refusal(case, id, at, "outside the range") {
            Ok(said) => said,
            Err(fault) => return fault.fail(),
        };
        let number = run.exchanges[at].typed.clone().unwrap_or_default();
        let is_below = number
            .parse()
            .is_ok_and(|number: i64| number < case.protocol().bounds().min());
        let (truth, way) = if is_below {
            (Hint::Higher, "small")
        } else {
            (Hint::Lower, "big")
        };
        if read::direction(&said, &case.spec.words) == Some(truth.opposite()) {
            return shown(format!(
                "{number} is too {way}, but the message says the opposite"
            ))
            .at(id, [at])
            .fail();
        }
        refusals.push((at, number, said));
    }
    for game in case.games(CheckId::RangeErrors) {
        let reply = case.ending(game).clauses;
        let is_refused = refusals
            .iter()
            .any(|(.., said)| said.iter().all(|clause| reply.contains(clause)));
        if let Some(step) = game.moves.first().filter(|_| is_refused) {
            return shown(format!(
                "{} is within the range, but it was refused",
                step.guess
            ))
            .by_game(game)
            .fail();
        }
    }
    // An array of guesses that is read out of bounds can call any number a duplicate.
    let duplicate = duplicate_message(case)
        .filter(|_| refusals.iter().any(|(.., said)| *said != refusals[0].2));
    match refusals
        .iter()
        .find(|(.., said)| Some(said) == duplicate.as_ref())
    {
        Some((at, number, _)) => shown(format!(
            "{number} is outside the range, but was called a duplicate"
        ))
        .at(id, [*at])
        .fail(),
        None => shown("numbers outside the range were refused, and its ends were not")
            .by(id)
            .pass(),
    }
}
