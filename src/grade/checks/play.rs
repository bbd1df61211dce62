//! The basics: it runs, its hints hold together and point the right way, and the secret wins.

use std::collections::BTreeSet;

use guess_cli::game::Hint;

use super::survey::{self, is_beyond, is_exact_win, is_stuck};
use super::{Exam, Id};
use crate::grade::halt::{Finding, Halt, Kind};
use crate::grade::player::{After, CLOCK_TICK, End, Game, along};
use crate::grade::read;

/// Any crash in ordinary play is filed under this check, whichever check meets it.
pub fn runs(exam: &Exam<'_>) -> Finding {
    match exam.survey() {
        Err(halt) if matches!(halt.kind, Kind::FailOf(Id::Runs) | Kind::Unjudged) => Err(halt),
        _ => Ok("it ran".into()),
    }
}

pub fn hints_consistent(exam: &Exam<'_>) -> Finding {
    let (player, survey) = (exam.player()?, exam.survey()?);
    if !player.hints.exist() {
        let evidence = player.hints.example.evidence(&[]);
        let owner = if exam.has(Id::HintThreshold) {
            Id::HintThreshold
        } else {
            Id::HintsConsistent
        };
        let one_way = survey.games.iter().find(|game| {
            let said = read::direction(&read::clauses(game.last_reply()), &exam.rubric.words);
            game.end.is_none() && said.is_some()
        });
        return Err(match one_way {
            Some(game) => {
                return Err(game
                    .fail("no number in the range wins, and all get the same hint")
                    .of(Id::SecretInRange));
            }
            // A win shows that our numbers were taken as guesses.
            None if survey.wins().next().is_some() => {
                Halt::fail("guesses that are too low and too high get the same reply").of(owner)
            }
            None => Halt::unjudged(
                "we could not tell its replies apart; a rubric can teach its questions and words",
            ),
        }
        .showing(evidence));
    }
    survey.first_fault(|game| {
        let (floor, ceiling) = game
            .floor()
            .zip(game.ceiling())
            .filter(|(floor, ceiling)| floor.guess >= ceiling.guess)?;
        let reason = format!(
            "no secret fits both hints: {} was too low, but {} was too high",
            floor.guess, ceiling.guess
        );
        Some(game.fail_at([floor, ceiling], reason))
    })?;
    if survey.games.iter().any(is_exact_win) {
        // The secret can win, so where the hints leave nothing, one of them was false.
        survey.first_fault(|game| {
            let (floor, ceiling) = game
                .floor()
                .zip(game.ceiling())
                .filter(|(floor, ceiling)| floor.guess + 1 == ceiling.guess)?;
            let reason = format!(
                "the hints leave no secret: {} was too low, and {} too high",
                floor.guess, ceiling.guess
            );
            Some(game.fail_at([floor, ceiling], reason))
        })?;
    }
    Ok(format!(
        "the hints of {} games each fitted one secret",
        survey.games.len()
    ))
}

pub fn hint_direction(exam: &Exam<'_>) -> Finding {
    let said = &exam.player()?.hints.said;
    let way = |hint| {
        if hint == Hint::Higher {
            "higher"
        } else {
            "lower"
        }
    };
    if let Some(wrong) = said
        .iter()
        .find(|said| said.words.is_some_and(|words| words != said.truth))
    {
        let reason = format!(
            "the secret was {} than {}, but the hint says the opposite",
            way(wrong.truth),
            wrong.guess
        );
        return Err(Halt::fail(reason).showing(wrong.log.evidence(&[])));
    }
    match said.iter().find(|said| said.words.is_none()) {
        None if said.len() == 2 => Ok("both hints point the right way".into()),
        None => Err(Halt::unjudged("we did not see both kinds of hint")),
        Some(unknown) => {
            let reason = format!(
                "the secret was {} than {}, but we do not know the reply's words; a rubric can teach them under `words`",
                way(unknown.truth),
                unknown.guess
            );
            Err(Halt::unjudged(reason).showing(unknown.log.evidence(&[])))
        }
    }
}

pub fn winning(exam: &Exam<'_>) -> Finding {
    let (player, survey) = (exam.player()?, exam.survey()?);
    if !player.hints.exist() && survey.wins().next().is_none() {
        return Err(Halt::unjudged(
            "with no hints that we could read, we found no secret",
        ));
    }
    survey.first_fault(|game| wrong_guess_wins(exam, game))?;
    survey.first_fault(|game| nothing_wins(exam, game))?;
    let Some(win) = survey.wins().next() else {
        let hopeless = survey.games.iter().all(is_beyond);
        return Err(match (hopeless, survey.games.last()) {
            (true, Some(game)) => game
                .fail("its secrets lie outside the range")
                .of(Id::SecretInRange),
            _ => Halt::unjudged(format!("none of {} games was won", survey.games.len())),
        });
    };
    let winners: BTreeSet<_> = survey.wins().map(Game::secret).collect();
    if survey.games.len() > survey::PATIENCE
        && winners.len() > 2
        && !survey.games.iter().any(is_exact_win)
        && survey
            .limit()
            .is_none_or(|limit| limit >= win.bounds.chances() as usize)
    {
        let reason = "a near miss wins: in no game did the numbers on both sides of the winning one fail to win";
        return Err(win.fail(reason));
    }

    ends_the_game(exam)
}

