//! Playing again: the offer, and the most games.

use super::{Exam, Id};
use crate::grade::halt::{Finding, Halt, Kind};
use crate::grade::player::{After, Game, Sitting, along};
use crate::grade::read::{self, prompts};

/// A run in which each game is steered to another secret.
pub fn sit_for_several<'a>(exam: &'a Exam<'_>) -> Result<Sitting<'a>, Halt> {
    let player = exam.player()?;
    player.sit_for(&[27, 66, 44, 83, 9].map(|percent| along(player.bounds(), percent)))
}

/// Plays the game in hand to a win or a loss.
pub fn complete(sitting: &mut Sitting<'_>) -> Result<Game, Halt> {
    let game = Some(sitting.finish()?).filter(|game| game.end.is_some());
    game.ok_or_else(|| Halt::unjudged("we could not finish a game"))
}

pub fn after_one_game<'a>(exam: &'a Exam<'_>) -> Result<(Sitting<'a>, After), Halt> {
    let mut sitting = sit_for_several(exam)?;
    complete(&mut sitting)?;
    let after = sitting.settle()?;
    Ok((sitting, after))
}

fn no_offer(sitting: &Sitting<'_>) -> Halt {
    Halt::not_offered("after a game it does not offer another")
        .showing(sitting.talk.log.evidence(&[]))
}

/// Goes from the end of one game to the start of the next.
pub fn play_on(sitting: &mut Sitting<'_>) -> Result<(), Halt> {
    match sitting.settle()? {
        After::OffersAnother => {
            let spelled = sitting.spelled_answers().is_some();
            sitting.answer_offer(true)?;
            if !sitting.talk.is_waiting() {
                let halt = sitting
                    .talk
                    .fail("we asked for another game, but the program ended");
                return Err(if spelled {
                    halt.of(Id::PlayAgain)
                } else {
                    in_doubt(halt)
                });
            }
        }
        After::GoesOn => {}
        _ => return Err(no_offer(sitting)),
    }
    sitting.next_game()
}

/// If an offer does not say how to answer, our answer may be what is wrong.
fn in_doubt(halt: Halt) -> Halt {
    Halt {
        kind: Kind::Unjudged,
        ..halt
    }
}

pub fn play_again(exam: &Exam<'_>) -> Finding {
    let (sitting, after) = after_one_game(exam)?;
    let spelled = sitting.spelled_answers().is_some();
    match after {
        After::OffersAnother if spelled => accept(exam).and_then(|()| decline(exam)),
        After::OffersAnother => {
            let mut tried = Err(no_offer(&sitting));
            for answers in [("y", "n"), ("yes", "no"), ("1", "0"), ("Y", "N")] {
                exam.player()?.yes_and_no.set(answers);
                tried = accept(exam).and_then(|()| decline(exam));
                if tried.is_ok() {
                    break;
                }
            }
            tried.map_err(in_doubt)
        }
        After::Ends
            if spelled
                && sitting
                    .talk
                    .last()
                    .lines()
                    .any(prompts::offers_another_game) =>
        {
            let reason = "it offers another game, but ends without waiting for the answer";
            Err(sitting.talk.fail(reason))
        }
        After::Waits if !exam.is_optional(Id::PlayAgain) => Err(in_doubt(
            sitting
                .talk
                .fail("we do not understand what it asks after a game"),
        )),
        _ => Err(no_offer(&sitting)),
    }
}

fn accept(exam: &Exam<'_>) -> Result<(), Halt> {
    let (mut sitting, _) = after_one_game(exam)?;
    play_on(&mut sitting)?;
    let text = sitting.talk.last();
    if !sitting.has_moved_on() || !prompts::offers_another_game(text) {
        return Ok(());
    }
    let halt = sitting
        .talk
        .fail("we asked for another game, but it only made the offer again");
    // A game that is over before it starts has kept something from the last one.
    let (clauses, words) = (read::clauses(text), &exam.rubric.words);
    let ended = read::consoles(&clauses, words) || read::congratulates(&clauses, words);
    Err(if ended && exam.has(Id::FreshStart) {
        halt.of(Id::FreshStart)
    } else {
        halt
    })
}

fn decline(exam: &Exam<'_>) -> Finding {
    let (mut sitting, _) = after_one_game(exam)?;
    let instead = match sitting.answer_offer(false).and_then(|()| sitting.settle()) {
        // A crash in the summary is the summary's fault.
        Err(halt) if halt.kind == Kind::Unjudged || !exam.has(Id::SummaryPlayed) => {
            return Err(halt);
        }
        Ok(After::GoesOn) if exam.player()?.hints.is_prompt(sitting.talk.last()) => "one began",
        Ok(After::OffersAnother) if sitting.repeats_itself() => "it asked again",
        _ => return Ok("yes played again, and no stopped".into()),
    };
    Err(sitting
        .talk
        .fail(format!("we declined another game, but {instead}")))
}

pub fn max_games(exam: &Exam<'_>) -> Finding {
    let most = exam.rubric.game.max_games.unwrap_or(1);
    let mut sitting = sit_for_several(exam)?;
    for played in 1..=most {
        complete(&mut sitting)?;
        // To ask once more, and then stop whatever the answer, is within the rule.
        if sitting.settle()? == After::OffersAnother {
            sitting.answer_offer(true)?;
        }
        let reason = match (sitting.settle()? == After::GoesOn, played == most) {
            (true, true) => format!("at most {most} games are allowed, but another began"),
            (false, false) => format!("{most} games are allowed, but it stopped after {played}"),
            _ => {
                sitting.next_game()?;
                continue;
            }
        };
        return Err(sitting.talk.fail(reason));
    }
    Ok(format!("it stopped after {most} games"))
}
