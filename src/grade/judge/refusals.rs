//! What is typed in place of a proper guess.

use super::case::Case;
use super::cause::Cause;
use super::count::counted;
use super::finding::{Finding, Judgement, Need, seen};
use crate::grade::check::CheckId;
use crate::grade::fit::{Another, Game, Round};
use crate::grade::hint::Hint;
use crate::grade::read;
use crate::grade::turn::Turn;

/// More guesses than a short list of the earlier ones would hold.
const MANY: usize = 8;
/// A program may fairly give up on a player after this many bad numbers.
const PATIENCE: usize = 3;
/// A program may read on to a second question before it stops at the end of input.
const ENDS_OF_INPUT: usize = 3;

/// Whether the reply is one that wrong guesses get, but for having what was typed, or NaN, as the number.
pub fn is_taken_as_a_guess(game: &Game<'_>, reply: &Turn) -> bool {
    let numbered = ["NaN", reply.typed()]
        .into_iter()
        .filter(|word| !word.is_empty())
        .map(|word| read::clauses(&reply.text.replace(word, "0")));
    // A silent prompt may have refused it.
    let is_a_miss = |clauses: Vec<String>| {
        game.hints.is_ordinary(&clauses) && clauses != read::clauses(game.start.line())
    };
    [reply.clauses.clone()]
        .into_iter()
        .chain(numbered)
        .any(is_a_miss)
}

/// The clauses that no miss gets or, failing those, that it gets fewer times: a refusal may only repeat the prompt.
fn message(game: &Game<'_>, reply: &Turn) -> Vec<String> {
    let mut message = game.news(reply);
    if message.is_empty() {
        message = game.hints.own(reply);
        message.retain(|clause| game.hints.is_constant(clause));
    }
    message
}

/// Types a number that is `what`, which must get a message of its own and leave the game going.
fn refusal(game: &Game<'_>, round: &mut Round, number: i64, what: &str) -> Judgement<Turn> {
    if round.is_over() {
        return Err(
            seen("the game ended before we could type a number", round.last())
                .lacks(Need::Loss)
                .into(),
        );
    }
    let reply = game.interject(round, number)?;
    let outcome = match &reply.crash {
        Some(how) => format!("the program {how}"),
        None if round.is_over() => "it ended the game".into(),
        None if game.hints.is_ordinary(&reply.clauses) => {
            "it was taken as an ordinary guess".into()
        }
        None if message(game, &reply).is_empty() => "it got none".into(),
        None => return Ok(reply),
    };
    Err(seen(
        format!("{number} is {what} and should get an error message, but {outcome}"),
        &reply,
    )
    .fail()?
    .into())
}

/// Numbers just outside the range and far outside it, but not the one that gives up.
/// A range of its own, which `secret-in-range` has charged for, is allowed for.
fn outside(game: &Game<'_>, case: &Case<'_>) -> Vec<i64> {
    let own = game
        .stated_ranges()
        .into_iter()
        .next()
        .filter(|_| case.has_failed(CheckId::SecretInRange))
        .unwrap_or(game.bounds());
    let min = game.bounds().min().min(own.min());
    let max = game.bounds().max().max(own.max());
    let numbers = [max + 1, min - 1, min - 51, min - 3, max + 900].into_iter();
    numbers
        .filter(|number| number.to_string() != game.terms.game.giving_up())
        .collect()
}

/// Passes if numbers outside the range are refused with a fitting message, at the start and in mid-game, and
/// the range's ends are not. Example: 0 is refused, but -50 is taken as a guess.
pub fn range_errors(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (numbers, bounds, mut refusals) = (outside(game, case), game.bounds(), Vec::new());
    // A refusal may cost a guess, so a game is given few of them.
    for (group, numbers) in numbers
        .chunks(game.early(PATIENCE + 1).saturating_sub(1).max(1))
        .enumerate()
    {
        let mut round = game.fresh(0)?;
        for (at, &number) in numbers.iter().enumerate() {
            game.miss_until(&mut round, usize::from(group == 0 && at == 2))?;
            let reply = refusal(game, &mut round, number, "outside the range")?;
            let (truth, way) = if number < bounds.min() {
                (Hint::Higher, "small")
            } else {
                (Hint::Lower, "big")
            };
            if read::direction(&game.news(&reply), &case.spec.words) == Some(truth.opposite()) {
                return seen(
                    format!("{number} is too {way}, but the message says the opposite"),
                    &reply,
                )
                .fail();
            }
            refusals.push(reply);
        }
    }
    for end in [bounds.min(), bounds.max()] {
        let mut round = game.fresh(0)?;
        game.guess(&mut round, end)?;
        let said = message(game, round.last());
        let is_said = |refusal: &Turn| {
            message(game, refusal)
                .iter()
                .all(|clause| said.contains(clause))
        };
        if refusals.iter().any(is_said) {
            return seen(
                format!("{end} is within the range, but it was refused"),
                round.last(),
            )
            .fail();
        }
    }
    // An array of guesses that is read out of bounds can call any number a duplicate.
    let duplicate = duplicate_message(game)?.filter(|_| {
        refusals
            .iter()
            .any(|refusal| !refusal.is_like(&refusals[0]))
    });
    match refusals
        .iter()
        .find(|refusal| Some(game.news(refusal)) == duplicate)
    {
        Some(reply) => seen(
            format!(
                "{} is outside the range, but was called a duplicate",
                reply.typed()
            ),
            reply,
        )
        .fail(),
        None => seen(
            "numbers outside the range were refused, and its ends were not",
            &refusals[1],
        )
        .and(&refusals[0])
        .pass(),
    }
}

