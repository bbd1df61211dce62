use super::case::Case;
use super::finding::{Finding, Need, shown};
use crate::grade::read::figures;
use crate::grade::record::Observed;
use crate::grade::rubric::Guesses;

const NEAR: usize = 2;

/// Passes if the game allows as many guesses as the rubric requires and the program announces.
pub fn judge(case: &Case<'_>) -> Finding {
    let (protocol, guesses) = (case.protocol(), case.spec.terms.game.guesses);
    let game = case
        .longest_game()
        .filter(|_| protocol.limit != Observed::Unknown);
    let Some(game) = game else {
        return shown("no game showed whether it has a limit").lacks(Need::Loss);
    };
    let (made, limit) = (game.moves.len(), protocol.limit());
    let show = |reason: String| shown(reason).by_game(game);
    let (announced, required) = (
        protocol.opening.announced_limits(),
        guesses.limit(game.bounds),
    );
    // A level that we chose may set another limit than the greeting's.
    let is_chosen = game.start != 0
        && figures::announced_limits(&game.run.exchanges[game.start].printed).is_empty();
    let listed = figures::integers(&game.run.text(0..=game.start));
    let is_listed = |limit| is_chosen && listed.contains(&limit) && limit != game.bounds.max();
    let texts = protocol.opening.texts.iter();
    let mentioned: Vec<_> = texts
        .flat_map(|text| figures::mentioned_tries(text))
        .collect();
    let is_named = |limit| {
        announced.contains(&limit)
            || is_listed(limit as i64)
            || announced.is_empty() && mentioned.contains(&limit)
    };
    // In any words, a number of guesses that is nearly the limit is meant as it.
    let is_near = |told: &&usize| {
        required.is_none() && limit.is_some_and(|limit| limit.abs_diff(**told) <= NEAR)
    };
    let contradicted = (announced.first().or(mentioned.iter().find(is_near)))
        .copied()
        .filter(|_| !limit.is_some_and(is_named));
    let expected = required
        .filter(|&required| Some(required) != limit)
        .or(contradicted);
    match (limit, expected) {
        (None, _) if guesses == Guesses::Unlimited => {
            show(format!("a game went on after {made} wrong guesses")).pass()
        }
        (Some(_), _) if guesses == Guesses::Unlimited => show(format!(
            "there should be no limit, but the game ended after {made} wrong guesses"
        ))
        .fail(),
        (Some(_), Some(expected)) => show(format!(
            "the limit is given as {expected} guesses, but the game allowed {made}"
        ))
        .fail(),
        (None, Some(expected)) if made >= expected => show(format!(
            "the limit is given as {expected} guesses, but the game went on after {made}"
        ))
        .fail(),
        // There are not that many wrong numbers to guess.
        (None, Some(_)) => Finding::NotApplicable,
        (Some(_), None) if required.is_some() || !announced.is_empty() => {
            show(format!("it allowed {made} guesses")).pass()
        }
        (_, None) => {
            let numbers = other_numbers(case);
            match numbers.first() {
                _ if limit.is_some_and(|limit| numbers.contains(&limit)) => {
                    show(format!("it allowed {made} guesses")).pass()
                }
                Some(number) if !case.record.is_readable() => {
                    let allowed = limit.map_or("had no limit".into(), |limit| {
                        format!("allowed {limit} guesses")
                    });
                    show(format!("the game {allowed}, and we cannot tell whether its {number} announces another")).unread()
                }
                // It may be spelled out. A rubric that teaches hints takes that risk on itself.
                None if limit.is_some()
                    && !case.record.is_readable()
                    && case.spec.words.higher.is_empty() =>
                {
                    let doubt = "we cannot tell whether it announces that";
                    show(format!("the game allowed {made} guesses, and {doubt}")).unread()
                }
                _ => shown("it announces no limit")
                    .at(game.id, [game.start])
                    .not_offered(),
            }
        }
    }
}

/// The numbers of the opening that could be a limit in words that we do not know.
fn other_numbers(case: &Case<'_>) -> Vec<usize> {
    let opening = &case.protocol().opening;
    let mut numbers: Vec<_> = opening
        .texts
        .iter()
        .flat_map(|text| figures::integers(text))
        .collect();
    numbers.retain(|number| {
        (2..100).contains(number) && ![opening.bounds.min(), opening.bounds.max()].contains(number)
    });
    // A program that prints its secret has another number there each time.
    for game in case.record.plain_games() {
        let shown = figures::integers(&game.run.text(0..=game.start));
        numbers.retain(|number| shown.contains(number));
    }
    numbers.into_iter().map(|number| number as usize).collect()
}
