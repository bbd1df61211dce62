use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::record::Played;

/// Passes if wrong guesses get no hint up to the threshold, and one ever after.
pub fn judge(case: &Case<'_>) -> Finding {
    let (games, threshold) = (
        case.plain_games(),
        usize::from(case.spec.terms.game.hint_threshold),
    );
    let first = threshold + 1;
    // With no hints, only a win shows that our numbers were taken as guesses.
    let is_played = case.protocol().hints.exist() || !case.wins().is_empty();
    let fault = |&game: &Played<'_>| {
        let misses = game
            .moves
            .iter()
            .enumerate()
            .take(game.moves.len() - usize::from(game.end.is_some()));
        // A program may refuse a bound by mistake, which is another check's business.
        let inner = |guess: i64| {
            game.bounds.min() < guess && guess < game.bounds.max() && Some(guess) != game.secret
        };
        let mut misses = misses.take_while(|(turn, step)| *turn > threshold || inner(step.guess));
        let (turn, &step) = misses.find(|(turn, step)| {
            step.hint.is_some() != (*turn >= threshold) && inner(step.guess)
        })?;
        let got = if step.hint.is_some() { "one" } else { "none" };
        let reason = format!(
            "hints should start with wrong guess {first}, but wrong guess {} got {got}",
            turn + 1
        );
        Some(shown(reason).by_moves(game, [step]).fail())
    };
    let pass = |&game: &Played<'_>| {
        shown(format!("hints started with wrong guess {first}"))
            .by_game(game)
            .pass()
    };
    let judged = games.iter().find_map(fault).or_else(|| {
        games
            .iter()
            .find(|game| game.unhinted().is_some())
            .map(pass)
    });
    judged
        .filter(|_| is_played)
        .unwrap_or_else(|| shown("we found no hints").lacks(Need::Hints))
}