fn wrong_guess_wins(exam: &Exam<'_>, game: &Game) -> Option<Halt> {
    let (winner, last) = game.secret().zip(game.moves.last().copied())?;
    let limit = exam.rubric.game.guesses.limit(game.bounds);
    let limits = &exam.player().ok()?.opening.announced_limits;
    let halt = match read::revealed(game.last_reply()) {
        _ if !game.allows(winner) => {
            let ruled_out = [game.floor(), game.ceiling(), Some(last)]
                .into_iter()
                .flatten();
            game.fail_at(
                ruled_out,
                format!("{winner} won, although the hints had ruled it out"),
            )
        }
        Some(secret)
            if secret != winner
                && game.allows(secret)
                && secret.abs_diff(winner) <= 5
                && read::figures::reported_count(game.last_reply()) != Some(secret) =>
        {
            game.fail_at(
                [last],
                format!("{winner} won, although the secret was {secret}"),
            )
        }
        _ => return None,
    };
    let at_the_limit = limit
        .iter()
        .chain(limits)
        .any(|&limit| limit == game.moves.len());
    Some(if at_the_limit && exam.has(Id::LossEnding) {
        halt.of(Id::LossEnding)
    } else {
        halt
    })
}

fn nothing_wins(exam: &Exam<'_>, game: &Game) -> Option<Halt> {
    if !is_stuck(game) {
        return None;
    }
    let (low, high) = game.span();
    let last = game
        .moves
        .iter()
        .copied()
        .find(|step| (low..=high).contains(&step.guess));
    let at_the_edge = low == game.bounds.min() || high == game.bounds.max();
    let final_chance = game.end == Some(End::Lost)
        && last.is_some_and(|last| Some(last.at) == game.moves.last().map(|step| step.at));
    let halt = match last {
        // The secret may be outside the range, or this guess refused as if it were.
        Some(_) if at_the_edge && (final_chance || exam.has(Id::RangeErrors)) => return None,
        Some(_)
            if final_chance
                && exam.has(Id::WinEnding)
                && exam.survey().ok()?.wins().next().is_some() =>
        {
            return None;
        }
        Some(last) => game.fail_at(
            [game.floor(), game.ceiling(), Some(last)]
                .into_iter()
                .flatten(),
            format!("the hints leave only {}, but it did not win", last.guess),
        ),
        None => game.fail_at(
            [game.floor(), game.ceiling()].into_iter().flatten(),
            format!(
                "no guess wins: {} is too low, and {} too high",
                low - 1,
                high + 1
            ),
        ),
    };
    Some(halt)
}

/// After a win, the program must not go on with the same game.
fn ends_the_game(exam: &Exam<'_>) -> Finding {
    let player = exam.player()?;
    let bounds = player.bounds();
    let mut same_secret = 1.0;
    survey::until_it_works("win a game", |attempt| {
        let secret = along(bounds, 50);
        let mut sitting = player.sit_for(&[secret, along(bounds, 20)])?;
        sitting.try_first(&[secret])?;
        let Some(secret) = sitting.finish()?.secret() else {
            return Ok(None);
        };
        let still_waiting = "after the win the program was still waiting for input";
        match sitting.settle()? {
            After::Ends | After::OffersAnother => {}
            After::EndsAfterEnter => exam.remark(format!("{still_waiting}; it ended on Enter")),

            After::Waits if !sitting.talk.last().trim().is_empty() => exam.remark(format!(
                "{still_waiting}, at a question that we do not know"
            )),
            After::GoesOn | After::Waits => {
                if (1..3).contains(&attempt) {
                    std::thread::sleep(CLOCK_TICK);
                }
                // A new round has a new secret, so the old one is now a wrong guess.
                sitting.next_game()?;
                sitting.guess(secret)?;
                if sitting.talk.last().trim().is_empty() {
                    return Err(sitting.talk.fail(still_waiting));
                }
                if sitting.game.secret().is_some() {
                    same_secret /= (bounds.width() + 1) as f64;
                    let reason = format!("{still_waiting}, in the same game");
                    return if same_secret < survey::NEGLIGIBLE {
                        Err(sitting.talk.fail(reason))
                    } else {
                        Ok(None)
                    };
                }
            }
        }
        Ok(Some("the secret won, and ended the game".into()))
    })
}
