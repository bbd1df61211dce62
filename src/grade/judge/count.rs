//! The number of guesses that a win says it took.

use super::case::{Case, is_news, win};
use super::cause::Cause;
use super::finding::{Finding, Judgement, Witness, seen};
use crate::grade::check::CheckId;
use crate::grade::fit::{Game, Round};
use crate::grade::read::{self, figures};
use crate::grade::rubric::Words;

/// A count that is further off than this is no slip, but a counter that was never set.
const SLIP: i64 = 2;

/// Wins of several lengths, with misses on both sides, from the shortest up.
/// "First try!" has no number, so that win serves only where no other can.
fn wins(game: &Game<'_>) -> Judgement<Vec<Round>> {
    let lengths = if game.early(3) < 3 {
        [1, 2, 2]
    } else {
        [2, 3, 5]
    };
    let mut wins = vec![
        win(game, 0, lengths[0])?,
        win(game, 1, lengths[1])?,
        win(game, 0, lengths[2])?,
    ];
    if game.chances() == Some(2) {
        wins[2] = game.play(0, |round| game.win(round, 2).map(|()| round.is_won()))?;
    }
    wins.sort_by_key(|win| win.moves.len());
    Ok(wins)
}

/// What is the win's own: no prompt that follows it, nothing of a miss or a loss, and no menu that comes again.
fn own_text(game: &Game<'_>, win: &Round) -> String {
    let (reply, opening) = (win.last(), game.start.text_from(game.start.path()[0]));
    let told = reply
        .text
        .rsplit_once('\n')
        .filter(|_| reply.is_waiting())
        .map_or(&*reply.text, |(told, _)| told);
    let is_own = |line: &&str| {
        is_news(game, line)
            && !read::claims_a_loss(&read::clauses(line), &Words::default())
            && !opening
                .lines()
                .any(|early| read::shape(early) == read::shape(line))
    };
    Vec::from_iter(told.lines().filter(is_own)).join("\n")
}

fn guesses(win: &Round) -> String {
    match win.moves.len() {
        1 => "1 guess".into(),
        more => format!("{more} guesses"),
    }
}

/// The figure that a win's words call its count.
fn claimed(game: &Game<'_>, case: &Case<'_>, win: &Round) -> Option<i64> {
    figures::reported_count(&own_text(game, win), &case.spec.words)
}

