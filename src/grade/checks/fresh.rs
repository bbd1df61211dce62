//! A second game must keep nothing from the first.

use super::replay::{after_one_game, complete, play_on, sit_for_several};
use super::survey::{NEGLIGIBLE, PATIENCE, until_it_works};
use super::{Exam, Id, count, handout};
use crate::grade::halt::{Finding, Halt};
use crate::grade::player::{CLOCK_TICK, End, Game, Move};
use crate::grade::read;

pub fn fresh_start(exam: &Exam<'_>) -> Finding {
    if exam.is_unjudged(Id::PlayAgain) {
        return Err(Halt::unjudged("we could not start a second game"));
    }
    let (hints, limit) = (&exam.player()?.hints, exam.survey()?.limit());
    let second = until_it_works("play two long games", |_| {
        let mut sitting = sit_for_several(exam)?;
        sitting.warm_up(&[])?;
        let first = complete(&mut sitting)?;
        play_on(&mut sitting)?;
        // The same guesses as before, which must not be taken for duplicates.
        sitting.warm_up(&[])?;
        let second = sitting.finish()?;
        let is_long =
            |game: &Game| game.secret().is_none() || game.moves.len() > hints.warm_up.max(1);
        Ok((is_long(&first) && is_long(&second)).then_some(second))
    })?;
    if exam.has(Id::Duplicates) {
        forgets_guesses(exam, &second)?;
    }
    if let Some(early) = handout::early_hint(exam, &second)? {
        return Err(second.fail_at([early], "in the second game, hints began early"));
    }
    if let Some(counted) = count::miscounted(exam, &second)? {
        let took = second.moves.len();
        let reason = format!("the second game took {took} guesses, but it counted {counted}");
        return Err(second.fail(reason));
    }
    if let Some(limit) = limit {
        renews_the_limit(exam, limit)?;
    }
    new_secret(exam)
}

fn forgets_guesses(exam: &Exam<'_>, second: &Game) -> Result<(), Halt> {
    let message = handout::duplicate_message(exam)?;
    let refused = |step: &&Move| {
        let reply = read::clauses(second.log.printed(step.at));
        !message.is_empty() && message.iter().all(|clause| reply.contains(clause))
    };
    second.moves.iter().find(refused).map_or(Ok(()), |&step| {
        let reason = format!(
            "{} was new in this game, but was called a duplicate",
            step.guess
        );
        Err(second.fail_at([step], reason))
    })
}

fn renews_the_limit(exam: &Exam<'_>, limit: usize) -> Result<(), Halt> {
    let lost = until_it_works("lose a second game", |_| {
        let (mut sitting, _) = after_one_game(exam)?;
        play_on(&mut sitting)?;
        Ok(Some(sitting.stall(limit + 1)?).filter(|game| game.end != Some(End::Won)))
    })?;
    if lost.moves.len() == limit {
        return Ok(());
    }
    Err(lost.fail(format!(
        "the first game allows {limit} guesses, but the second did not"
    )))
}

/// Unsteered, because steering would hide a generator that is seeded alike for each game.
fn new_secret(exam: &Exam<'_>) -> Finding {
    let mut luck = 1.0;
    for runs in 1..=PATIENCE {
        let mut sitting = exam.player()?.sit(&[])?;
        let first = sitting.finish()?;
        // Two games within one tick of the clock may fairly share a seed.
        let waited = runs > 2;
        if waited {
            std::thread::sleep(CLOCK_TICK);
        }
        play_on(&mut sitting)?;
        let second = sitting.finish()?;
        if second.differs_from(&first) {
            return Ok("the second game started afresh".into());
        }
        luck *= if waited { first.likelihood() } else { 1.0 };
        if luck < NEGLIGIBLE {
            let reason = format!("the second game had the first one's secret, in all {runs} runs");
            return Err(second.fail(reason));
        }
    }
    Err(Halt::unjudged("a game tells too little about its secret"))
}
