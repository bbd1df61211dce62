//! The CSC100 handout's rules for one game: hints that start late, refusals, giving up.

use guess_cli::game::Hint;

use super::survey::until_it_works;
use super::{Exam, Id, count, replay};
use crate::grade::halt::{Finding, Halt, Kind};
use crate::grade::player::{After, Game, Move, Sitting, along};
use crate::grade::read;

pub fn hint_threshold(exam: &Exam<'_>) -> Finding {
    let (survey, threshold) = (exam.survey()?, usize::from(exam.rubric.game.hint_threshold));
    if !exam.player()?.hints.exist() {
        return Err(Halt::unjudged("we found no hints"));
    }
    survey.first_fault(|game| {
        let misses = game
            .moves
            .iter()
            .enumerate()
            .take(game.moves.len() - usize::from(game.end.is_some()));
        // A program may refuse a bound by mistake, which is another check's business.
        let inner = |guess: i64| game.bounds.min() < guess && guess < game.bounds.max();
        let mut misses = misses.take_while(|(turn, step)| *turn > threshold || inner(step.guess));
        let (turn, &step) = misses.find(|(turn, step)| {
            step.hint.is_some() != (*turn >= threshold) && inner(step.guess)
        })?;
        let got = if step.hint.is_some() { "one" } else { "none" };
        let reason = format!(
            "hints should start with wrong guess {}, but wrong guess {} got {got}",
            threshold + 1,
            turn + 1
        );
        Some(game.fail_at([step], reason))
    })?;
    Ok(format!("hints started with wrong guess {}", threshold + 1))
}

/// A game steered to a secret that the guesses of these checks avoid.
fn sit<'a>(exam: &'a Exam<'_>) -> Result<Sitting<'a>, Halt> {
    let player = exam.player()?;
    player.sit_for(&[along(player.bounds(), 63)])
}

/// Types a number that should be refused, and returns the clauses of the refusal.
fn refusal(
    exam: &Exam<'_>,
    sitting: &mut Sitting<'_>,
    number: i64,
    what: &str,
) -> Result<Vec<String>, Halt> {
    let hints = &exam.player()?.hints;
    let clauses = read::clauses(&sitting.talk.say(&number.to_string()).map_err(Halt::own)?);
    let novel = hints.novel(&clauses);
    let outcome = if sitting.has_moved_on() {
        "it ended the game"
    } else if hints.is_ordinary(&clauses) {
        "it was taken as an ordinary guess"
    } else if novel.is_empty() {
        "it got none"
    } else {
        return Ok(novel);
    };
    Err(sitting.talk.fail(format!(
        "{number} is {what} and should get an error message, but {outcome}"
    )))
}

/// Numbers outside the range, less the one that gives up.
fn outsiders(exam: &Exam<'_>) -> Result<Vec<i64>, Halt> {
    let bounds = exam.player()?.bounds();
    let (min, max) = (bounds.min(), bounds.max());
    let numbers = [max + 1, min - 1, min - 51, min - 3, max + 900];
    Ok(numbers
        .into_iter()
        .filter(|&number| Some(number) != exam.rubric.game.give_up)
        .collect())
}

pub fn range_errors(exam: &Exam<'_>) -> Finding {
    let (player, words) = (exam.player()?, &exam.rubric.words);
    let bounds = player.bounds();
    let mut sitting = sit(exam)?;
    let (mut refusals, first) = (Vec::new(), sitting.talk.log.latest() + 1);
    for number in outsiders(exam)? {
        let said = refusal(exam, &mut sitting, number, "outside the range")?;
        let (truth, way) = if number < bounds.min() {
            (Hint::Higher, "small")
        } else {
            (Hint::Lower, "big")
        };
        if read::direction(&said, words).is_some_and(|said| said != truth) {
            return Err(sitting.talk.fail(format!(
                "{number} is too {way}, but the message says the opposite"
            )));
        }
        refusals.push(said);
    }
    let log = sitting.talk.log;
    for bound in [bounds.min(), bounds.max()] {
        let mut sitting = sit(exam)?;
        let clauses = read::clauses(&sitting.talk.say(&bound.to_string())?);
        let refused = |refusal: &Vec<String>| refusal.iter().all(|clause| clauses.contains(clause));
        if refusals.iter().any(refused) {
            return Err(sitting
                .talk
                .fail(format!("{bound} is within the range, but it was refused")));
        }
    }
    // An array of guesses that is read out of bounds can call any number a duplicate.
    if exam.has(Id::Duplicates) && refusals.iter().any(|refusal| *refusal != refusals[0]) {
        let duplicate = duplicate_message(exam)?;
        if let Some(at) = refusals.iter().position(|refusal| *refusal == duplicate) {
            let reason = format!(
                "{} is outside the range, but was called a duplicate",
                outsiders(exam)?[at]
            );
            return Err(Halt::fail(reason).showing(log.evidence(&[first + at])));
        }
    }
    Ok("numbers outside the range were refused, and its ends were not".into())
}