/// Passes if each win gives its number of guesses. The count is known by its words or, in any language, by
/// following the number of guesses. Example: a win with the third guess says "in 2 tries".
pub fn judge(game: &Game<'_>, case: &Case<'_>) -> Judgement {
    let wins = wins(game)?;
    if case.has_failed(CheckId::Winning)
        && wins.iter().all(|win| {
            read::consoles(&game.news(win.last()), &case.spec.words)
                && claimed(game, case, win).is_none()
        })
    {
        return Ok(Finding::blocked(CheckId::Winning));
    }
    let (shortest, longest, took) = (&wins[0], &wins[2], |win: &Round| win.moves.len() as i64);
    let told = |win: &Round| claimed(game, case, win);
    let numbers = |win: &Round| figures::integers(&own_text(game, win));
    let more = took(longest) - took(shortest);
    let limit = game.chances().map(|limit| limit as i64);
    // A figure that falls as the guesses rise is what is left, whatever it is called.
    let counts_down = more != 0
        && told(shortest)
            .zip(told(longest))
            .is_some_and(|(few, many)| few - many == more);
    // One that never changes is no count, unless it is where a counter starts.
    let is_fixed = |figure: i64| {
        let is_elsewhere = wins.iter().all(|win| numbers(win).contains(&took(win)));
        more != 0
            && wins.iter().all(|win| told(win) == Some(figure))
            && (figure > 1 || is_elsewhere)
    };
    let says = |win: &Round| told(win).filter(|&figure| !counts_down && !is_fixed(figure));
    let unfilled = figures::unfilled(&longest.last().text);
    if let Some((name, filled)) = &unfilled
        && says(longest).is_none()
        && figures::reported_count(filled, &case.spec.words).is_some()
    {
        return seen(
            format!("it gives the count as {name}, and not as a number"),
            longest.last(),
        )
        .at(longest.last(), |line| line.contains(name))
        .fail();
    }
    let (is_claimed, first) = (wins.iter().any(|win| says(win).is_some()), win(game, 0, 1)?);
    let mut all = wins
        .iter()
        .chain(Some(&first).filter(|_| is_claimed && !case.has_failed(CheckId::Winning)));
    if let Some((win, said)) =
        all.find_map(|win| Some((win, says(win).filter(|&said| said != took(win))?)))
    {
        // The secret went the way of a miss, and was counted as one too.
        if said == took(win) + 1
            && case.has_failed(CheckId::HintsConsistent)
            && win.moves[win.moves.len() - 1].hint.is_some()
        {
            return Ok(Finding::blocked(CheckId::HintsConsistent));
        }
        return seen(
            format!("the win took {}, but it says {said}", guesses(win)),
            win.last(),
        )
        .at(win.last(), |line| {
            is_news(game, line) && figures::integers(line).contains(&said)
        })
        .because_if(
            more != 0
                && wins
                    .iter()
                    .all(|other| says(other) == Some(took(other) + said - took(win))),
            Cause::Count(said - took(win)),
        )
        .fail();
    }
    let mut silent = wins
        .iter()
        .filter(|win| says(win).is_none() && !numbers(win).contains(&took(win)));
    let Some(silent) = silent
        .next()
        .or(Some(longest).filter(|_| !is_claimed && more == 0))
    else {
        return seen("every win gave the right count", longest.last()).pass();
    };
    // Where no count is asked for, some wins may get only a rating.
    let is_optional = case.spec.optional.contains(&CheckId::GuessCount);
    if is_claimed && numbers(silent).is_empty() && is_optional {
        return seen("each count that it gave was right", shortest.last()).pass();
    }
    // A number that rises with the guesses may be a count in other words.
    let is_readable = game.is_readable()?;
    let is_explained = |number| {
        [
            shortest.secret,
            Some(shortest.bounds.min()),
            Some(shortest.bounds.max()),
            limit,
        ]
        .contains(&Some(number))
    };
    let mut pairs = numbers(shortest).into_iter().zip(numbers(longest));
    let may_count = unfilled.is_some() && !is_readable
        || counts_down && is_optional
        || told(longest).is_some_and(is_fixed)
        || pairs.any(|(few, many)| {
            more != 0 && [more, 2 * more].contains(&(many - few))
                || few == many && !is_readable && !is_explained(few)
        });
    let but = |what: &str| {
        seen(
            format!("the win took {}, {what}", guesses(silent)),
            silent.last(),
        )
    };
    match (
        is_claimed || may_count,
        [CheckId::Winning, CheckId::Runs]
            .into_iter()
            .find(|&check| {
                case.has_failed(check) || shortest.last().crash.is_some() && check == CheckId::Runs
            }),
    ) {
        (true, Some(cause)) | (_, Some(cause @ CheckId::Runs))
            if is_claimed || shortest.last().crash.is_some() =>
        {
            Ok(Finding::blocked(cause))
        }
        (true, _) => but("and we cannot tell whether its words give another count").doubt(),
        (false, _) => but("but it does not say so").absent(),
    }
}

/// The count in a win. In words that we do not know, it is the one number that is not the secret.
fn reported(game: &Game<'_>, case: &Case<'_>, win: &Round) -> Option<i64> {
    claimed(game, case, win).or_else(|| {
        let mut numbers = figures::integers(&own_text(game, win));
        if numbers.len() > 1 {
            numbers.remove(
                numbers
                    .iter()
                    .position(|&number| Some(number) == win.secret)?,
            );
        }
        (numbers.len() == 1).then(|| numbers[0])
    })
}

/// What a won game was counted as, if that is not its length. A count that is always off by the same
/// amount is allowed for, since `guess-count` has charged for it.
pub fn miscounted(game: &Game<'_>, case: &Case<'_>, win: &Round) -> Judgement<Option<i64>> {
    let offset = |win: &Round| Some(reported(game, case, win)? - win.moves.len() as i64);
    Ok(
        match (
            &read::distinct(wins(game)?.iter().map(offset))[..],
            offset(win),
        ) {
            (&[Some(usual)], Some(own)) if win.is_won() && own != usual && usual.abs() <= SLIP => {
                Some(win.moves.len() as i64 + own - usual)
            }
            _ => None,
        },
    )
}

/// Plays on to a win, and shows that `what`, which the game refused, was counted all the same.
pub fn counted(
    game: &Game<'_>,
    case: &Case<'_>,
    round: &mut Round,
    what: &str,
) -> Judgement<Option<Witness>> {
    game.win(
        round,
        game.early(game.hints.warm_up + 2)
            .max(round.moves.len() + 1),
    )?;
    if let Some(counted) = miscounted(game, case, round)? {
        let reason = format!(
            "{what} should not count, but {} guesses were counted as {counted}",
            round.moves.len()
        );
        return Ok(Some(seen(reason, round.last())));
    }
    let early = round.unhinted().filter(|&here| here < game.hints.warm_up);
    Ok(early.map(|early| {
        seen(
            format!("{what} should not count, but brought the first hint forward"),
            &round.moves[early].reply,
        )
    }))
}
