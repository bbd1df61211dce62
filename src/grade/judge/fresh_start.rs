use super::case::Case;
use super::counting::{early_hint, miscounted, takes_every_guess};
use super::finding::{Finding, Need, Shown, Why, shown};
use super::refusals::duplicate_message;
use crate::grade::check::CheckId;
use crate::grade::record::{AnotherGame, End, Observed, Played, Purpose};

/// A finding that rests on chance is wrong less often than this.
const NEGLIGIBLE: f64 = 1e-7;

/// Fails if a second game keeps the first one's guesses, count, used-up limit or secret.
pub fn judge(case: &Case<'_>) -> Finding {
    match &case.protocol().another_game {
        &Observed::No(run) => {
            return shown("after a game it does not offer another")
                .by(run)
                .not_offered();
        }
        Observed::Unknown
            if matches!(
                case.earlier.get(&CheckId::PlayAgain),
                Some(Finding::Unknown(Why::Words, _))
            ) =>
        {
            return shown("we could not start a second game").unread();
        }
        Observed::Yes(AnotherGame::Offered(_))
            if let Some(Finding::Unknown(Why::Lacks(Need::SecondGame), over)) =
                case.earlier.get(&CheckId::PlayAgain) =>
        {
            return over.clone().fail();
        }
        _ => {}
    }
    let seconds: Vec<_> = case
        .record
        .nth_games(1)
        .filter(|game| game.run.purpose == Purpose::Check(CheckId::FreshStart))
        .collect();
    if let Some(fault) = seconds.iter().find_map(|&second| remembers(case, second)) {
        return fault.fail();
    }
    let unforced: Vec<_> = seconds
        .iter()
        .filter(|game| game.run.setup.chance.forced.is_empty() && !game.moves.is_empty())
        .collect();
    if let Some(&&second) = unforced
        .iter()
        .find(|second| second.differs_from(&second.run.games[0]))
    {
        return shown("the second game started afresh")
            .by_game(second)
            .pass();
    }
    let luck: f64 = unforced
        .iter()
        .map(|second| second.likelihood().max(second.run.games[0].likelihood()))
        .product();
    let same = unforced.first().map(|&&second| {
        shown(format!(
            "the second game had the first one's secret, in all {} runs",
            unforced.len()
        ))
        .by_game(second)
    });
    match (same, &case.record.shim_trouble) {
        (None, _) => shown("we could not start a second game").lacks(Need::SecondGame),
        (Some(same), Some(_)) => Finding::Unknown(Why::Machine, same),
        (Some(_), _) if case.has_failed(CheckId::SecretVaries) => {
            Finding::blocked(CheckId::SecretVaries)
        }
        // With no new game after the win, there is none to judge.
        (Some(_), _) if case.has_failed(CheckId::Winning) && case.protocol().offer().is_none() => {
            Finding::blocked(CheckId::Winning)
        }
        (Some(same), _) if luck < NEGLIGIBLE => same.fail(),
        (Some(_), _) => shown("a game tells too little about its secret").lacks(Need::Hints),
    }
}

fn remembers(case: &Case<'_>, second: Played<'_>) -> Option<Shown> {
    if case.has_failed(CheckId::Winning) && case.protocol().offer().is_none() {
        return None;
    }
    let made = second.moves.len();
    if let Some(message) = duplicate_message(case) {
        let is_refused = |at| {
            message
                .iter()
                .all(|clause| case.read(second.run, at).clauses.contains(clause))
        };
        if let Some(&step) = second.moves.iter().find(|step| is_refused(step.at)) {
            let reason = format!(
                "{} was new in this game, but was called a duplicate",
                step.guess
            );
            return Some(shown(reason).by_moves(second, [step]));
        }
    }
    if let Some(early) = early_hint(case, second) {
        return Some(shown("in the second game, hints began early").by_moves(second, [early]));
    }
    let reason = match (miscounted(case, second), case.protocol().limit()) {
        // A lower figure may be the best score so far.
        (Some(counted), _)
            if counted > made as i64 || counted != second.run.games[0].moves.len() as i64 =>
        {
            format!("the second game took {made} guesses, but it counted {counted}")
        }
        (_, Some(limit))
            if made > limit && takes_every_guess(case, second)
                || made < limit && second.end == Some(End::Lost) =>
        {
            format!("the first game allows {limit} guesses, but the second did not")
        }
        _ => return None,
    };
    Some(shown(reason).by_game(second))
}
