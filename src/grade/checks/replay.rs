//! Playing again: the offer, a fresh start, and the most games.

use super::survey::until_it_works;
use super::{Exam, Id, count};
use crate::grade::halt::{Finding, Halt, Kind};
use crate::grade::player::{After, CLOCK_TICK, End, Sitting, along};
use crate::grade::read::{self, prompts};

/// Plays a first game to its end, with the later ones steered to other secrets.
fn after_one_game<'a>(exam: &'a Exam<'_>) -> Result<(Sitting<'a>, After), Halt> {
    let player = exam.player()?;
    let mut sitting =
        player.sit_for(&[27, 66, 44, 83, 9].map(|percent| along(player.bounds(), percent)))?;
    if sitting.finish()?.end.is_none() {
        return Err(Halt::unjudged("we could not finish a game"));
    }
    let after = sitting.settle()?;
    Ok((sitting, after))
}

pub fn offers_another(exam: &Exam<'_>) -> Result<bool, Halt> {
    Ok(after_one_game(exam)?.1 == After::OffersAnother)
}

/// Goes from the end of one game to the start of the next. A failure belongs to `play-again`.
pub fn play_on(sitting: &mut Sitting<'_>) -> Result<(), Halt> {
    match sitting.settle()? {
        After::OffersAnother => {
            sitting.answer_offer(true)?;
            if !sitting.talk.is_waiting() {
                return Err(sitting
                    .talk
                    .fail("we asked for another game, but the program ended")
                    .of(Id::PlayAgain));
            }
        }
        After::GoesOn => {}
        _ => {
            return Err(Halt::not_offered("after a game it does not offer another")
                .showing(sitting.talk.log.evidence(&[])));
        }
    }
    sitting.next_game()
}

pub fn play_again(exam: &Exam<'_>) -> Finding {
    let (mut sitting, after) = after_one_game(exam)?;
    let evidence = sitting.talk.log.evidence(&[]);
    match after {
        After::OffersAnother => {}
        After::Waits if !exam.rubric.optional.contains(&Id::PlayAgain) => {
            return Err(
                Halt::unjudged("we do not understand what it asks after a game").showing(evidence),
            );
        }
        After::Ends
            if sitting.game.moves.last().is_some_and(|last| {
                let reply = sitting.talk.log.printed(last.at);
                reply.lines().any(|line| {
                    prompts::offers_another_game(line) && prompts::yes_and_no(line).is_some()
                }) || reply.contains("(y/n)")
            }) =>
        {
            return Err(sitting
                .talk
                .fail("it offers another game, but ends without waiting for the answer"));
        }
        _ => {
            return Err(
                Halt::not_offered("after a game it does not offer another").showing(evidence)
            );
        }
    }
    let spelled = prompts::yes_and_no(sitting.talk.last()).is_some();
    // If the offer does not say how to answer, our answer may be what is wrong.
    let doubt = |halt: Halt| match halt.kind {
        Kind::Fail | Kind::FailOf(Id::PlayAgain) if !spelled => Halt {
            kind: Kind::Unjudged,
            ..halt
        },
        _ => halt,
    };
    play_on(&mut sitting).map_err(doubt)?;
    if sitting.has_moved_on() && prompts::offers_another_game(sitting.talk.last()) {
        let halt = sitting
            .talk
            .fail("we asked for another game, but it only made the offer again");
        // A game that is over before it starts has kept something from the last one.
        let replayed =
            read::clauses(sitting.talk.last()).len() > 3 && exam.has(Id::FreshStart) && spelled;
        return Err(if replayed {
            halt.of(Id::FreshStart)
        } else {
            doubt(halt)
        });
    }

    let (mut sitting, _) = after_one_game(exam)?;
    let declined = sitting.answer_offer(false).and_then(|()| sitting.settle());
    match declined {
        // A crash in the summary is the summary's fault.
        Err(halt) if halt.kind == Kind::Unjudged || !exam.has(Id::SummaryPlayed) => Err(halt),
        Ok(After::GoesOn) if exam.player()?.hints.is_prompt(sitting.talk.last()) => Err(doubt(
            sitting.talk.fail("we declined another game, but one began"),
        )),
        Ok(After::OffersAnother) if spelled => Err(sitting
            .talk
            .fail("we declined another game, but it asked again")),
        _ => Ok("yes played again, and no ended the program".into()),
    }
}

