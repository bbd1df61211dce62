use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::read::{self, menu, prompts};
use crate::grade::record::Exchange;

/// Passes for any words before the first guess that are no question, no menu, and no part of every turn.
pub fn judge(case: &Case<'_>) -> Finding {
    let Some(&game) = case.plain_games().first() else {
        return shown("we played no game").lacks(Need::Play);
    };
    let greets = |exchange: &Exchange| {
        let text = &exchange.printed;
        let above = menu::entries(text)
            .first()
            .map(|entry| &text[..entry.start]);
        let mut clauses = read::clauses(above.unwrap_or(text));
        clauses.retain(|clause| clause.contains(char::is_alphabetic));
        // The last of them asks the question, unless a menu has no heading.
        clauses.pop_if(|last| above.is_none() || prompts::asks_for_a_choice(last));
        let constant = &case.protocol().hints.constant;
        clauses.iter().any(|clause| !constant.contains(clause))
    };
    let show = |reason| shown(reason).at(game.id, [game.start]);
    match game.run.exchanges[..=game.start].iter().any(greets) {
        true => show("it greeted the player").pass(),
        false => show("it asks for a guess with no greeting").not_offered(),
    }
}
