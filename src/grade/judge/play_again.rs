use super::case::Case;
use super::finding::{Finding, Need, Shown, shown};
use crate::grade::check::CheckId;
use crate::grade::read::{Screen, prompts};
use crate::grade::record::{AnotherGame, Observed, Offer, Purpose};

/// Passes if it offers another game, yes starts one, and no does not.
pub fn judge(case: &Case<'_>) -> Finding {
    let Some(first) = case
        .record
        .games_for(Purpose::Offer)
        .find(|game| game.end.is_some())
    else {
        return shown("we could not finish a game").lacks(Need::Win);
    };
    let no_offer = |run| {
        shown("after a game it does not offer another")
            .by(run)
            .not_offered()
    };
    let text = first.run.text(first.last_at()..=first.run.latest());
    match &case.protocol().another_game {
        Observed::Yes(AnotherGame::Offered(offer)) => judge_offer(case, offer),
        Observed::No(_) | Observed::Yes(AnotherGame::Unasked)
            if text.lines().any(prompts::is_a_spelled_offer) =>
        {
            shown("it offers another game, but does not wait for the answer")
                .by(first.id)
                .fail()
        }
        &Observed::No(run) => no_offer(run),
        Observed::Yes(AnotherGame::Unasked) => no_offer(first.id),
        Observed::Unknown if !first.run.last().is_waiting() || first.winner().is_none() => {
            shown("we could not finish a game").lacks(Need::Win)
        }
        Observed::Unknown => shown("we do not understand what it asks after a game")
            .by(first.id)
            .unread(),
    }
}

fn judge_offer(case: &Case<'_>, offer: &Offer) -> Finding {
    let (id, reason) = match (&offer.yes, &offer.no) {
        (&Observed::No(id), _) => {
            let run = &case.record.runs[id];
            let reply = case.read(
                run,
                run.games.get(1).map_or(run.latest(), |game| game.start),
            );
            // A game that is over before it starts has kept something from the last one.
            if (reply.consoles || reply.praises)
                && reply.has_moved_on
                && run.last().is_waiting()
                && case.asks(CheckId::FreshStart)
            {
                return shown("the second game was over before it began")
                    .by(id)
                    .lacks(Need::SecondGame);
            }
            (
                id,
                match case.protocol().screen(run.last()) {
                    Screen::Ended => "we asked for another game, but the program ended",
                    _ => "we asked for another game, but none began",
                },
            )
        }
        (_, &Observed::No(id)) => (
            id,
            match case.protocol().screen(case.record.runs[id].last()) {
                Screen::Offer => "we declined another game, but it asked again",
                _ => "we declined another game, but one began",
            },
        ),
        _ => {
            return shown("yes played again, and no stopped")
                .by(case
                    .record
                    .runs_for(Purpose::Offer)
                    .next_back()
                    .map_or(0, |run| run.0))
                .pass();
        }
    };
    let fault = shown(reason).by(id);
    // If an offer does not say how to answer, our answer may be what is wrong.
    match offer.is_understood {
        true => fault.fail(),
        false => Shown {
            reason: format!("{reason}; it does not say how to answer"),
            ..fault
        }
        .unread(),
    }
}
