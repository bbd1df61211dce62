//! The number of guesses that a win reports.

use std::collections::BTreeSet;

use super::{Exam, Id};
use crate::grade::halt::{Finding, Halt};
use crate::grade::player::Game;
use crate::grade::read::figures;

/// The count in a won game's last reply. In words that we do not know, it is
/// the one number that is neither the secret nor a bound.
fn reported(game: &Game) -> Option<i64> {
    figures::reported_count(game.last_reply()).or_else(|| {
        let mut numbers = figures::integers(game.last_reply());
        if numbers.len() > 1 {
            let secret = numbers
                .iter()
                .position(|&number| Some(number) == game.secret())?;
            numbers.remove(secret);
        }
        (numbers.len() == 1).then(|| numbers[0])
    })
}

/// A win at the first guess does not: "first try!" has no number.
fn tells_its_count(game: &Game) -> bool {
    game.secret().is_some() && game.moves.len() > 1 && !game.miscountable
}

fn wins<'a>(exam: &'a Exam<'_>) -> Result<Vec<&'a Game>, Halt> {
    Ok(exam
        .survey()?
        .wins()
        .filter(|game| tells_its_count(game))
        .collect())
}

pub fn guess_count(exam: &Exam<'_>) -> Finding {
    let mut wins = wins(exam)?;
    wins.sort_by_key(|game| game.moves.len());
    let says = |game: &Game| figures::reported_count(game.last_reply());
    let claims = wins.iter().any(|game| says(game).is_some());
    // A number that merely happens to fit is no offer of a count.
    if !claims && exam.is_optional(Id::GuessCount) {
        return Err(Halt::inapplicable());
    }
    if wins.is_empty() {
        return Err(Halt::unjudged("we won no game of more than one guess"));
    }
    for game in wins {
        let took = game.moves.len() as i64;
        let silent = format!("the win took {took} guesses, but it does not say so");
        return Err(match says(game) {
            Some(said) if said == took => continue,
            None if figures::integers(game.last_reply()).contains(&took) => continue,
            Some(said) => game.fail(format!("the win took {took} guesses, but it says {said}")),
            None if claims => Halt::unjudged(silent).showing(game.log.evidence(&[])),
            None => game.fail(silent),
        });
    }
    Ok("every win gave the right count".into())
}

/// What a won game was counted as, if that is not its length. A count that is
/// always off by the same amount is allowed for: `guess-count` has charged for it.
pub fn miscounted(exam: &Exam<'_>, game: &Game) -> Result<Option<i64>, Halt> {
    let offset = |game: &Game| reported(game)?.checked_sub(game.moves.len() as i64);
    let offsets: BTreeSet<_> = wins(exam)?.into_iter().map(offset).collect();
    let usual = offsets
        .first()
        .copied()
        .flatten()
        .filter(|_| offsets.len() == 1);

    let counted = usual
        .filter(|_| tells_its_count(game))
        .and_then(|usual| reported(game)?.checked_sub(usual));
    Ok(counted.filter(|&counted| counted != game.moves.len() as i64))
}
