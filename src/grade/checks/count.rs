//! The number of guesses that a win reports.

use super::Exam;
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

/// Wins at the first guess are left out: "first try!" has no number.
fn wins<'a>(exam: &'a Exam<'_>) -> Result<Vec<&'a Game>, Halt> {
    Ok(exam
        .survey()?
        .wins()
        .filter(|game| game.moves.len() > 1)
        .collect())
}

pub fn guess_count(exam: &Exam<'_>) -> Finding {
    let mut wins = wins(exam)?;
    wins.sort_by_key(|game| game.moves.len());
    let Some(shortest) = wins.first() else {
        let only_at_once = exam.survey()?.wins().next().is_some();
        return Err(
            if only_at_once && exam.rubric.optional.contains(&super::Id::GuessCount) {
                Halt::inapplicable()
            } else {
                Halt::unjudged("we won no game of more than one guess")
            },
        );
    };
    let count = |game: &Game| game.moves.len() as i64;
    let says = |game: &Game| figures::reported_count(game.last_reply());
    let shows = |game: &Game| figures::integers(game.last_reply()).contains(&count(game));
    let right = |game: &Game| says(game).map_or(shows(game), |said| said == count(game));
    let claims = wins.iter().any(|game| says(game).is_some());
    let Some(wrong) = wins.iter().find(|game| !right(game)) else {
        // A number that happens to fit is no claim, so it must not change the maximum.
        let optional = exam.rubric.optional.contains(&super::Id::GuessCount);
        return if claims || !optional {
            Ok("every win gave the right count".into())
        } else {
            Err(Halt::inapplicable())
        };
    };
    let took = count(wrong);
    Err(match says(wrong) {
        Some(said) => wrong.fail(format!("the win took {took} guesses, but it says {said}")),
        None if claims => Halt::unjudged(format!("one win, of {took} guesses, gave no count"))
            .showing(wrong.log.evidence(&[])),
        None => Halt::not_offered(format!(
            "the win took {} guesses, but it does not say so",
            count(shortest)
        ))
        .showing(shortest.log.evidence(&[])),
    })
}

/// How many more guesses a won game reports than an ordinary one of its length would.
/// `None` if its count cannot be read, or is no steady guide.
pub fn surplus(exam: &Exam<'_>, game: &Game) -> Result<Option<i64>, Halt> {
    let offset = |game: &Game| reported(game)?.checked_sub(game.moves.len() as i64);
    let usual: Vec<_> = wins(exam)?.into_iter().map(offset).collect();
    let steady = usual.iter().all(|other| *other == usual[0]) && game.moves.len() > 1;
    let usual = usual
        .first()
        .copied()
        .flatten()
        .filter(|_| steady && game.secret().is_some());
    Ok(usual.and_then(|usual| offset(game)?.checked_sub(usual)))
}
