//! How a program counts guesses, for the checks that ask what should not count.

use std::collections::BTreeSet;

use super::case::Case;
use super::finding::{Shown, shown};
use crate::grade::read::{self, figures};
use crate::grade::record::{Move, Played};

/// Wins in which the program refused no guess.
pub fn countable_wins<'a>(case: &Case<'a>) -> Vec<Played<'a>> {
    case.wins()
        .into_iter()
        .filter(|&game| is_countable(case, game))
        .collect()
}

fn is_countable(case: &Case<'_>, game: Played<'_>) -> bool {
    // A crash may have come before the count.
    let is_whole = read::crash(game.ending()).is_none() || !numbers_told(game).is_empty();
    // So may the ending for a loss, on the last chance.
    let is_whole = is_whole
        && (case.protocol().limit() != Some(game.moves.len())
            || case.ending(game).praises
            || game.moves.len() <= 2);
    game.winner().is_some() && is_whole && takes_every_guess(case, game)
}

pub fn takes_every_guess(case: &Case<'_>, game: Played<'_>) -> bool {
    let is_taken = |step: &Move| step.hint.is_some() || case.read(game.run, step.at).is_ordinary;
    game.misses().iter().all(is_taken)
}

/// A win's reply, less a prompt that follows it.
fn win_text(game: Played<'_>) -> &str {
    let text = read::own_words(game.ending());
    let is_prompted = game.ending().is_waiting() && !text.ends_with('\n');
    let told = text.rsplit_once('\n').filter(|_| is_prompted);
    told.map_or(text, |(told, _)| told)
}

pub fn numbers_told(game: Played<'_>) -> Vec<i64> {
    figures::integers(win_text(game))
}

/// The figure that a win's words call its count.
pub fn count_told(case: &Case<'_>, game: Played<'_>) -> Option<i64> {
    // What a miss gets too, such as a list of the guesses, is not the win's; nor is a menu that comes again.
    let opening = game.run.text(0..=game.start);
    let is_own = |line: &&str| {
        !case.protocol().hints.novel(&read::clauses(line)).is_empty()
            && !opening.lines().any(|early| early == *line)
    };
    let own: Vec<_> = win_text(game).lines().filter(is_own).collect();
    figures::reported_count(&own.join("\n"), &case.spec.words)
}

/// The count in a won game's last reply. In words that we do not know, it is
/// the one number that is not the secret.
fn reported(case: &Case<'_>, game: Played<'_>) -> Option<i64> {
    count_told(case, game).or_else(|| {
        let mut numbers = numbers_told(game);
        if numbers.len() > 1 {
            numbers.remove(
                numbers
                    .iter()
                    .position(|&number| Some(number) == game.winner())?,
            );
        }
        (numbers.len() == 1).then(|| numbers[0])
    })
}

/// What a won game was counted as, if that is not its length. A count that is
/// always off by the same amount is allowed for: `guess-count` has charged for it.
pub fn miscounted(case: &Case<'_>, game: Played<'_>) -> Option<i64> {
    let wins = countable_wins(case)
        .into_iter()
        .filter(|game| game.moves.len() > 1);
    let offsets: BTreeSet<_> = wins
        .map(|game| Some(reported(case, game)? - game.moves.len() as i64))
        .collect();
    let usual = offsets
        .first()
        .copied()
        .flatten()
        .filter(|_| offsets.len() == 1)?;
    let counted = reported(case, game)
        .filter(|_| game.moves.len() > 1 && is_countable(case, game))?
        .checked_sub(usual)?;
    (counted != game.moves.len() as i64).then_some(counted)
}

/// The game's first hint, if it came sooner than this program's usually does.
pub fn early_hint(case: &Case<'_>, game: Played<'_>) -> Option<Move> {
    let usual = case
        .record
        .plain_games()
        .filter_map(|game| game.unhinted())
        .min();
    game.unhinted()
        .filter(|&here| Some(here) < usual)
        .map(|here| game.moves[here])
}

/// Shows that `what`, which the game refused, was counted all the same.
pub fn counted(case: &Case<'_>, game: Played<'_>, what: &str) -> Option<Shown> {
    if let Some(counted) = miscounted(case, game) {
        let reason = format!(
            "{what} should not count, but {} guesses were counted as {counted}",
            game.moves.len()
        );
        return Some(shown(reason).by_game(game));
    }
    let reason = format!("{what} should not count, but brought the first hint forward");
    early_hint(case, game).map(|early| shown(reason).by_moves(game, [early]))
}
