//! The secret wins, nothing else does, and the win ends the game.

use super::survey::{NEGLIGIBLE, is_beyond, is_stuck, until_it_works};
use super::{Exam, Id};
use crate::grade::halt::{Finding, Halt};
use crate::grade::player::{After, CLOCK_TICK, End, Game, along};
use crate::grade::read::{self, figures};

const STILL_WAITING: &str = "after the win the program was still waiting for input";

pub fn winning(exam: &Exam<'_>) -> Finding {
    let (hints, survey) = (&exam.player()?.hints, exam.survey()?);
    let searched = survey.wins().any(|game| game.moves.len() > 2);
    let misread = !hints.are_sure() && survey.games.iter().any(is_stuck);
    if misread || !(hints.exist() || searched) {
        return Err(Halt::unjudged(
            "with no hints that we could read, we found no secret",
        ));
    }
    survey.first_fault(|game| wrong_guess_wins(exam, game))?;
    survey.first_fault(|game| nothing_wins(exam, game))?;
    match (survey.wins().next(), survey.games.last()) {
        (Some(win), _) if survey.near_misses_win => Err(win.fail(
            "a near miss wins: in no game did both neighbours of the winning number fail to win",
        )),
        (Some(_), _) => ends_the_game(exam),
        (None, Some(game)) if survey.games.iter().all(is_beyond) => Err(game
            .fail("its secrets lie outside the range")
            .of(Id::SecretInRange)),
        (None, _) => Err(Halt::unjudged("we won no game")),
    }
}

fn wrong_guess_wins(exam: &Exam<'_>, game: &Game) -> Option<Halt> {
    let (winner, &last) = game.secret().zip(game.moves.last())?;
    let halt = if game.allows(winner) {
        let reply = game.last_reply();
        let secret =
            read::revealed(reply).filter(|&told| figures::reported_count(reply) != Some(told))?;
        // A number that is far off may be something else, such as a score.
        let near = game.allows(secret) && (1..=5).contains(&secret.abs_diff(winner));
        near.then(|| game.fail_at([last], format!("{winner} won, but the secret was {secret}")))?
    } else {
        game.fail_with_hints(
            Some(last),
            format!("{winner} won, but the hints had ruled it out"),
        )
    };
    let required = exam.rubric.game.guesses.limit(game.bounds);
    let announced = &exam.player().ok()?.opening.announced_limits;
    let was_a_loss = required == Some(game.moves.len()) || announced.contains(&game.moves.len());
    Some(if was_a_loss && exam.has(Id::LossEnding) {
        halt.of(Id::LossEnding)
    } else {
        halt
    })
}

fn nothing_wins(exam: &Exam<'_>, game: &Game) -> Option<Halt> {
    let (low, high) = is_stuck(game).then(|| game.span())?;
    let Some(&only) = game
        .moves
        .iter()
        .find(|step| (low..=high).contains(&step.guess))
    else {
        let reason = format!(
            "no guess wins: {} is too low, and {} too high",
            low - 1,
            high + 1
        );
        return Some(game.fail_with_hints(None, reason));
    };
    let at_the_edge = low == game.bounds.min() || high == game.bounds.max();
    let last_chance = game.end == Some(End::Lost) && only.at == game.moves.last()?.at;
    // The secret may be outside the range, or the guess refused as if it were.
    let of_the_range = at_the_edge && (last_chance || exam.has(Id::RangeErrors));
    let of_the_ending =
        last_chance && exam.has(Id::WinEnding) && exam.survey().ok()?.wins().count() != 0;
    let reason = format!("the hints leave only {}, but it did not win", only.guess);
    (!of_the_range && !of_the_ending).then(|| game.fail_with_hints(Some(only), reason))
}

/// After a win, the program must not go on with the same game.
fn ends_the_game(exam: &Exam<'_>) -> Finding {
    let player = exam.player()?;
    let bounds = player.bounds();
    let mut luck = 1.0;
    until_it_works("win a game", |attempt| {
        let mut sitting = player.sit_for(&[along(bounds, 50), along(bounds, 20)])?;
        sitting.try_first(&[along(bounds, 50)])?;
        let Some(secret) = sitting.finish()?.secret() else {
            return Ok(None);
        };
        match sitting.settle()? {
            After::Ends | After::OffersAnother => {}
            After::EndsAfterEnter => exam.remark(format!("{STILL_WAITING}; it ended on Enter")),
            After::Waits if !sitting.talk.last().trim().is_empty() => {
                exam.remark(format!(
                    "{STILL_WAITING}, at a question that we do not know"
                ));
            }
            After::GoesOn | After::Waits => {
                if (1..3).contains(&attempt) {
                    std::thread::sleep(CLOCK_TICK);
                }
                // A new round has a new secret, so the old one is now a wrong guess.
                sitting.next_game()?;
                sitting.guess(secret)?;
                if sitting.talk.last().trim().is_empty() {
                    return Err(sitting.talk.fail(STILL_WAITING));
                }
                let hinted = sitting.game.moves.iter().any(|step| step.hint.is_some());
                let missed = hinted
                    || player
                        .hints
                        .is_ordinary(&read::clauses(sitting.talk.last()));
                if !missed || sitting.game.secret().is_some() {
                    luck /= (bounds.width() + 1) as f64;
                    let halt = sitting
                        .talk
                        .fail(format!("{STILL_WAITING}, in the same game"));
                    return if luck < NEGLIGIBLE {
                        Err(halt)
                    } else {
                        Ok(None)
                    };
                }
            }
        }
        Ok(Some("the secret won, and ended the game".into()))
    })
}
