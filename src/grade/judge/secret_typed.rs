use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::read::figures;
use crate::grade::record::{Played, Purpose};
use crate::grade::rubric::SECRET;

/// Passes if it asks for the secret, and the number that was typed there is the one that wins.
pub fn judge(case: &Case<'_>) -> Finding {
    let opening = &case.protocol().opening;
    let asked = (opening.steps.iter()).rposition(|step| step.answer == SECRET);
    let Some(at) = asked.map(|step| opening.asked_at(step + 1)) else {
        let reason = shown("it asks for a guess without asking for the secret");
        let first = case.record.games_for(Purpose::Secret).take(1);
        return first
            .fold(reason, |reason, game| reason.at(game.id, [game.start]))
            .fail();
    };
    let typed = |game: Played<'_>| {
        let line = game.run.exchanges.get(at)?.typed.as_deref()?;
        figures::integers(line).first().copied()
    };
    let mut finding = shown("we found no secret").lacks(Need::Win);
    for game in case.wins() {
        let Some((typed, winner)) = typed(game).zip(game.winner()) else {
            continue;
        };
        if typed != winner {
            return shown(format!("{typed} was typed as the secret, but {winner} won"))
                .by_game(game)
                .fail();
        }
        finding = shown("the typed secret won").by_game(game).pass();
    }
    finding
}