pub fn fresh_start(exam: &Exam<'_>) -> Finding {
    let (player, survey) = (exam.player()?, exam.survey()?);
    let blocked = |halt: Halt| match halt.kind {
        Kind::NotOffered if exam.failed(Id::PlayAgain) => Halt {
            kind: Kind::FailOf(Id::PlayAgain),
            ..halt
        },
        _ => halt,
    };
    let second = until_it_works("play two long games", |_| {
        let mut sitting =
            player.sit_for(&[27, 66].map(|percent| along(player.bounds(), percent)))?;
        sitting.warm_up(&[])?;
        let first = sitting.finish()?;
        if first.end.is_none() {
            return Err(Halt::unjudged("we could not finish a game"));
        }
        play_on(&mut sitting).map_err(blocked)?;
        // The same guesses as before, which must not be taken for duplicates.
        sitting.warm_up(&[])?;
        let second = sitting.finish()?;
        let wanted = player.hints.warm_up.max(1);
        let telling = [&first, &second]
            .iter()
            .all(|game| game.moves.len() > wanted || game.end != Some(End::Won));
        Ok((telling || survey.limit() == Some(1)).then_some(second))
    })?;
    let misses = &second.moves[..second.moves.len() - usize::from(second.end.is_some())];
    let odd = |step: &&_| {
        let step: &crate::grade::player::Move = step;
        step.hint.is_none()
            && !player
                .hints
                .is_ordinary(&read::clauses(second.log.printed(step.at)))
    };
    let usual = survey.games.iter().find_map(|game| game.unhinted());
    if let Some(&step) = misses
        .iter()
        .take(player.hints.warm_up)
        .find(odd)
        .filter(|_| exam.has(Id::Duplicates))
    {
        return Err(second.fail_at(
            [step],
            format!("{} was new in this game, but was refused", step.guess),
        ));
    }
    if let Some((here, _)) = second
        .unhinted()
        .zip(usual)
        .filter(|(here, usual)| here < usual)
    {
        return Err(second.fail_at(
            [second.moves[here]],
            "in the second game, hints began early",
        ));
    }
    if let Some(surplus) = count::surplus(exam, &second)?.filter(|&surplus| surplus != 0) {
        let took = second.moves.len() as i64;
        return Err(second.fail(format!(
            "the second game took {took} guesses, but they were counted as {}",
            took + surplus
        )));
    }
    if let Some(limit) = survey.limit() {
        let lost = until_it_works("lose a second game", |_| {
            let (mut sitting, _) = after_one_game(exam)?;
            play_on(&mut sitting)?;
            let game = sitting.stall(limit + 1)?;
            Ok((game.end != Some(End::Won)).then_some(game))
        })?;
        if lost.moves.len() != limit {
            return Err(lost.fail(format!(
                "the first game allows {limit} guesses, but the second did not"
            )));
        }
    }
    new_secret(exam)
}

/// Unsteered, because steering would hide a generator that is seeded alike for each game.
fn new_secret(exam: &Exam<'_>) -> Finding {
    let player = exam.player()?;
    let mut pairs = 0;
    let mut pair = || {
        let mut sitting = player.sit(&[])?;
        let first = sitting.finish()?;
        pairs += 1;
        if (3..6).contains(&pairs) {
            std::thread::sleep(CLOCK_TICK);
        }
        play_on(&mut sitting)?;
        Ok::<_, Halt>((first, sitting.finish()?))
    };
    let mut luck = 1.0;
    for played in 1..=super::survey::PATIENCE {
        let (first, second) = pair()?;
        if second.differs_from(&first) {
            return Ok("the second game started afresh".into());
        }
        luck *= if played > 2 { first.likelihood() } else { 1.0 };
        if luck < super::survey::NEGLIGIBLE {
            return Err(second.fail(format!(
                "the second game had the first one's secret, in {played} runs out of {played}"
            )));
        }
    }
    Err(Halt::unjudged("a game tells too little about its secret"))
}

pub fn max_games(exam: &Exam<'_>) -> Finding {
    let most = exam.rubric.game.max_games.unwrap_or(1);
    let (mut sitting, _) = after_one_game(exam)?;
    for played in 1..=most {
        let after = sitting.settle()?;
        if after == After::OffersAnother {
            sitting.answer_offer(true)?;
        }
        let goes_on = after == After::GoesOn
            || (after == After::OffersAnother
                && sitting.talk.is_waiting()
                && sitting.settle()? == After::GoesOn);
        match (goes_on, played == most) {
            (false, true) => break,
            (true, true) => {
                return Err(sitting.talk.fail(format!(
                    "at most {most} games are allowed, but another began"
                )));
            }
            (false, false) => {
                return Err(sitting.talk.fail(format!(
                    "{most} games are allowed, but it stopped after {played}"
                )));
            }
            (true, false) => sitting.next_game()?,
        }
        if sitting.finish()?.end.is_none() {
            return Err(Halt::unjudged("we could not finish a game"));
        }
    }
    Ok(format!("it stopped after {most} games"))
}
