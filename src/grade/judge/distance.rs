//! Hints that tell how near a guess was, and not which way the secret lies.

use super::case::Case;
use super::finding::{Shown, shown};
use crate::grade::read::{self, Warmth};

pub struct Distance {
    pub seen: Shown,
    /// Near guesses are called cold, and far ones warm.
    pub is_reversed: bool,
}

/// `None` if no reply speaks of nearness, and an error if those that do follow no rule that we see.
pub fn hints(case: &Case<'_>) -> Option<Result<Distance, Shown>> {
    let (mut near, mut far) = (Vec::new(), Vec::new());
    for game in case.plain_games() {
        let (Some(secret), mut last) = (game.secret, None) else {
            continue;
        };
        for &step in game.misses() {
            let clauses = case.read(game.run, step.at).clauses;
            let own = read::own_clauses(&clauses, &case.protocol().hints.constant);
            let said = read::warmth(&own, &case.spec.words);
            // These guesses are near, or far, whether a game goes by the distance or by its change.
            let distance = step.guess.abs_diff(secret);
            let before = last.replace(distance);
            if distance == 1 && before.is_none_or(|before| before > 1) {
                near.push((said, game, step));
            } else if distance * 5 > game.bounds.width() * 3
                && before.is_none_or(|before| before < distance)
            {
                far.push((said, game, step));
            }
        }
    }
    let &(_, game, step) = near.iter().chain(&far).find(|miss| miss.0.is_some())?;
    let doubt = shown("its hints tell how near a guess is, by a rule that we do not see");
    let (Some(one), Some(other)) = (near.iter().find(|miss| miss.0.is_some()), far.first()) else {
        return Some(Err(doubt.by_moves(game, [step])));
    };
    let is_steady = near.iter().all(|miss| miss.0.is_none() || miss.0 == one.0)
        && far.iter().all(|miss| miss.0 != one.0);
    let show = |shown: Shown| shown.by_moves(one.1, [one.2]).by_moves(other.1, [other.2]);
    Some(match is_steady {
        true => Ok(Distance {
            seen: show(shown("its hints tell a near guess from a far one")),
            is_reversed: one.0 == Some(Warmth::Cold),
        }),
        false => Err(show(doubt)),
    })
}