/// Fails if numbers outside the range add to a win's count, or bring the first hint forward.
/// Example: 101, 0 and then the secret are "3 guesses".
pub fn range_errors_uncounted(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let mut round = game.fresh(0)?;
    for number in outside(game, case).into_iter().take(2) {
        refusal(game, &mut round, number, "outside the range")?;
    }
    uncounted(game, case, round, "numbers outside the range")
}

fn uncounted(game: &Game<'_>, case: &Case<'_>, mut round: Round, what: &str) -> Judgement {
    match counted(game, case, &mut round, what)? {
        Some(fault) => fault.fail(),
        None if round.is_won() => seen(
            format!("{what} were refused, and not counted"),
            round.last(),
        )
        .pass(),
        None => Err(seen(format!("we won no game after {what}"), round.last())
            .lacks(Need::Win)
            .into()),
    }
}

/// What the program says to a duplicate guess, if anything.
pub fn duplicate_message(game: &Game<'_>) -> Judgement<Option<Vec<String>>> {
    let mut round = game.fresh(0)?;
    game.miss_until(&mut round, 1)?;
    let Some(first) = round.moves.first().map(|first| first.guess) else {
        return Ok(None);
    };
    let reply = game.interject(&mut round, first)?;
    Ok(Some(game.news(&reply)).filter(|news| !news.is_empty() && !round.is_over()))
}

/// Passes if every repeated wrong guess gets a message of its own, and does not count.
/// Example: only the last guess is remembered, so 2, 99 and 2 again get no message.
pub fn duplicates(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (mut round, long) = (game.fresh(0)?, game.early(game.hints.warm_up + MANY));
    for (moves, repeated) in [(1, 0), (2, 0), (long, 1), (long, long - 1)] {
        game.miss_until(&mut round, moves.min(long))?;
        if let Some(guess) = round.moves.get(repeated).map(|step| step.guess) {
            refusal(game, &mut round, guess, "a duplicate guess")?;
        }
    }
    uncounted(game, case, round, "duplicate guesses")
}

/// Passes if the exit value ends the game, and only the game, early and late. Example: -1 gets "too small".
pub fn give_up(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let value = game.terms.game.giving_up();
    let sequel = game.sequel()?;
    let mut reply = game.start.clone();
    for moves in [game.early(game.hints.warm_up + 2) - 1, 0] {
        let mut round = game.play(0, |round| {
            game.miss_until(round, moves).map(|()| !round.is_over())
        })?;
        reply = game.interject(&mut round, &value)?;
        let news = game.news(&reply);
        let settled = sequel.settle(game, &reply)?;
        let words = &case.spec.words;
        let outcome = match &settled.crash {
            Some(how) => format!("the program {how}"),
            None if read::congratulates(&news, words) => "it was taken for a win".into(),
            None if !round.is_over() => "the game went on".into(),
            None if !settled.is_waiting() && matches!(sequel.another, Another::Offered(_)) => {
                "it ended the program, with no offer of another game".into()
            }
            None if read::direction(&news, words).is_some()
                && read::revealed(&reply.text, words).is_none() =>
            {
                "it was also treated as a guess".into()
            }
            None => continue,
        };
        return seen(
            format!("{value} should give up the game, but {outcome}"),
            &settled,
        )
        .fail();
    }
    seen(format!("{value} gave up the game"), &reply).pass()
}

/// Passes if text in place of a guess, twice at the start and once in mid-game, is not taken as one and leaves the
/// game going. Example: "abc" ends in a traceback.
pub fn text_input(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let (mut round, mut first) = (game.fresh(0)?, None);
    // Text may fairly cost a chance, so a short game is given less of it.
    for (text, moves, chances) in [("abc", 0, 0), ("xyz", 0, 3), ("abc", 1, 5)] {
        if game.early(chances) < chances.saturating_sub(1) {
            break;
        }
        game.miss_until(&mut round, moves)?;
        if round.is_over() {
            break;
        }
        let reply = game.interject(&mut round, text)?;
        let reason = match &reply.crash {
            Some(how) => format!("after the input {text:?}, the program {how}"),
            None if read::congratulates(&game.news(&reply), &case.spec.words) => {
                format!("the input {text:?} was taken for the secret, and won")
            }
            None if !reply.is_waiting() => format!("after the input {text:?}, the program ended"),
            None if is_taken_as_a_guess(game, &reply) => {
                format!("the input {text:?} was taken as a guess")
            }
            None if round.is_over()
                && !game.hints.is_one_chance
                && game.opening.steps.iter().any(|step| step.is_asked(&reply)) =>
            {
                format!("the input {text:?} threw the game away")
            }
            None => {
                first.get_or_insert(reply);
                continue;
            }
        };
        return seen(reason, &reply)
            .because_if(
                reply.crash.is_some() || is_taken_as_a_guess(game, &reply),
                Cause::TextUnchecked,
            )
            .fail();
    }
    seen(
        "it asked again",
        &first.ok_or(Finding::lacks(
            Need::Play,
            "it ended before we could type text",
        ))?,
    )
    .pass()
}

/// Passes if the end of input ends the program, with no crash. Example: `scanf` fails, and the loop goes round for ever.
pub fn end_of_input(game: &Game<'_>, _: &Case<'_>) -> Judgement {
    let end = (0..ENDS_OF_INPUT).try_fold(game.fresh(0)?.start, |turn, _| {
        game.lab.send(&turn, None, false)
    })?;
    match end
        .crash
        .as_deref()
        .or(end.is_waiting().then_some("was still waiting for more"))
    {
        Some(how) => seen(format!("at the end of input, the program {how}"), &end).fail(),
        None => seen("it ended", &end).pass(),
    }
}
