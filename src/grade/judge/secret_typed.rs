use super::case::Case;
use super::finding::{Finding, Need, shown};

use crate::grade::record::Purpose;
use crate::grade::rubric::SECRET;

/// Passes if it asks for the secret, and the number that was typed there is the one that wins.
pub fn judge(case: &Case<'_>) -> Finding {
    let opening = &case.protocol().opening;
    let steps = (0..opening.steps.len()).filter(|&step| opening.steps[step].answer == SECRET);
    let places: Vec<_> = steps.map(|step| opening.asked_at(step + 1)).collect();
    if places.is_empty() {
        let reason = shown("it asks for a guess without asking for the secret");
        let first = case.record.games_for(Purpose::Secret).take(1);
        return first
            .fold(reason, |reason, game| reason.at(game.id, [game.start]))
            .fail();
    }
    let mut finding = shown("we found no secret").lacks(Need::Win);
    for game in case.wins() {
        // A question of the program's own may have been given a secret too.
        let lines = places
            .iter()
            .filter_map(|&at| game.run.exchanges.get(at)?.typed.as_ref());
        let typed: Vec<i64> = lines.flat_map(|line| line.parse()).collect();
        if let (Some(first), Some(winner)) = (typed.first(), game.winner())
            && !typed.contains(&winner)
        {
            return shown(format!("{first} was typed as the secret, but {winner} won"))
                .by_game(game)
                .fail();
        }
        finding = shown("the typed secret won").by_game(game).pass();
    }
    finding
}
