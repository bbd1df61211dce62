use super::case::Case;
use super::counting::{count_told, countable_wins, numbers_told};
use super::finding::{Finding, Need, shown};

use crate::grade::check::CheckId;
use crate::grade::read::{self, figures};
use crate::grade::record::Played;

/// Passes if each win gives its number of guesses. The count is known by its
/// words or, in any language, by following the number of guesses.
pub fn judge(case: &Case<'_>) -> Finding {
    let mut wins = countable_wins(case);
    // "First try!" has no number, so those wins serve only where no others can.
    if wins.iter().any(|game| game.moves.len() > 1)
        && case.protocol().limit().is_none_or(|limit| limit > 2)
    {
        wins.retain(|game| game.moves.len() > 1);
    }
    let (Some(&shortest), Some(&longest)) = (wins.first(), wins.last()) else {
        return shown("we won no game that could be counted").lacks(Need::Win);
    };
    let took = |game: Played<'_>| game.moves.len() as i64;
    // A figure that falls as the guesses rise is what is left, whatever it is called.
    let counts_down = matches!([shortest, longest].map(|game| count_told(case, game)), [Some(few), Some(many)] if many < few && few - many == took(longest) - took(shortest));
    // One that never changes is no count, unless it is where a counter starts or stops.
    let limit = case.protocol().limit().map(|limit| limit as i64);
    let is_fixed = |told: i64| {
        took(shortest) != took(longest)
            && wins
                .iter()
                .all(|&game| count_told(case, game) == Some(told))
            && (told > 1 && Some(told) != limit
                || wins
                    .iter()
                    .all(|&game| numbers_told(game).contains(&took(game))))
    };
    let says =
        |game: Played<'_>| count_told(case, game).filter(|&told| !counts_down && !is_fixed(told));
    let unfilled = figures::unfilled(read::own_words(longest.ending())).filter(|(_, filled)| {
        says(longest).is_none() && figures::reported_count(filled, &case.spec.words).is_some()
    });
    if let Some((name, _)) = unfilled {
        return shown(format!("it gives the count as {name}, and not as a number"))
            .by_game(longest)
            .fail();
    }
    if let Some((game, said)) = wins
        .iter()
        .find_map(|&game| Some((game, says(game).filter(|&said| said != took(game))?)))
    {
        // The secret went the way of a miss, and was counted as one too.
        if said == took(game) + 1
            && case.has_failed(CheckId::HintsConsistent)
            && case.ending(game).hint.is_some()
        {
            return Finding::blocked(CheckId::HintsConsistent);
        }
        return shown(format!(
            "the win took {} guesses, but it says {said}",
            took(game)
        ))
        .by_game(game)
        .fail();
    }
    let is_claimed = wins.iter().any(|&game| says(game).is_some());
    let mut silent = wins
        .iter()
        .filter(|&&game| says(game).is_none() && !numbers_told(game).contains(&took(game)));
    let Some(&game) = silent
        .next()
        .or(Some(&longest).filter(|_| !is_claimed && took(shortest) == took(longest)))
    else {
        return shown("every win gave the right count")
            .by_game(longest)
            .pass();
    };
    // A number that is none of these, and does not fall as the guesses rise, may be a count in other words.
    let is_explained = |game: Played<'_>, number: i64| {
        [
            game.winner(),
            Some(game.bounds.min()),
            Some(game.bounds.max()),
            limit,
        ]
        .contains(&Some(number))
    };
    let pairs = numbers_told(shortest)
        .into_iter()
        .zip(numbers_told(longest));
    let mut others =
        pairs.filter(|&(few, many)| !(is_explained(shortest, few) && is_explained(longest, many)));
    let more = took(longest) - took(shortest);
    let is_unfilled =
        figures::unfilled(&longest.ending().printed).is_some() && !case.record.is_readable();
    let may_count = is_unfilled
        || count_told(case, longest).is_some_and(is_fixed)
        || others.any(|(few, many)| {
            [1, 2].map(|step| few + step * more).contains(&many) && more != 0
                || few == many && !case.record.is_readable()
        });
    let silent = shown(format!(
        "the win took {} guesses, but it does not say so",
        took(game)
    ))
    .by_game(game);
    if is_claimed && case.has_failed(CheckId::Winning) {
        Finding::blocked(CheckId::Winning)
    } else if is_claimed || may_count {
        silent.unread()
    } else {
        silent.not_offered()
    }
}