/// Empty if there is none, which is another check's business.
pub fn duplicate_message(exam: &Exam<'_>) -> Result<Vec<String>, Halt> {
    until_it_works("guess wrong", |_| {
        let mut sitting = sit(exam)?;
        let guess = along(sitting.game.bounds, 21);
        sitting.guess(guess)?;
        Ok(
            (!sitting.is_over())
                .then(|| refusal(exam, &mut sitting, guess, "").unwrap_or_default()),
        )
    })
}

/// Fails if the numbers that were refused in a game were counted all the same.
fn must_not_count(exam: &Exam<'_>, game: &Game, what: &str) -> Result<(), Halt> {
    if let Some(counted) = count::miscounted(exam, game)? {
        let took = game.moves.len();
        let reason =
            format!("{what} should not count, but {took} guesses were counted as {counted}");
        return Err(game.fail(reason));
    }
    early_hint(exam, game)?.map_or(Ok(()), |early| {
        let reason = format!("{what} should not count, but brought the first hint forward");
        Err(game.fail_at([early], reason))
    })
}

/// The game's first hint, if it came sooner than this program's usually does.
pub fn early_hint(exam: &Exam<'_>, game: &Game) -> Result<Option<Move>, Halt> {
    let usual = exam.survey()?.games.iter().filter_map(Game::unhinted).min();
    let here = game.unhinted().filter(|&here| Some(here) < usual);
    Ok(here.map(|here| game.moves[here]))
}

pub fn range_errors_uncounted(exam: &Exam<'_>) -> Finding {
    let game = until_it_works("finish a long game", |_| {
        let mut sitting = sit(exam)?;
        for number in outsiders(exam)?.into_iter().take(2) {
            // What is not refused in the first place has lost `range-errors` already.
            refusal(exam, &mut sitting, number, "outside the range").map_err(
                |halt| match halt.kind {
                    Kind::Fail if exam.failed(Id::RangeErrors) => Halt::inapplicable(),
                    _ => halt,
                },
            )?;
        }
        sitting.warm_up(&[])?;
        // A game that is won before its hints begin shows too little.
        (!sitting.is_over()).then(|| sitting.finish()).transpose()
    })?;
    must_not_count(exam, &game, "numbers outside the range")?;
    Ok("they were not counted".into())
}

pub fn duplicates(exam: &Exam<'_>) -> Finding {
    let bounds = exam.player()?.bounds();
    let (first, second) = (along(bounds, 21), along(bounds, 40));
    let game = until_it_works("repeat a wrong guess", |_| {
        let mut sitting = sit(exam)?;
        let repeat = |sitting: &mut Sitting<'_>, guess| {
            if sitting.is_over() {
                Ok(())
            } else {
                refusal(exam, sitting, guess, "a duplicate guess").map(drop)
            }
        };
        sitting.guess(first)?;
        repeat(&mut sitting, first)?;
        sitting.guess(second)?;
        repeat(&mut sitting, first)?;
        // Once hints have begun, and after more guesses than a short list would hold.
        sitting.warm_up(&[first, second])?;
        let long = sitting.stall(sitting.game.moves.len() + 6)?;
        if sitting.is_over() && exam.survey()?.limit().is_none() {
            return Ok(None);
        }
        repeat(&mut sitting, second)?;
        long.moves
            .iter()
            .rev()
            .take(1)
            .try_for_each(|late| repeat(&mut sitting, late.guess))?;
        sitting.finish().map(Some)
    })?;
    must_not_count(exam, &game, "duplicate guesses")?;
    Ok("duplicates were refused, and not counted".into())
}

pub fn give_up(exam: &Exam<'_>) -> Finding {
    let (player, words) = (exam.player()?, &exam.rubric.words);
    let value = exam.rubric.game.give_up.unwrap_or_default();
    for late in [false, true] {
        let mut sitting = until_it_works("guess wrong", |_| {
            let mut sitting = sit(exam)?;
            if late {
                sitting.warm_up(&[])?;
            }
            Ok((!sitting.is_over()).then_some(sitting))
        })?;
        let reply = sitting.talk.say(&value.to_string()).map_err(Halt::own)?;
        let novel = player.hints.novel(&read::clauses(&reply));
        let outcome = match sitting.settle().map_err(Halt::own)? {
            _ if read::congratulates(&novel, words) => "it was taken for a win",
            After::GoesOn | After::Waits => "the game went on",
            After::Ends | After::EndsAfterEnter
                if replay::after_one_game(exam)?.1 == After::OffersAnother =>
            {
                "it ended the program, with no offer of another game"
            }
            _ if read::direction(&novel, words).is_some() && read::revealed(&reply).is_none() => {
                "it was also treated as a guess"
            }
            _ => continue,
        };
        return Err(sitting
            .talk
            .fail(format!("{value} should give up the game, but {outcome}")));
    }
    Ok(format!("{value} gave up the game"))
}
